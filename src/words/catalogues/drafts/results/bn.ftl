## Glossary: row = সারি; column = কলাম; heading = শিরোনাম; standings = পয়েন্ট তালিকা; score = স্কোর; bye = বাই

## The score sheet for a real board

scorer-prompt = যে বোর্ড জিতেছে তাকে ছুঁন
scorer-breaks = ব্রেক
scorer-coins-left = বোর্ডে বাকি গুটি
scorer-queen = রানি কে কভার করেছে?
scorer-nobody = কেউ না
scorer-queen-spent = এই স্কোরে রানির পয়েন্ট নেই।
scorer-odd = অন্যভাবে শেষ
scorer-striker = যে হেরেছে তার স্ট্রাইকারও পড়েছে
scorer-odd-who = প্রতিপক্ষের শেষ গুটি, বা রানির আগে নিজের শেষ গুটি ফেললে আপনি বোর্ড হারবেন। দুই পক্ষের শেষ গুটিই পড়লে আপনি জিতবেন, তবে রানি বোর্ডে থাকলে বা স্ট্রাইকার পড়লে হারবেন।
scorer-add = পয়েন্ট যোগ করুন: { $points }
scorer-redo = বোর্ডটি আবার যোগ করুন
scorer-terms = নাম ও নিয়ম
scorer-games = গেম
scorer-too-late = এ পর্যন্ত খেলা বোর্ডের সঙ্গে কিছু বিকল্প মেলে না।
scorer-new-ask = নতুন খেলা শুরু করবেন?
scorer-new-text = এই খেলা শেষ হয়নি। এর স্কোর মুছে যাবে।
scorer-stop-ask = এই স্কোরেই ম্যাচ শেষ করবেন?
scorer-changed = অন্য ট্যাব স্কোর বদলেছে। এটাই এখনকার স্কোর।

## A file of results, from a spreadsheet

results-row = সারি { NUMBER($row, useGrouping: 0) }: { $problem }
results-too-large = ফাইলটি খুব বড়। সীমা { $megabytes } MB।
results-many-rows = এই ফাইলে সারি খুব বেশি। সীমা { $most }।
results-many-players = এই ফাইলে খেলোয়াড় খুব বেশি। সীমা { $most }।
results-not-csv = এটি CSV ফাইল নয়। স্প্রেডশিটে এটিকে CSV UTF-8 হিসেবে সেভ করুন।
results-empty = এই ফাইলে কোনো ম্যাচ নেই।
results-no-header = খেলোয়াড় আর স্কোরের কলাম পাওয়া যায়নি। সবার উপরে এই সারি লিখুন: { $header }
results-unclear = এই শিরোনামে বোঝা যায় না কোন স্কোর কার। এগুলো একবার করে লিখুন: { $header }
results-quote = একটি উদ্ধৃতিচিহ্ন বন্ধ হয়নি, বা ভুল জায়গায় আছে।
results-too-wide = শিরোনামের চেয়ে ঘর বেশি। বাড়তি কমা আছে কি না দেখুন।
results-lost = এখানে অক্ষর হারিয়ে গেছে: { $cell }। স্প্রেডশিটে ফাইলটি CSV UTF-8 হিসেবে সেভ করুন।
results-formula = { $cell } নাম নয়, ফর্মুলার ভুল।
results-negative = স্কোর { $cell } শূন্যের চেয়ে কম।
results-date = মনে হচ্ছে স্প্রেডশিট স্কোরকে তারিখ বা সময় বানিয়ে ফেলেছে: { $cell }। প্রতিটি স্কোর আলাদা কলামে লিখুন।
results-not-score = { $cell } স্কোর নয়। স্কোর হলো ০ থেকে { $most } পর্যন্ত পূর্ণসংখ্যা।
results-half-score = { $name } বনাম { $other }: দুজনেরই একটি করে স্কোর লিখুন, বা দুটোই খালি রাখুন।
results-nobody = স্কোর আছে, কিন্তু খেলোয়াড় নেই।
results-no-opponent = { $name }: প্রতিপক্ষ নেই। একজনের নাম দিন, বা “bye” লিখুন।
results-self = { $name } নিজের বিরুদ্ধে খেলতে পারে না।
results-twice = { $name } এক রাউন্ডে দুবার খেলছে: এখানে, আর { NUMBER($earlier, useGrouping: 0) } নম্বর সারিতে।
results-unplayed = { $name } বনাম { $other } ম্যাচের স্কোর এখনো নেই, তাই ধরা হয়নি।
results-skipped = { $cell } ম্যাচ নয়, তাই ধরা হয়নি।
results-nil = { $name } বনাম { $other } ০–০, তাই ড্র ধরা হয়েছে।
results-bye-score = { $name } যে বাই পেয়েছে তা লেখা স্কোরে নয়, { $score }–০ ধরা হয়েছে।
results-repeat = এটি { NUMBER($earlier, useGrouping: 0) } নম্বর সারির মতোই। দুটোই ধরা হয়েছে।
results-alike = { $name } আর { $other } নাম দুটি প্রায় এক, তবু আলাদা খেলোয়াড় ধরা হয়েছে।
results-unheaded = শিরোনাম পাওয়া যায়নি, তাই এভাবে পড়া হয়েছে: { $name } বনাম { $other }, { $score }।
results-not-carried = ফাইনাল, বা যে ম্যাচে দুজনেই আসেনি, তা নিয়ে চালিয়ে যাওয়া যায় না।

## The page that reads such a file

import-title = স্প্রেডশিট থেকে
import-choose = ফাইল বেছে নিন
import-paste = বা সারিগুলো এখানে পেস্ট করুন
import-carry-on = টুর্নামেন্ট হিসেবে চালিয়ে যান

## A tournament's table

standings-title = পয়েন্ট তালিকা
standings-place = স্থান
standings-name = নাম
standings-played = ম্যাচ
standings-points = পয়েন্ট
standings-buchholz = বুখোলৎস
standings-net = নেট
standings-scored = স্কোর
standings-on-buchholz = শক্ত প্রতিপক্ষের কারণে এগিয়ে
standings-on-net = নেট স্কোরে এগিয়ে
standings-on-scored = বেশি স্কোর করে এগিয়ে
standings-on-final = স্থান ঠিক হয়েছে ফাইনালে
standings-on-knockout = নকআউটে বেশি দূর গেছে
standings-level = পরের জনের সমান
standings-key = জিতলে ২ পয়েন্ট, ড্র হলে ১। সমান হলে আগে বুখোলৎস (প্রতিপক্ষদের পয়েন্টের যোগফল), তারপর নেট স্কোর (নিজের স্কোর বিয়োগ প্রতিপক্ষের), তারপর মোট স্কোর দেখা হয়।
