## lesson = পাঠ; drill = অনুশীলন; a miss = মিস; mark = চিহ্ন; ring = রিং; strip = ঘর

## The lessons' titles

lesson-straight = সোজা শট
lesson-cut = কাট
lesson-placing = স্ট্রাইকার বসানো
lesson-power = জোর
lesson-rebound = রিবাউন্ড
lesson-double = ডাবল
lesson-glance = গ্লান্স
lesson-cannon = ক্যানন
lesson-back-coin = পিছনের গুটি
lesson-queen = রানি ও কভার
lesson-break = ব্রেক
lesson-safety = সুযোগ দেবেন না

## A set position: a lesson, a puzzle or a drill

marks-coin =
    { $colour ->
        [white] একটি সাদা গুটিতে চিহ্ন আছে।
        [black] একটি কালো গুটিতে চিহ্ন আছে।
       *[queen] রানিতে চিহ্ন আছে।
    } { $place }
marks-pocket =
    { $pocket ->
        [near-left] কাছের বাঁ পকেটে চিহ্ন আছে।
        [near-right] কাছের ডান পকেটে চিহ্ন আছে।
        [far-right] দূরের ডান পকেটে চিহ্ন আছে।
       *[far-left] দূরের বাঁ পকেটে চিহ্ন আছে।
    }
marks-place = স্ট্রাইকারের জায়গায় চিহ্ন আছে। { $place }
marks-circle = মাঝের বড় বৃত্তে চিহ্ন আছে।
marks-strip = ওপারের লাইনের পিছনের ঘরে চিহ্ন আছে।

## What each lesson teaches. Each has two short lines on a phone.

lesson-straight-text = স্ট্রাইকার, গুটি আর পকেট এক সারিতে রাখুন। গুটির মাঝখানে মারুন।
lesson-cut-text = গুটির যে ধার পকেট থেকে দূরে, সেই ধারে মারুন।
lesson-placing-text = মাঝখান থেকে এই গুটি পড়বে না। স্ট্রাইকার সহজ জায়গায় সরান।
lesson-power-text = আস্তে মারুন: গুটি পড়বে, আর স্ট্রাইকার ফ্রেমের আগেই থামবে।
lesson-rebound-text = স্ট্রাইকার আগে ফ্রেমে লাগান, তারপর গুটিতে।
lesson-double-text = গুটি জোরে ফ্রেমে মারুন, যাতে ফিরে এসে পকেটে পড়ে।
lesson-glance-text = অন্য গুটি ঘেঁষে মারুন, যাতে স্ট্রাইকার ঘুরে চিহ্ন দেওয়া গুটিতে লাগে।
lesson-cannon-text = অন্য গুটি দিয়ে চিহ্ন দেওয়া গুটি মারুন।
lesson-back-coin-text = নিজের লাইনের পিছনের গুটি পিছন দিকে মারুন। “ঘরোয়া” নিয়মে এটা ফাউল।
lesson-queen-text = রানি ফেলুন। ঠিক পরের শটেই একটি সাদা দিয়ে কভার করুন।
lesson-break-text = জোরে মারুন। { $count }টি সাদা গুটি বড় বৃত্তের বাইরে পাঠান।
lesson-safety-text = সহজ শট নেই? প্রতিপক্ষের সহজ গুটি তাদের লাইনের পিছনের ঘরে পাঠান।
lesson-back-coin-note = যেখানে ব্যাক শট ফাউল, সেখানে রিবাউন্ড খেলুন। বাড়ির নিয়মে লাইনের পিছনে সরাসরি মারাও বারণ হতে পারে।
lesson-queen-note = খেলায় রানির আগে নিজের একটি গুটি ফেলুন।
lesson-safety-note = প্রতিপক্ষের লাইনের পিছনে, পকেট থেকে দূরে থাকা গুটি তাদের পক্ষে কঠিন।

## How a stroke in a lesson went

lesson-passed = দারুণ!
lesson-passed-less = দারুণ! এবার কম দাগ দেখে।
lesson-learnt = আপনি এই শট শিখে গেছেন!
lesson-course-done = আপনি সব পাঠ শেষ করেছেন!
lesson-cover-now = রানি পড়েছে। এবার সাদা দিয়ে কভার করুন।
lesson-uncovered = কভার হয়নি, তাই রানি ফিরছে।
lesson-queen-first = আগে রানি, তারপর সাদা।
lesson-good-pot = ভালো শট!
lesson-pocket = এবার চিহ্ন দেওয়া পকেটে ফেলুন।
lesson-from-ring = স্ট্রাইকার রিংয়ে বসিয়ে মারুন।
lesson-way =
    { $way ->
        [straight] গুটির মাঝখানে মারুন।
        [cut] গুটির ধারে মারুন।
        [gentle] আরও আস্তে মারুন, যাতে স্ট্রাইকার ফ্রেমের আগে থামে।
        [backwards] পিছন দিকে, সোজা গুটিতে মারুন।
        [rebound] স্ট্রাইকার আগে ফ্রেমে লাগতে হবে।
        [double] গুটি একবার ফ্রেমে লাগতে হবে।
        [glance] স্ট্রাইকার আগে অন্য গুটি ঘেঁষে যেতে হবে।
        [cannon] অন্য গুটির ধাক্কায় এটা ফেলতে হবে।
       *[direct] সোজা গুটিতে মারুন।
    }
lesson-foul = “ঘরোয়া” নিয়মে ব্যাক শট ফাউল। সামনের দিকে মারুন।
lesson-striker-in = স্ট্রাইকার পড়ে গেছে।
lesson-not-hidden = কালো গুটি ঘরে থামেনি।
lesson-scattered = বৃত্তের বাইরে সাদা: { $wanted }টির মধ্যে { $count }টি।

## A lesson's buttons

lesson-show = দেখান
lesson-help = সাহায্য
lesson-skip = বাদ দিন
lesson-next = পরেরটি
lesson-next-lesson = পরের পাঠ
lesson-all = সব পাঠ
lesson-step-of = { $count }টির মধ্যে পজিশন { $step }।
lesson-steps-passed = হয়েছে: { $count }টির মধ্যে { $passed }টি।
lesson-unknown = এমন কোনো পাঠ নেই

## The drills

drill-slam = স্ল্যাম চ্যালেঞ্জ
drill-clearance = বোর্ড খালি করুন
drill-slam-text = ব্রেক করুন, আর এক পালায় যত পারেন সাদা ফেলুন। রানিও গোনা হবে।
drill-clearance-text = যত কম পারেন মিস করে, সব রঙের সব গুটি ফেলুন।
drill-clearance-note = যে শটে কিছুই পড়ে না, বা স্ট্রাইকার পড়ে, সেটা মিস। রানির কভার লাগবে।
drill-potted = পড়েছে: { $count }
drill-misses = মিস: { $count }
drill-best = সেরা: { $count }
drill-missed = মিস হলো। খেলে যান।
drill-play-on = খেলে যান।
drill-cover = এবার রানি কভার করুন।
drill-slam-over = পালা শেষ। পড়েছে: { $count }।
drill-slam-full = স্ল্যাম: নয়টিই, আর রানিও!
drill-cleared = বোর্ড খালি। মিস: { $count }।
drill-new-best = এটাই আপনার সেরা!
drill-again = আবার শুরু করুন
drill-again-why = এই চেষ্টাটা গোনা হবে না।
drill-unsaved = এই ব্রাউজার অনুশীলন সেভ করছে না। রিলোড করলে আবার শুরু হবে।

## The academy's front page

learn-title = ক্যারম শিখুন
learn-lesson-number = পাঠ { $number }
learn-lessons = পাঠ
learn-daily = আজকের ধাঁধা
learn-puzzles = ধাঁধা
learn-days = { $count } দিন
learn-streak = টানা দিন: { $count }
learn-today-solved = আজ সমাধান হয়েছে।
learn-rating = ধাঁধার রেটিং: { $rating }
learn-rating-provisional = ধাঁধার রেটিং, এখনও পাকা নয়: { $rating }
learn-take-lessons = পাঠ শুরু করুন
