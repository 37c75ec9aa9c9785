## Glossary: progress = অগ্রগতি; provisional = এখনো পাকা নয়; unrated = রেটিং ছাড়া

## Who is learning

learner-who = কে শিখছে?
learner-is = শিখছে: { $name }
learner-no-name = নাম ছাড়া
learner-page = আমার অগ্রগতি
learner-carry-title = অগ্রগতি রাখবেন?
learner-carry-why = কিছু পাঠ বা ধাঁধা নাম ছাড়া করা হয়েছিল। সেগুলো কি { $name } করেছে?
learner-unsaved = আপনার অগ্রগতি সেভ হয়নি। { $cause }
refused-many-attempts = এক নামে পাঠ আর ধাঁধার বড়জোর { $most }টা চেষ্টা থাকে। চালিয়ে যেতে খেলোয়াড় যোগ করুন।
backup-new-attempts = পাঠ আর ধাঁধার নতুন চেষ্টা: { $count }

## Ratings

rating-verdict =
    { $why ->
        [rated] রেটিংয়ে ধরা হয়েছে
        [unplayed] রেটিং ছাড়া: পুরো খেলা হয়নি
        [not-singles] রেটিং ছাড়া: দুজনের বেশি খেলোয়াড়
        [position] রেটিং ছাড়া: আগে সাজানো বোর্ড
        [handicap] রেটিং ছাড়া: বাড়তি সুবিধা
        [hints] রেটিং ছাড়া: টিপস
        [undo] রেটিং ছাড়া: শট ফেরত
        [seats] রেটিং ছাড়া: খেলোয়াড় বদলেছে
        [guides] রেটিং ছাড়া: নিশানার দাগ সমান নয়
       *[no-name] রেটিং ছাড়া: নাম নেই
    }
rating-get = রেটিং পান
rating-get-why = নাম দিয়ে খেললে রেটিং পাবেন। খেলা ভালো হলে সেটাও বাড়বে।
rating-games = খেলা
rating-puzzles = ধাঁধা
rating-provisional = এখনো পাকা নয়
rating-none = এখনো রেটিং নেই
rating-games-how = রেটিং পেতে টিপস বা শট ফেরত ছাড়া একজনের বিপক্ষে একা খেলুন।
rating-puzzles-how = রেটিং পেতে একটা ধাঁধা চেষ্টা করুন।
rating-story = { $first } থেকে { $now }। ফলাফল: { $count }।

## A player's page

player-pots = শট পিছু গুটি
player-queens = রানি
player-fouls = ফাউল
player-slams = স্ল্যাম
player-strokes = শট: { $count }
player-counting = খেলা গোনা হচ্ছে… বাকি { $count }।
player-opponent = প্রতিপক্ষ
player-won = জয়
player-lost = হার
player-drawn = ড্র: { $count }
player-practise = এবার অনুশীলন করুন
player-lesson = পাঠ
player-lessons = পাঠ: { $count }টার মধ্যে { $done }টা
player-carry = আমার অগ্রগতি রাখুন
player-remove-progress = তার রেটিং, পাঠ আর ধাঁধাও মুছে যাবে।
