## Glossary: puzzle = ধাঁধা; rating = রেটিং; lesson = পাঠ

## Puzzles' themes

theme-straight = সোজা শট
theme-cut = কাট
theme-long = লম্বা শট
theme-rebound = রিবাউন্ড
theme-double = ডাবল
theme-glance = গ্লান্স
theme-cannon = ক্যানন
theme-back-coin = পিছনের গুটি
theme-two = একসঙ্গে দুটি
theme-queen = রানি ও কভার
theme-finish = ফিনিশ

## Puzzles

puzzle-title = ধাঁধা { $number }
puzzle-daily = আজকের ধাঁধা
puzzle-goal-pot = দাগ দেওয়া সাদা গুটি ফেলুন।
puzzle-goal-two = এক শটে দুটি সাদা ফেলুন।
puzzle-goal-queen = রানি ফেলুন, আর কভার করুন।
puzzle-goal-cover = এবার সাদা দিয়ে কভার করুন।
puzzle-goal-finish =
    { $count ->
        [1] এবার বোর্ড জিতুন।
       *[other] { $count }টি শটে বোর্ড জিতুন।
    }
puzzle-solved = সমাধান হয়েছে!
puzzle-only-one = মাত্র একটি সাদা পড়েছে।
puzzle-showing = একটা উপায় এই।
puzzle-answer = উত্তর
puzzle-next = পরেরটা
puzzle-again = আবার
puzzle-share = শেয়ার
puzzle-new-day = আজকেরটা
puzzle-answer-ask = উত্তর দেখবেন?
puzzle-answer-cost = রেটিংয়ে এটা না-পারা বলে ধরা হবে।
puzzle-streak = টানা দিন: { $count }।
puzzle-rating = আপনার রেটিং: { $rating }
puzzle-rating-provisional = আপনার রেটিং, এখনও পাকা নয়: { $rating }
puzzle-grade = কতটা কঠিন: { $grade }। এটা কম্পিউটারের নকল খেলোয়াড় দিয়ে মাপা, মানুষ দিয়ে নয়।
puzzle-rules = যেকোনো উপায় চলবে, তবে ব্যাক শট বা স্ট্রাইকার পড়া চলবে না। রেটিংয়ে শুধু প্রথম চেষ্টা ধরা হয়।
puzzle-lessons = পাঠ
puzzle-themes = ধাঁধার ধরন
puzzle-any-theme = সব ধরন
puzzle-share-ask = ক্যারমের { $number } নম্বর ধাঁধা সমাধান করতে পারবেন?
puzzle-share-solved = { $date } তারিখের ক্যারম ধাঁধা সমাধান করেছি।
puzzle-share-text = শেয়ার করার লেখা ও লিংক
puzzle-unknown = এমন কোনো ধাঁধা নেই
puzzle-unknown-why = হয়তো লিংকের পুরোটা আসেনি, বা এটা নতুন Parlour থেকে এসেছে।
puzzle-more = অন্য ধাঁধা
