### Parlour in Bengali.
### Model-translated and not checked by a native speaker. docs/translating.md says how to correct it.

## Glossary
##
## coin = গুটি; white = সাদা; black = কালো
## queen = রানি
## striker = স্ট্রাইকার
## pocket = পকেট; to pocket = ফেলা; to go in = পড়া
## to come back = বোর্ডে ফেরা
## cover = কভার
## due = ফাইন, as home players say; owed = বাকি
## foul = ফাউল; back shot = ব্যাক শট; direct hit = সরাসরি মারা
## break = ব্রেক; toss = টস; flower = ফুল
## stroke = শট; to strike = মারা; move = চাল
## turn = পালা; round = রাউন্ড; a try = সুযোগ
## board = বোর্ড; match = ম্যাচ
## game = খেলা, but গেম as a unit of the score
## frame = ফ্রেম; base line = লাইন; circle = বৃত্ত
## aim = নিশানা; aim guide = নিশানার দাগ; power = জোর
## side = পক্ষ; the other side = প্রতিপক্ষ, অন্য পক্ষ; team = দল; partner = পার্টনার
## player = খেলোয়াড়; seat = সিট; table = টেবিল; guest = অতিথি
## points = পয়েন্ট; level scores = সমান; a draw = ড্র
## hint = টিপস; handicap, head start = বাড়তি সুবিধা
## Undo = ফেরত নিন; Back = পিছনে
## Quit = খেলা ছাড়ুন; Concede = হার মানুন; claim the win = জয় দাবি করা
## replay a board = নতুন করে খেলা; Watch again = আবার দেখুন
## Quick = ঝটপট; Family = ঘরোয়া
## level = লেভেল: হাতেখড়ি, নবীন, ক্লাব, ওস্তাদ, চ্যাম্পিয়ন
## practice = প্র্যাকটিস; position = পজিশন; ruling = রায়
## save = সেভ; record = রেকর্ড; backup = ব্যাকআপ
## Back up = ব্যাকআপ নিন; Restore = ফিরিয়ে আনুন
## rejoin link = ফেরার লিংক; play money = খেলনা টাকা
## lesson = পাঠ; drill = অনুশীলন; a miss = মিস; mark = চিহ্ন; ring = রিং; strip = ঘর
## puzzle = ধাঁধা; rating = রেটিং; lesson = পাঠ
## progress = অগ্রগতি; provisional = এখনো পাকা নয়; unrated = রেটিং ছাড়া
## row = সারি; column = কলাম; heading = শিরোনাম; standings = পয়েন্ট তালিকা; score = স্কোর; bye = বাই
## tournament = টুর্নামেন্ট; organiser = আয়োজক; to pair = ম্যাচ ঠিক করা; bye = বাই; forfeit = না খেলে হার
## final = ফাইনাল; knockout = নকআউট; Swiss = সুইস; withdraw = নাম তুলে নেওয়া
## round robin = রাউন্ড রবিন; singles = সিঙ্গলস; doubles = ডাবলস; bracket = ছক; resting = বিশ্রাম
##
## Everyday cholito bhasha, for both Bangladesh and West Bengal. Digits are Bengali, and count with টি.
## The reader is আপনি. A name takes the ordinary verb (জিতেছে), since it may be the computer's.
## A name never takes -র or -এর, since the choice depends on its last letter.
## A hyphen ties a number to its name, or খেলোয়াড় ২ বোর্ড জিতেছে would read "the player won 2 boards".

## The language

language-name = বাংলা
language-direction = ltr

## The shell

commentary = ধারাভাষ্য
back = পিছনে
cancel = বাতিল
close = বন্ধ করুন
done = হয়েছে
save = সেভ
delete = মুছুন
dismiss = সরিয়ে দিন
try-again = আবার চেষ্টা করুন
yes = হ্যাঁ
no = না
on = চালু
off = বন্ধ
more = আরও
carrom = ক্যারম
craps = ক্র্যাপস
you = আপনি
list-and = { $others } এবং { $last }
list-or = { $others } বা { $last }

## Choosing a language

language-title = ভাষা
language-button = ভাষা: { $name }
language-caution = অনুবাদগুলো একটা এআই মডেলের করা। ওই ভাষা যাঁদের মাতৃভাষা, তাঁদের কেউ যাচাই করেননি।
language-unfetched = Parlour লোড করা যায়নি। নেটওয়ার্ক দেখে নিয়ে রিলোড করুন।
language-failed = { $name } লোড করা যায়নি।

## The bar on top of a page

shell-rooms = খেলার ঘর
shell-lab = ল্যাব
shell-sound-on = শব্দ চালু করুন
shell-sound-off = শব্দ বন্ধ করুন

## Waiting, and things that went wrong

shell-waiting = একটু দাঁড়ান…
shell-loading = লোড হচ্ছে…
shell-stuck = এই পাতা এখনো খোলা যাচ্ছে না।
shell-list-failed = এই তালিকা লোড করা যায়নি।
shell-slow = Parlour বা নেটওয়ার্ক ধীরে চলছে। এখনো লোড হচ্ছে…
shell-unfetched = Parlour-এর এই অংশ লোড করা যায়নি।
shell-bug = Parlour-এ একটা গোলমাল আছে। আপনার খেলাগুলো সেভ করা আছে। ({ $cause })
shell-reload = রিলোড
shell-reconnecting = আবার কানেক্ট হচ্ছে…
shell-still-trying = এখনো চেষ্টা চলছে…
shell-move-waiting = আপনার চাল পাঠানোর অপেক্ষায় আছে।
shell-no-room = এমন কোনো ঘর নেই
shell-no-room-why = এই ঠিকানায় কিছু নেই। লিংকটা দেখে নিন।
shell-go-home = প্রথম পাতায় যান

## Links

shell-copy = কপি
shell-copied = লিংক কপি হয়েছে।
shell-copy-by-hand = লিংকটা সিলেক্ট করা আছে: কপি করে নিন।
shell-owner-pointer = আপনিই কি Parlour চালান? এটা এখন শেয়ার করা, তাই এখানে আপনি অতিথি। Parlour-এর দেখানো মালিকের লিংকটা খুলুন।

## Opening a link that gives this device the players of another

shell-join-failed = লিংকটা খোলেনি
shell-join-games = কিছু খেলা
shell-bring-title = আপনার খেলোয়াড়দের সঙ্গে নেবেন?
shell-bring-why = এই ডিভাইসে আগে থেকেই আছে { $own }। তারা নিজেদের টাকা আর সিট নিয়ে লিংকের খেলোয়াড়দের সঙ্গে যোগ দিতে পারে। কিছুই হারাবে না।
shell-bring = সঙ্গে নিন
shell-switch-title = বদলে লিংকের খেলোয়াড়দের নেবেন?
shell-switch-why = এটা মালিকের ব্রাউজার, এতে আছে { $own }। বদলালেও, যে কম্পিউটারে Parlour চলে সেখানে তারা থেকে যাবে। মালিকের লিংক খুললে তাদের আবার পাবেন।
shell-switch = বদলান

## Home

home-welcome = আসুন, খেলতে বসি।
home-play = খেলুন
home-carrom-shared = বাড়ির লোক, কম্পিউটার, বা লিংকে বন্ধুদের সঙ্গে।
home-carrom-here = বাড়ির লোক বা কম্পিউটারের সঙ্গে।
home-craps = সব রকম বাজি, খেলনা টাকা, আর সম্ভাবনার সঠিক হিসাব।
home-in-english = ইংরেজিতে
home-tournaments = টুর্নামেন্ট
home-lab = বাজি ধরার কোনো কৌশল শুনেছেন? তাতে ঠিক কী হয়, বলে দেবে { $link } (ইংরেজিতে)।
home-lab-link = ল্যাব

## Home: unfinished games

home-continue = চালিয়ে যান
home-none-saved = প্রতিটা চাল সেভ হয়। খেলার মাঝে উঠে গেলে, খেলাটা পরে এখানে পাবেন।
home-none-here = খেলার মাঝে উঠে গেলে, খেলাটা পরে এখানে পাবেন। প্রাইভেট উইন্ডো তা মনে রাখে না।
home-show-more = আরও দেখুন
home-discard = বাদ দিন
home-discard-title = এই খেলা বাদ দেবেন?
home-discard-which = { $game }: { $players }।
home-discard-ends = খেলা ফলাফল ছাড়াই শেষ হবে। এটা আর ফেরানো যাবে না।
home-discard-seat = আপনি সিট ছেড়ে দেবেন। বন্ধুরা সেখানে অন্য কাউকে বসাতে পারবে, বা জয় দাবি করতে পারবে।
home-discard-list = খেলাটা আপনার তালিকা থেকে সরে যাবে। বন্ধুদের কাছে থাকবে।
home-discard-craps = আপনার খেলোয়াড়েরা টাকা নিয়ে উঠে যাবে। যার বাজি তোলা যায় না, সে টেবিলে থেকে যাবে।
home-bet-stays = একটা বাজি তোলা যাচ্ছে না, তাই টেবিলও থাকছে। টেবিল খুলে ডাইস চেলে শেষ করুন।

## Home: players

home-players = খেলোয়াড়
home-no-players = নাম দিলে আপনার ফলাফল আর খেলনা টাকা জমা থাকে। নাম ছাড়াও খেলা যায়।
home-add-player = খেলোয়াড় যোগ করুন
home-my-phone = আমার ফোনে খেলব
home-backup = ব্যাকআপ নিন বা ফিরিয়ে আনুন
home-name = নাম

## Lists of games

home-finished = শেষ হওয়া খেলা
home-earlier = আগের খেলা
home-pair = { $first } · { $second }
home-two = দুজনের খেলা
home-three = তিনজনের খেলা
home-four = চারজনের খেলা
home-versus = { $first } বনাম { $second }
home-versus-3 = { $first } বনাম { $second } বনাম { $third }
home-just-now = এইমাত্র

## How a finished game went for one player

home-won = জয় { $score }
home-lost = হার { $score }
home-drew = ড্র { $score }
home-won-left = জয়: প্রতিপক্ষ চলে গেছে
home-lost-away = হার: অনেকক্ষণ না থাকায়
home-won-conceded = জয়: প্রতিপক্ষ হার মেনেছে
home-lost-conceded = হার মেনেছে
home-unfinished = শেষ করা হয়নি
home-left-won = আগেই উঠে গেছে · জয়
home-left-lost = আগেই উঠে গেছে · হার
home-left-level = আগেই উঠে গেছে · কেউ জেতেনি
home-played-part = { $result } · কিছুটা খেলেছে
home-with-hints = টিপস নিয়ে
home-with-undo = শট ফেরত নিয়ে
home-with-handicap = বাড়তি সুবিধা নিয়ে

## How a game went when both sides played on this device

home-drawn = ড্র { $score }
home-winner =
    { $count ->
       *[other] { $names } জয়ী, { $score }
    }
home-winner-conceded =
    { $count ->
       *[other] প্রতিপক্ষ হার মানায় { $names } জয়ী
    }

## A player's page

players-rename = নাম বদলান
players-remove = মুছুন
players-remove-title = { $name }-কে মুছবেন?
players-remove-why = তার { $money } আর ফলাফলের তালিকা একেবারে মুছে যাবে।
players-play-craps = ক্র্যাপস খেলুন
players-level = মোট { $given } খেলনা টাকা দেওয়া হয়েছে, তাই লাভ-ক্ষতি নেই।
players-ahead = মোট { $given } খেলনা টাকা দেওয়া হয়েছে, তাই লাভ { $amount }।
players-behind = মোট { $given } খেলনা টাকা দেওয়া হয়েছে, তাই ক্ষতি { $amount }।
players-missing = এমন কোনো খেলোয়াড় নেই
players-missing-why = হয়তো তাকে মুছে ফেলা হয়েছে।
players-no-games = এখনো কোনো খেলা শেষ হয়নি। { $link } সময় “আরও” থেকে একটা সিটে এই নাম বেছে নিন।
players-start-link = খেলা শুরু করার

## Installing, and playing offline

site-steps-phone = Parlour ইনস্টল করতে Share চাপুন, তারপর Add to Home Screen।
site-steps-mac = Parlour ইনস্টল করতে File বাছুন, তারপর Add to Dock।
site-back-up-first = খেলাগুলো সঙ্গে নিতে আগে ব্যাকআপ নিন।
site-offer = Parlour এই ডিভাইসে রাখবেন?
site-install = ইনস্টল
site-fetching = নেট ছাড়া খেলার জন্য তৈরি হচ্ছে…
site-ready = নেট ছাড়া খেলার জন্য তৈরি।
site-stalled = এখনো নেট ছাড়া খেলা যাবে না। Parlour আবার চেষ্টা করবে।
site-insecure = নেট ছাড়া খেলতে বা ইনস্টল করতে, Parlour কোনো https ঠিকানায় খুলুন।
site-unsupported = এই ব্রাউজার উইন্ডো নেট ছাড়া খেলার জন্য Parlour রেখে দিতে পারে না।

## Home: warnings that games could be lost

home-unsaved = Parlour এখানে সেভ করতে পারছে না: ব্রাউজারে জায়গা নেই, বা ব্রাউজার বাধা দিচ্ছে। খেলতে পারবেন, তবে এই পাতা বন্ধ করলে খেলাগুলো হারিয়ে যাবে।
home-private = এটা প্রাইভেট উইন্ডো মনে হচ্ছে। এটা বন্ধ হলে আপনার খেলাগুলো মুছে যাবে।
home-safari = Parlour ইনস্টল করা না থাকলে, এক সপ্তাহ না খুললেই Safari আপনার খেলাগুলো মুছে দেয়। { $steps } অ্যাপ শুরুতে খালি থাকে, তাই এখানে ব্যাকআপ নিন আর সেখানে ফিরিয়ে আনুন।
home-ok = ঠিক আছে

## Back up and restore

backup-title = ব্যাকআপ নিন, ফিরিয়ে আনুন
backup-keep = একটা কপি রাখুন
backup-keep-why = আপনার সব খেলোয়াড়, তাদের টাকা, খেলা, পাঠ আর ধাঁধা, এবং আপনার টুর্নামেন্ট একটা ফাইলেই থাকে।
backup-make = ব্যাকআপ নিন
backup-writing = লেখা হচ্ছে…
backup-saved = আপনার ডাউনলোডে { $file } খুঁজে নিন।
backup-last = শেষ ব্যাকআপ: { $when }
backup-bring = একটা কপি আনুন
backup-bring-why = অন্য ফোন বা অন্য Parlour থেকে। এখানে যা আছে, তা থাকবে।
backup-restore = ফিরিয়ে আনুন
backup-checking = সব খেলা যাচাই হচ্ছে…
backup-restored = ফিরিয়ে আনা হয়েছে।
backup-unchanged = কিছুই বদলায়নি।
backup-play = খেলতে যান

## What a restore will do, or has done

backup-ask = এই ব্যাকআপ ফিরিয়ে আনবেন?
backup-made = তৈরি: { $when }
backup-new-player = নতুন খেলোয়াড়: { $name }
backup-renamed = (এখানে { $name } নামে আরেকজন আছে)
backup-updated-player = আপডেট: { $name }
backup-new-games = নতুন খেলা: { $count }
backup-updated-games = আপডেট হওয়া খেলা: { $count }
backup-replaced = বদলে ব্যাকআপেরটা নেওয়া: { $count }
backup-kept = এখানে যেমন ছিল তেমনই রাখা: { $count }
backup-newer = এখানকার কিছু খেলা ব্যাকআপের চেয়ে নতুন। সেগুলো যেমন আছে তেমনই থাকবে।
backup-all-here = এই ব্যাকআপের সবকিছু এখানে আগে থেকেই আছে।
backup-conflict = দুই কপিতেই খেলা এগিয়েছে। রাখতে পারবেন শুধু একটা।
backup-here = এখানে
backup-there = ব্যাকআপে
backup-moves = { $count }টি চাল
backup-use-theirs = ব্যাকআপেরটা নিন
backup-keep-ours = এখানেরটা রাখুন

## Carrom's menu

menu-learn = ক্যারম শিখুন
menu-how-to-play = কীভাবে খেলবেন
menu-practice = প্র্যাকটিস বোর্ড
menu-open-record = রেকর্ড খুলুন
menu-play = খেলুন
menu-continue = চালিয়ে যান
menu-new-game = নতুন খেলা
menu-who = কে খেলবে?
menu-computer = কম্পিউটার
menu-together = একসঙ্গে
menu-by-link = লিংকে
menu-level = কম্পিউটারের লেভেল
menu-send-link = শুরু করে বন্ধুকে লিংক পাঠান।
menu-versus = { $first } বনাম { $second }
menu-versus-three = { $first } বনাম { $second } বনাম { $third }
menu-a-friend = বন্ধু
menu-friend = বন্ধু-{ $number }
menu-head-start = বাড়তি সুবিধা
menu-nobody = কেউ না
menu-head-start-for = বাড়তি সুবিধা: { $names }
menu-which = কোন খেলা?
menu-our-rules = নিজের নিয়ম

## The line above Play

menu-about-quick = অল্প কয়েকটা করে গুটি। প্রথম খেলার জন্য ভালো।
menu-about-family = এক বোর্ড, বাড়িতে যেমন খেলা হয়।
menu-about-tournament = ২৫ পয়েন্টের খেলা, ICF-এর নিয়মে, টিপস ছাড়া।
menu-about-freestyle = যেকোনো গুটি চলবে। যার পয়েন্ট বেশি, তার জয়।
menu-about-disc-pool = রানি নেই। নিজের রঙের সব গুটি আগে ফেলুন।
menu-about-house = আপনার নিজের নিয়মে { $game }।
menu-see-all = সব দেখুন
menu-see-them = দেখুন
menu-see-changes = কী বদলেছে দেখুন
menu-change-count = বদল: { $count }

## Lists of changed settings

menu-setting = { $label }: { $value }
menu-setting-of = { $label }: { $value } ({ $name })
menu-seats-mixed = সিট: মেশানো
menu-changes = কী বদলেছে
menu-changes-lead = “রিসেট” চাপলে এগুলো আগের মতো হবে। নাম আর সেভ করা নিয়ম থাকবে।
menu-reset = রিসেট
menu-keep = এগুলো থাক
menu-conflict = এগুলো একসঙ্গে চলে না
menu-change-too = এটাও বদলান
menu-these-stay = এগুলো থাকবে:

## More: seats

menu-tab-seats = সিট
menu-tab-help = সাহায্য
menu-tab-rules = নিয়ম
menu-players = খেলোয়াড়
menu-two = দুজন
menu-three = তিনজন
menu-four = চারজন, দুই দলে
menu-two-line = আপনারা মুখোমুখি বসবেন।
menu-four-line = পার্টনাররা মুখোমুখি বসবে।
menu-seat = সিট-{ $number }
menu-on-device = এই ডিভাইসে
menu-the-computer = কম্পিউটার
menu-elsewhere = অন্য কোথাও
menu-friend-by-link = বন্ধু, লিংকে
menu-new-player = নতুন খেলোয়াড়
menu-new-player-option = { menu-new-player }…
menu-breaker = কে ব্রেক করবে
menu-breaker-first = সে-ই আগে মারবে।
menu-breaker-white = সে সাদা নেবে, আর আগে মারবে।
menu-toss = টস হোক

## More: help

menu-guide = নিশানার দাগ
menu-guide-long = লম্বা
menu-guide-off-line = শুধু স্ট্রাইকারের পথ দেখায়।
menu-guide-on-line = গুটি কোথায় যাবে, তা দেখায়।
menu-coins = গুটি
menu-team-coins = দলের গুটি
menu-coins-all = সব
menu-coins-some = { $total }টির { $count }টি

## More: rules

menu-game = খেলা
menu-boards = বোর্ড
menu-points = কত পয়েন্টে জয়
menu-points-most = যার বেশি
menu-points-freestyle = কালোয় ১০, সাদায় ২০ আর রানিতে ৫০ পয়েন্ট।
menu-points-idle = এটা ৪ বা ৮ বোর্ডের খেলায় কাজে লাগে।
menu-no-limit = নেই
menu-minutes = { $count } মিনিট
menu-cover = রানির কভার
menu-cover-any = যেকোনো পকেট
menu-cover-same = একই পকেট
menu-cover-other = অন্য পকেট
menu-cover-any-line = রানির পরের গুটি যেকোনো পকেটে ফেলা যাবে।

## Saved rules

menu-saved = সেভ করা নিয়ম
menu-save-hint = কোনো নিয়ম বদলালে, পুরো সেটটা নাম দিয়ে সেভ করতে পারবেন।
menu-unsaved = বদলেছে, এখনো সেভ হয়নি।
menu-save-rules = এই নিয়ম সেভ করুন
menu-save-changes = বদল সেভ করুন
menu-rename = নাম বদলান: { $name }
menu-rename-title = এই নিয়মের নাম বদলান
menu-delete = { $name } মুছুন
menu-delete-title = { $name } মুছবেন?
menu-delete-warning = এটা আর ফেরানো যাবে না। শুরু হয়ে যাওয়া খেলার নিয়ম একই থাকবে।
menu-name = নিয়মের নাম
menu-name-limits = বড়জোর { $letters }টি অক্ষর। এই ব্রাউজারে { $sets } সেট নিয়ম রাখা যায়।
menu-name-replaces = সেভ করা নিয়মের জায়গায় এটা বসবে। দুটোই রাখতে নতুন নাম লিখুন।
menu-name-of-game = এই নামে একটা খেলা আছে। অন্য নাম দিন।
menu-name-taken = এই নামে আপনার অন্য নিয়ম আছে। তার জায়গায় এটা রাখুন, বা এটার নাম বদলান।
menu-replace = তার জায়গায় রাখুন
menu-too-many = { $limit } সেট নিয়ম রাখতে পারবেন। একটা মুছুন, বা তার নামেই সেভ করুন।

## How to play

how-title = ক্যারম কীভাবে খেলবেন
how-colour = নিজের রঙের গুটি ফেলুন
how-colour-text = এক পক্ষ সাদা, অন্য পক্ষ কালো। সাদা ব্রেক করে, মানে প্রথম শট মারে। যে পক্ষ আগে নিজের সব গুটি পকেটে ফেলে, সে বোর্ড জেতে। গুটি ৯টি করে, “ঝটপট” খেলায় আরও কম। চারজন খেললে দুই দল হয়, পার্টনাররা মুখোমুখি বসে।
how-colour-picture = শুরুতে ফুলের মতো সাজানো গুটি, সেদিকে স্ট্রাইকারের নিশানা।
how-place = স্ট্রাইকার বসান
how-place-text = আপনার দুই লাইনের মাঝে যেখানে খুশি বসান, বা লাল বৃত্ত পুরো ঢেকে বসান। গুটির ওপর বসানো যাবে না: সেখানে স্ট্রাইকার লাল হয়ে যায়।
how-place-picture = লাইনে আর লাল বৃত্তে স্ট্রাইকার। গুটির ওপর বসানো স্ট্রাইকারে কাটা চিহ্ন।
how-aim = নিশানা করে মারুন
how-aim-text = তিনটি দাগ স্ট্রাইকারের পথ দেখায়। “নিশানার দাগ” চালু থাকলে গুটির পথও দেখা যায়। নিজের গুটি ফেললে আবার মারবেন। না ফেললে পরের জনের পালা।
how-aim-picture = স্ট্রাইকারের পথের দাগগুলো একটা সাদা গুটিতে লেগেছে, সেখান থেকে একটা তিরচিহ্ন পকেটে গেছে।
how-cover = রানি কভার করুন
how-cover-text = নিজের একটা গুটি পড়ার পর লাল রানি ফেলতে পারবেন। রানির পরেই নিজের একটা গুটি ফেলুন, নইলে রানি বোর্ডে ফিরবে। আপনার শেষ গুটি পড়ার আগে কাউকে রানি কভার করতেই হবে। “ঝটপট” খেলায় রানি আপনার পরের গুটির জন্য অপেক্ষা করে।
how-cover-picture = রানি এক পকেটের নিশানায়, আরেক পকেটের কাছে একটা সাদা গুটি।
how-due = স্ট্রাইকার পকেটে ফেলবেন না
how-due-text = স্ট্রাইকার পকেটে পড়লে ফাইন (ডিউ) দিতে হয়: আপনার ফেলা একটা গুটি বড় বৃত্তের ভিতরে ফেরে। “টুর্নামেন্ট” খেলায় জায়গাটা ঠিক করে প্রতিপক্ষ।
how-due-picture = একটা সাদা গুটি বোর্ডে ফিরছে। কোথায় বসতে পারে, তা ফোঁটা দিয়ে দেখানো।
how-forwards = সামনের দিকে মারুন
how-forwards-text = “ঘরোয়া” নিয়মে নিজের ফ্রেমের দিকে মারলে ফাউল। তখন সাবধান করতে দাগগুলো লাল হয়ে যায়। নিজের লাইনের পিছনের গুটি মারতে হলে, স্ট্রাইকার ওপারের ফ্রেমে লাগিয়ে আনুন।
how-forwards-picture = ভাঙা ভাঙা লাল দাগগুলো পিছনে, খেলোয়াড়ের নিজের ফ্রেমের দিকে গেছে।
how-controls = কীভাবে চালাবেন
how-mouse = মাউস
how-wheel = চাকা ঘোরালে নিশানা অল্প অল্প সরে।
how-touch = আঙুল
how-call-off = শট বাতিল করতে, যেখানে শুরু করেছিলেন সেখানে ফিরে যান।
how-keys = কিবোর্ড
how-careful = সাবধানী মোড
how-careful-on = “সেটিংস” থেকে চালু করুন।
how-back = খেলায় ফিরুন
how-play = খেলা শুরু করুন
how-practice = প্র্যাকটিস বোর্ডে খেলুন

## The board: its controls

board-name = ক্যারম বোর্ড
board-slider = স্ট্রাইকারের জায়গা
board-place = স্ট্রাইকার বসান
board-flower-anticlockwise = গুটির ফুল ঘড়ির কাঁটার উল্টো দিকে ঘোরান
board-flower-clockwise = গুটির ফুল ঘড়ির কাঁটার দিকে ঘোরান
board-nudge-left = নিশানা একটু বাঁয়ে সরান
board-nudge-right = নিশানা একটু ডানে সরান
board-power = জোর
board-last-stroke = আপনার আগের শট
board-strike = মারুন
board-line-up = মিলিয়ে দিন
board-skip = শেষে যান
board-suggest = জায়গা দেখান
board-put = এখানে বসান
board-add-white = সাদা যোগ
board-add-black = কালো যোগ
board-add-queen = রানি যোগ
board-foul-title = ফাউল শট মারবেন?
board-foul-action = তবুও মারুন

## The board: notices

board-blocked = স্ট্রাইকার গুটির ওপর আছে। সরিয়ে নিন।
board-held = নিশানা আটকানো আছে। খুলতে বোর্ডে ক্লিক করুন।
board-due-refused = ফাইনের গুটি বসবে বড় বৃত্তের ভিতরে, মাঝের বৃত্ত বা কোনো গুটি না ছুঁয়ে।

## The board: settings

board-careful = সাবধানী মোড: আগে নিশানা, তারপর জোর
board-mouse-pulls = মাউস দিয়ে গুলতির মতো পিছনে টানুন
board-always-moving = ডিভাইসে নড়াচড়া কমানো থাকলেও শট চলতে দেখান

## The board: instructions

board-keys-strike = A আর D দিয়ে স্ট্রাইকার বসান, বাঁ-ডান তিরে নিশানা করুন, ওপর-নিচ তিরে জোর ঠিক করুন, আর Enter চেপে মারুন। অল্প অল্প সরাতে Shift চেপে রাখুন।
board-keys-due = তির বোতাম দিয়ে গুটি সরান, আর Enter চেপে বসান।
board-keys-arrange = N আর P দিয়ে গুটি বাছুন, তির বোতাম দিয়ে সরান, আর Delete চেপে তুলে নিন। অল্প অল্প সরাতে Shift চেপে রাখুন।
board-how-point = স্ট্রাইকার লাইন ধরে টেনে সরান। মাউস দিয়ে নিশানা করুন, জোর বাড়াতে বোতাম চেপে রাখুন, আর মারতে ছেড়ে দিন। Escape চাপলে বাতিল।
board-how-pull = স্ট্রাইকার লাইন ধরে সরান। যেকোনো জায়গা থেকে পিছনে টানুন, আর মারতে ছেড়ে দিন। নিখুঁত নিশানার জন্য আঙুল ধীরে সরান।
board-how-careful = স্ট্রাইকার বসান, বোর্ডে নিশানার জায়গায় চাপুন, আর নিশানা একটু একটু সরান। তারপর জোর ঠিক করে মারুন।
board-how-due = গুটিটা ফোঁটা দেওয়া কোনো জায়গায় নিয়ে বসান।
board-how-arrange = গুটিগুলো টেনে সরান। কোনোটা তুলে নিতে পকেটে ফেলুন।
board-brief-point = নিশানা করুন, বোতাম চেপে রেখে ছাড়ুন।
board-brief-pull = পিছনে টেনে ছেড়ে দিন।
board-brief-careful = নিশানা আর জোর ঠিক করে মারুন।
board-brief-keys = তির দিয়ে নিশানা আর জোর ঠিক করুন। Enter চেপে মারুন।

## The board: when a touch or a key plays no stroke

board-sign-pull = আরও পিছনে টেনে তারপর ছাড়ুন।
board-sign-flick = পিছনে টেনে তারপর ছাড়ুন। ব্যাক শটের জন্য টেনে একটু ধরে রাখুন।
board-sign-again = আঙুল তুলে আবার টানুন।
board-sign-hold = জোর বাড়াতে আরও কিছুক্ষণ চেপে রেখে তারপর ছাড়ুন।
board-sign-power = আগে একটু জোর দিন।
board-sign-slide = স্ট্রাইকার লাইন ধরে টেনে সরান।
board-sign-edge = স্ক্রিনের কিনারার খুব কাছে হয়ে গেছে। আরও ভিতর থেকে শুরু করুন।
board-sign-finger = এক আঙুলে খেলুন।
board-sign-cancelled = শট বাতিল হয়েছে।
board-sign-wait = এখন আপনার পালা নয়।
board-sign-hurry = আরও তাড়াতাড়ি চলছে।
board-sign-no-stroke = এখন মারার মতো কোনো শট নেই।
board-sign-not-there = গুটি ওখানে বসানো যাবে না।
board-sign-no-piece = ওখানে গুটি নেই, তাই কিছু সরানো যাবে না।

## The board: while the keys aim

board-lined-up = নিশানা মেলানো হয়েছে। একটু সরান, বা মারুন।
board-offset =
    { $place ->
        [left-circle] স্ট্রাইকার বাঁ দিকের লাল বৃত্তে।
        [right-circle] স্ট্রাইকার ডান দিকের লাল বৃত্তে।
        [left] স্ট্রাইকার মাঝখান থেকে { $mm } মিমি বাঁয়ে।
        [right] স্ট্রাইকার মাঝখান থেকে { $mm } মিমি ডানে।
       *[middle] স্ট্রাইকার মাঝখানে।
    }
board-angle =
    { $side ->
        [left] নিশানা { $degrees }° বাঁয়ে।
        [right] নিশানা { $degrees }° ডানে।
       *[ahead] নিশানা সোজা সামনে।
    }
board-target =
    { $target ->
        [white] নিশানায় একটা সাদা গুটি।
        [black] নিশানায় একটা কালো গুটি।
        [queen] নিশানায় রানি।
        [pocket] নিশানায় একটা পকেট।
       *[frame] নিশানায় ফ্রেম।
    }
board-pots = একটা গুটি পকেটের পথে আছে।
board-power-is = জোর { $percent }%।

## The board: while the keys move a coin

board-holding =
    { $colour ->
        [white] হাতে একটা সাদা গুটি।
        [black] হাতে একটা কালো গুটি।
       *[queen] হাতে রানি।
    }
board-holding-none = কোনো গুটি বাছা হয়নি।
board-coin-at =
    { $quarter ->
        [left-up] গুটিটা মাঝখান থেকে { $x } মিমি বাঁয়ে আর { $y } মিমি ওপরে।
        [left-down] গুটিটা মাঝখান থেকে { $x } মিমি বাঁয়ে আর { $y } মিমি নিচে।
        [right-down] গুটিটা মাঝখান থেকে { $x } মিমি ডানে আর { $y } মিমি নিচে।
       *[right-up] গুটিটা মাঝখান থেকে { $x } মিমি ডানে আর { $y } মিমি ওপরে।
    }

## The game: whose turn it is, and the score

game-title = ক্যারম: { $rules }
game-cannot-open = এই খেলা খোলা যাচ্ছে না
game-bar = খেলা
game-your-turn = আপনার পালা
game-computers-turn = কম্পিউটারের পালা
game-turn-of = পালা: { $name }
game-over = খেলা শেষ
game-board-over = বোর্ড শেষ
game-toss = টস
game-spoken = { $heading }।
game-past = { $points } পেরোলেই জয়
game-board-of = বোর্ড { $board }/{ $boards }
game-extra-board = বাড়তি বোর্ড
game-games = গেম { $score }
game-last-round = শেষ রাউন্ড
game-away = নেই

## The score, for a screen reader

game-score = স্কোর
game-colour =
    { $colour ->
        [white] সাদা
       *[black] কালো
    }
game-has-handicap = বাড়তি সুবিধা আছে
game-pocketed = পড়েছে: { $white }টি সাদা, { $black }টি কালো।
game-queen-covered = রানি কভার হয়েছে।
game-queen-waits = রানির কভার বাকি।
game-dues = ফাইন বাকি: { $count }
game-points = পয়েন্ট:

## The clocks, for a screen reader

game-clock = কত সেকেন্ড বাকি
game-clock-paused = ঘড়ি থেমে আছে
game-time-left = খেলার বাকি সময়
game-hurry = আর { $count } সেকেন্ড বাকি।

## The line of news above the board

game-stroke-again = আগের শট আরেকবার
game-wait-seat = এই সিটে বন্ধুর বসার অপেক্ষা চলছে।
game-wait-join = { $name } যোগ দেবে, অপেক্ষা চলছে।
game-is-away = { $name } এখন নেই।
game-wait-minutes = { $count } মিনিট অপেক্ষা করে তারপর এগোন।
game-see-friends = এগোতে “বন্ধুরা” খুলুন।
game-hint-looking = ভালো শট খোঁজা হচ্ছে…
game-hint-none = এখানে কোনো টিপস পাওয়া গেল না।

## Problems

game-not-played = আপনার শট মারা হয়নি।
game-not-confirmed = আপনার শট পৌঁছেছে কি না, নিশ্চিত নয়।
game-no-log = শেষের রায়গুলো পাওয়া যাচ্ছে না।
game-no-move = কম্পিউটার চাল দিতে পারেনি।
game-no-rack = বোর্ড সাজানো যায়নি।
game-no-thinking = তার ভাবা থেমে গেছে। কানেকশন দেখে নিন।
game-no-worker = কম্পিউটার ভাবা শুরু করতে পারেনি। কানেকশন দেখে নিন।
game-late-time = আপনার সময় ফুরিয়ে গিয়েছিল।
game-late-ended = খেলা শেষ হয়ে গিয়েছিল।
game-late-undo = তার আগেই একটা চাল ফেরত নেওয়া হয়েছে।
game-late-move = তার আগেই অন্য স্ক্রিন থেকে চাল এসেছে।
game-late-board = বোর্ড বদলে গেছে।
game-changed = খেলা বদলে গেছে। বোর্ড এখন এই রকম।

## The list of rulings

game-so-far = এ পর্যন্ত খেলা
game-computer = কম্পিউটার
game-watching = আপনি এই খেলা দেখছেন।
game-rulings = রায়, নতুনটা আগে

## The game's buttons

game-undo = ফেরত নিন
game-hint = টিপস
game-watch-again = আবার দেখুন
game-slowly = ধীরে
game-stop = থামান
game-help = সাহায্য
game-friends = বন্ধুরা
game-settings = সেটিংস
game-quit = খেলা ছাড়ুন
game-turn-to-me = আমার দিকে ঘোরান
game-turn-board = ঘোরান
game-board-turns = যার পালা, বোর্ড তার দিকে ঘুরবে।
game-board-still = বোর্ড ঘুরবে না।
game-gather = গুটি জড়ো করুন
game-replay = বোর্ড নতুন করে খেলুন
game-replay-ask = বোর্ডটা নতুন করে খেলবেন?
game-replay-text = সব গুটি মাঝখানে ফিরবে, যেগুলো পড়ে গেছে সেগুলোও।
game-replay-yes = নতুন করে খেলুন

## Undo, once a game or a board has ended

game-unconcede-ask = হার মানা ফেরত নেবেন?
game-resume-ask = এই খেলা চালিয়ে যাবেন?
game-resume-text = খেলা যেখানে থেমেছিল, সেখান থেকেই চলবে। কোনো শট ফেরত নেওয়া হবে না।
game-resume-yes = চালিয়ে যান
game-reopen-ask = শেষ হওয়া বোর্ড আবার খুলবেন?
game-reopen-text = আপনার শেষ শট ফেরত নেওয়া হবে। সঙ্গে বোর্ডের ফলাফল আর তার পরের সবকিছুও বাতিল হবে।
game-reopen-yes = আবার খুলুন

## Help and settings

game-show-me = দেখিয়ে দিন
game-help-flower = ব্রেকের আগে গোল তিরচিহ্ন চাপলে গুটির ফুল ঘোরে।
game-how-to-play = কীভাবে খেলবেন
game-buttons = বোতামগুলো
game-aim-guide = নিশানার দাগ
game-aim-guide-for = নিশানার দাগ: { $name }
game-turning = যার পালা, বোর্ড তার দিকে ঘোরান
game-fast = কম্পিউটার তাড়াতাড়ি খেলবে
game-mute = শব্দ বন্ধ
game-review = রিভিউ
game-save-record = রেকর্ড সেভ

## Quitting

game-quit-ask = এই খেলা ছাড়বেন?
game-quit-text = খেলা ছাড়লে তা ফলাফল ছাড়াই শেষ হবে। হার মানলে প্রতিপক্ষ জিতবে।
game-quit-shared = হার মানলে প্রতিপক্ষ জিতবে। অন্যরা আপনাকে ছাড়াই খেলুক চাইলে, “বন্ধুরা” থেকে আপনার সিট দিয়ে দিন।
game-quit-keep = খেলাটা পরের জন্য রাখতে “{ $back }” চাপুন।
game-keep-playing = খেলতে থাকুন
game-concede = হার মানুন
game-concede-for = { $names } হার মানছে
game-abandon = ফলাফল ছাড়াই খেলা ছাড়ুন

## The score sheet

sheet-title = স্কোরের খাতা
sheet-game = গেম { $number }
sheet-board = বোর্ড
sheet-total = মোট
sheet-broke = ব্রেক করেছে, সাদা নিয়ে খেলেছে
sheet-queen = রানি কভার করেছে

## The result card

ending-result = ফলাফল
ending-you-win =
    { $prize ->
        [board] আপনি বোর্ড জিতেছেন!
        [game] আপনি গেম জিতেছেন!
       *[match] আপনি জিতেছেন!
    }
ending-board =
    { $count ->
       *[other] { $names } বোর্ড জিতেছে
    }
ending-game =
    { $count ->
       *[other] { $names } গেম জিতেছে
    }
ending-match =
    { $count ->
       *[other] { $names } জিতেছে
    }
ending-none = ফলাফল হয়নি
ending-draw = ড্র
ending-points = পয়েন্ট: { $score }
ending-games = গেম: { $score }
ending-on-time = সময় শেষ, তাই যে এগিয়ে ছিল তার জয়।
ending-early = খেলা মাঝপথে শেষ করে দেওয়া হয়েছে।
ending-you-conceded = আপনি হার মেনেছেন।
ending-conceded =
    { $count ->
       *[other] { $names } হার মেনেছে।
    }
ending-claimed =
    { $count ->
       *[other] { $names } খেলা থেকে চলে গেছে, তাই প্রতিপক্ষ জয় দাবি করে নিয়েছে।
    }
ending-help = পাওয়া সাহায্য
ending-hints = টিপস: { $count }
ending-undos = শট ফেরত: { $count }
ending-handicap = বাড়তি সুবিধা
ending-waiting = অপেক্ষা চলছে: { $name }…
ending-next-board = পরের বোর্ড
ending-next-game = পরের গেম
ending-rematch = ফিরতি খেলা
ending-to-rematch = ফিরতি খেলায় যান
ending-no-rematch = ফিরতি খেলা আর হয়নি।
ending-harder = { $level } লেভেলে উঠুন
ending-easier = { $level } লেভেলে নামুন

## Pieces

piece-striker = স্ট্রাইকার
piece-queen = রানি
piece-count = { $count }টি
piece-whites = { piece-count } সাদা
piece-blacks = { piece-count } কালো
piece-last =
    { $colour ->
        [white] শেষ সাদা
       *[black] শেষ কালো
    }

## A ruling's first sentence: what a stroke did

ruling-in =
    { $what ->
        [none] কিছুই পড়েনি।
       *[several] { $pieces } পড়েছে।
    }
ruling-back-shot =
    { $what ->
        [none] ব্যাক শট মারা ফাউল।
       *[several] ব্যাক শটে { $pieces } পড়েছে। ব্যাক শট মারা ফাউল।
    }
ruling-direct-hit =
    { $what ->
        [none] লাইনের পিছনের গুটিতে সরাসরি মারা ফাউল।
       *[several] লাইনের পিছনের গুটিতে সরাসরি মারায় { $pieces } পড়েছে। এভাবে মারা ফাউল।
    }
ruling-wrong-pocket =
    { $what ->
       *[several] { $pieces } পড়েছে, কিন্তু ওই পকেটে রানির কভার হয় না।
    }
ruling-before-white =
    { $what ->
       *[several] কোনো সাদা পড়ার আগেই { $pieces } পড়েছে।
    }
ruling-before-black =
    { $what ->
       *[several] কোনো কালো পড়ার আগেই { $pieces } পড়েছে।
    }
ruling-while-owing =
    { $what ->
       *[several] ফাইন বাকি থাকতেই { $pieces } পড়েছে।
    }
ruling-no-white =
    { $what ->
       *[several] { $pieces } পড়েছে, কিন্তু কোনো সাদা পড়েনি।
    }
ruling-no-black =
    { $what ->
       *[several] { $pieces } পড়েছে, কিন্তু কোনো কালো পড়েনি।
    }
ruling-no-cover =
    { $what ->
        [none] কিছুই পড়েনি, তাই কভার হয়নি।
       *[several] { $pieces } পড়েছে, তাই কভার হয়নি।
    }
ruling-no-touch = স্ট্রাইকার কোনো গুটিতে লাগেনি।
ruling-three-tries = তিন বারেও কোনো গুটিতে লাগেনি।
ruling-before-break = ব্রেক হওয়ার আগেই স্ট্রাইকার পড়েছে।
ruling-last-early =
    { $colour ->
        [white] রানির আগেই শেষ সাদা পড়েছে।
       *[black] রানির আগেই শেষ কালো পড়েছে।
    }

## What follows from a stroke, when play goes on

ruling-back =
    { $what ->
        [several] { $pieces } বোর্ডে ফিরছে।
       *[coin] { $pieces } বোর্ডে ফিরছে।
    }
ruling-pays =
    { $what ->
        [several] আগের ফাইন মেটাতে { $pieces } বোর্ডে ফিরছে।
       *[coin] আগের ফাইন মেটাতে { $pieces } বোর্ডে ফিরছে।
    }
ruling-it-back = গুটিটা বোর্ডে ফিরছে।
ruling-owed = { piece-count } ফাইন বাকি রইল।
ruling-covered = রানি কভার হয়েছে।
ruling-queen-waits = রানি কভারের অপেক্ষায় রইল।
ruling-next-covers =
    { $colour ->
        [white] পরের সাদা পড়লেই রানি কভার হবে।
       *[black] পরের কালো পড়লেই রানি কভার হবে।
    }
ruling-next-same =
    { $colour ->
        [white] পরের সাদা একই পকেটে পড়লে রানি কভার হবে।
       *[black] পরের কালো একই পকেটে পড়লে রানি কভার হবে।
    }
ruling-next-other =
    { $colour ->
        [white] পরের সাদা অন্য পকেটে পড়লে রানি কভার হবে।
       *[black] পরের কালো অন্য পকেটে পড়লে রানি কভার হবে।
    }
ruling-cover-next = পরের শটেই রানি কভার করুন।
ruling-must-cover =
    { $who ->
        [you] পরের শটেই আপনাকে রানি কভার করতে হবে।
       *[other] পরের শটেই { $name }-কে রানি কভার করতে হবে।
    }
ruling-must-same =
    { $who ->
        [you] পরের শটেই আপনাকে একই পকেটে রানি কভার করতে হবে।
       *[other] পরের শটেই { $name }-কে একই পকেটে রানি কভার করতে হবে।
    }
ruling-must-other =
    { $who ->
        [you] পরের শটেই আপনাকে অন্য পকেটে রানি কভার করতে হবে।
       *[other] পরের শটেই { $name }-কে অন্য পকেটে রানি কভার করতে হবে।
    }
ruling-second-try =
    { $who ->
        [you] আপনি দ্বিতীয় সুযোগ পাচ্ছেন।
       *[other] { $name } দ্বিতীয় সুযোগ পাচ্ছে।
    }
ruling-one-try =
    { $who ->
        [you] আপনি আর একবার সুযোগ পাবেন।
       *[other] { $name } আর একবার সুযোগ পাবে।
    }
ruling-two-tries =
    { $who ->
        [you] আপনি আরও দুবার সুযোগ পাবেন।
       *[other] { $name } আরও দুবার সুযোগ পাবে।
    }
ruling-plays-on =
    { $who ->
        [you] আপনি আবার মারবেন।
       *[other] { $name } আবার মারবে।
    }
ruling-turn-ends =
    { $who ->
        [you] আপনার পালা শেষ।
       *[other] { $name } এই পালায় আর মারতে পারবে না।
    }
ruling-turn-passes = এবার পরের জনের পালা।

## What follows from a stroke that ends a board

ruling-last =
    { $colour ->
        [white] ওটাই ছিল শেষ সাদা।
       *[black] ওটাই ছিল শেষ কালো।
    }
ruling-last-covers = তাতেই রানি কভার হলো।
ruling-last-loses =
    { $colour ->
        [white] রানির আগে শেষ সাদা যে ফেলে, সে বোর্ড হারে।
       *[black] রানির আগে শেষ কালো যে ফেলে, সে বোর্ড হারে।
    }
ruling-queen-first =
    { $colour ->
        [white] শেষ সাদার আগে রানি ফেলতে হবে।
       *[black] শেষ কালোর আগে রানি ফেলতে হবে।
    }
ruling-last-gives =
    { $colour ->
        [white] অন্য পক্ষের শেষ সাদা ফেলে দিলে সেই পক্ষই বোর্ড জেতে।
       *[black] অন্য পক্ষের শেষ কালো ফেলে দিলে সেই পক্ষই বোর্ড জেতে।
    }
ruling-striker-point = স্ট্রাইকার পড়ায় জয়ী পক্ষ আরও ১ পয়েন্ট পেল।
ruling-both = ওই দুটোই ছিল দুই রঙের শেষ গুটি।
ruling-both-win = এক শটে দুই রঙের শেষ গুটি যে ফেলে, সে বোর্ড জেতে।
ruling-both-lose = দুই রঙের শেষ গুটির সঙ্গে স্ট্রাইকারও যে ফেলে, সে বোর্ড হারে।
ruling-past-half = এতে মোট পয়েন্টের অর্ধেকের বেশি হয়ে গেল।
ruling-out-of-reach = যে এগিয়ে, তাকে আর কেউ ধরতে পারবে না।
ruling-empty = বোর্ড খালি।
ruling-level = স্কোর সমান।

## How a board's points add up

ruling-for-whites = বাকি সাদার জন্য { $count }
ruling-for-blacks = বাকি কালোর জন্য { $count }
ruling-for-queen = রানির জন্য { $count }
ruling-for-striker = স্ট্রাইকারের জন্য ১
ruling-points = এই বোর্ডের পয়েন্ট: { $parts }।
ruling-points-most = এই বোর্ডের পয়েন্ট: { $parts }। তবে এক বোর্ডে { $most } পয়েন্টের বেশি পাওয়া যায় না।
ruling-points-past = এই বোর্ডের পয়েন্ট: { $parts }। স্কোর { $score } পেরিয়ে গেলে রানির পয়েন্ট যোগ হয় না।
ruling-uncovered = রানি কভার হয়নি, তাই রানির পয়েন্ট কেউ পাবে না।

## Other events

event-toss =
    { $who ->
        [you] আপনি টস জিতেছেন।
       *[other] { $name } টস জিতেছে।
    }
event-break =
    { $who ->
        [you] আপনি ব্রেক করবেন।
       *[other] { $name } ব্রেক করবে।
    }
event-break-extra =
    { $who ->
        [you] স্কোর সমান: বাড়তি একটা বোর্ডে আপনি ব্রেক করবেন।
       *[other] স্কোর সমান: বাড়তি একটা বোর্ডে { $name } ব্রেক করবে।
    }
event-break-board =
    { $who ->
        [you] বোর্ড { $board }: আপনি ব্রেক করবেন, আর সাদা নিয়ে খেলবেন।
       *[other] বোর্ড { $board }: { $name } ব্রেক করবে, আর সাদা নিয়ে খেলবে।
    }
event-put-white =
    { $who ->
        [you] আপনি আবার বোর্ডে ১টি সাদা বসিয়েছেন।
       *[other] { $name } আবার বোর্ডে ১টি সাদা বসিয়েছে।
    }
event-put-black =
    { $who ->
        [you] আপনি আবার বোর্ডে ১টি কালো বসিয়েছেন।
       *[other] { $name } আবার বোর্ডে ১টি কালো বসিয়েছে।
    }
event-timed-out =
    { $who ->
        [you] আপনার সময় ফুরিয়ে গেছে।
       *[other] { $name } সময়ের মধ্যে মারতে পারেনি।
    }
event-guide-on =
    { $who ->
        [you] আপনি নিশানার দাগ চালু করেছেন।
       *[other] { $name } নিশানার দাগ চালু করেছে।
    }
event-guide-off =
    { $who ->
        [you] আপনি নিশানার দাগ বন্ধ করেছেন।
       *[other] { $name } নিশানার দাগ বন্ধ করেছে।
    }
event-blocked-gather = গুটির ভিড়ে নিয়ম মেনে স্ট্রাইকার বসানোর জায়গা নেই, তাই গুটিগুলো মাঝখানে ফেরাতে হবে।
event-blocked-replay = গুটির ভিড়ে নিয়ম মেনে স্ট্রাইকার বসানোর জায়গা নেই, তাই বোর্ডটা নতুন করে খেলতে হবে।
event-stuck-gather = { $turns } পালা ধরে কোনো গুটি পড়েনি, তাই চাইলে বাকি গুটি মাঝখানে ফেরানো যাবে।
event-stuck-replay = { $turns } পালা ধরে কোনো গুটি পড়েনি, তাই চাইলে বোর্ডটা নতুন করে খেলা যাবে।
event-gathered = বাকি গুটিগুলো মাঝখানে ফিরছে।
event-replayed =
    { $who ->
        [you] আপনি সব গুটি সাজিয়ে বোর্ডটা নতুন করে শুরু করালেন।
       *[other] { $name } সব গুটি সাজিয়ে বোর্ডটা নতুন করে শুরু করাল।
    }
event-white-slam =
    { $who ->
        [you] সাদা স্ল্যাম: আপনি প্রথম পালাতেই ৯টি গুটি আর রানি ফেলেছেন।
       *[other] সাদা স্ল্যাম: { $name } প্রথম পালাতেই ৯টি গুটি আর রানি ফেলেছে।
    }
event-black-slam =
    { $who ->
        [you] কালো স্ল্যাম: আপনি কালোর প্রথম পালাতেই বাকি সব কালো ফেলেছেন।
       *[other] কালো স্ল্যাম: { $name } কালোর প্রথম পালাতেই বাকি সব কালো ফেলেছে।
    }
event-sweep =
    { $who ->
        [you] বোর্ড সাফ: আপনি এক পালাতেই { piece-count } গুটির বোর্ড শেষ করেছেন।
       *[other] বোর্ড সাফ: { $name } এক পালাতেই { piece-count } গুটির বোর্ড শেষ করেছে।
    }
event-time-up = সময় শেষ, তাই যে এগিয়ে তার জয়।
event-last-round = সময় শেষ: এই রাউন্ড পুরো খেলা হবে, তারপর যে এগিয়ে থাকবে তার জয়।
event-extra-round = স্কোর সমান, তাই আরও এক রাউন্ড হবে।
event-round-over = শেষ রাউন্ড হয়ে গেছে। বোর্ড এখন যেমন আছে, সেভাবেই পয়েন্ট গোনা হচ্ছে।
event-undo = শট ফেরত নেওয়া হলো।
event-undo-concession = হার মানা ফেরত নেওয়া হলো।
event-undo-ending = খেলা শেষ হচ্ছে না, আবার চলবে।
event-concede =
    { $who ->
        [you] আপনি হার মেনেছেন।
       *[other] { $name } হার মেনেছে।
    }
event-claimed =
    { $who ->
        [you] আপনি চলে গিয়েছিলেন, তাই প্রতিপক্ষ জয় দাবি করে নিয়েছে।
       *[other] { $name } চলে গেছে, তাই তার প্রতিপক্ষ জয় দাবি করে নিয়েছে।
    }
event-abandoned = খেলা ফলাফল ছাড়াই শেষ করা হয়েছে।
event-finished = বোর্ড শেষ হয়েছে।
event-drawn = বোর্ড ড্র, দুই পক্ষেরই { $score } পয়েন্ট।
event-drawn-three = বোর্ড ড্র: অন্তত দুজনের পয়েন্ট { $score }।
event-match =
    { $who ->
        [you] { $names } ম্যাচ জিতেছেন, { $won }–{ $lost } গেমে।
       *[others] { $names } ম্যাচ জিতেছে, { $won }–{ $lost } গেমে।
    }
event-game =
    { $who ->
        [you] { $names } গেম জিতেছেন, { $won }–{ $lost } পয়েন্টে।
       *[others] { $names } গেম জিতেছে, { $won }–{ $lost } পয়েন্টে।
    }
event-board =
    { $who ->
        [you] { $names } বোর্ড জিতেছেন, { $won }–{ $lost } পয়েন্টে।
       *[others] { $names } বোর্ড জিতেছে, { $won }–{ $lost } পয়েন্টে।
    }
event-board-three =
    { $who ->
        [you] { $names } বোর্ড জিতেছেন, { $won } পয়েন্ট পেয়ে। অন্য দুজনের { $lost } আর { $third }।
       *[others] { $names } বোর্ড জিতেছে, { $won } পয়েন্ট পেয়ে। অন্য দুজনের { $lost } আর { $third }।
    }
event-board-points =
    { $who ->
        [you] { $names } বোর্ড জিতে { $won } পয়েন্ট পেয়েছেন।
       *[others] { $names } বোর্ড জিতে { $won } পয়েন্ট পেয়েছে।
    }
event-uncovered = কভার না হওয়া রানির পয়েন্ট কেউ পাবে না।

## Headlines

headline-no-touch = গুটিতে লাগেনি। আবার মারুন।
headline-three-tries = তিন বারেও গুটিতে লাগেনি।
headline-back-shot = ফাউল: ব্যাক শট।
headline-direct-hit = ফাউল: লাইনের পিছনে সরাসরি মার।
headline-too-soon = এখনই নয়! রানি ফিরছে।
headline-owing = ফাইন বাকি। রানি ফিরছে।
headline-covered = রানি কভার হয়েছে!
headline-no-cover = কভার হয়নি। রানি ফিরছে।
headline-wrong-pocket = ভুল পকেট। রানি ফিরছে।
headline-both-back = ভুল পকেট। দুটোই ফিরছে।
headline-queen-first = আগে রানি! গুটি ফিরছে।
headline-second-try = পড়েনি। আরেকটা সুযোগ!
headline-last-coin = শেষ গুটি পড়েছে!
headline-last-early = রানির আগেই শেষ গুটি!
headline-their-last =
    { $colour ->
        [white] ওটাই ছিল শেষ সাদা।
       *[black] ওটাই ছিল শেষ কালো।
    }
headline-both = দুই রঙেরই শেষ গুটি পড়েছে!
headline-both-striker = দুই শেষ গুটি, সঙ্গে স্ট্রাইকারও।
headline-past-half = অর্ধেকের বেশি পয়েন্ট!
headline-out-of-reach = যে এগিয়ে, তাকে আর ধরা যাবে না।
headline-cover = রানি পড়েছে! এবার কভার করুন।
headline-cover-same = রানি কভার করুন: একই পকেটে!
headline-cover-other = রানি কভার করুন: অন্য পকেটে!
headline-next-covers =
    { $colour ->
        [white] রানি পড়েছে! পরের সাদায় কভার।
       *[black] রানি পড়েছে! পরের কালোয় কভার।
    }
headline-striker = স্ট্রাইকার পড়েছে।
headline-striker-coins = স্ট্রাইকার পড়েছে। { $count }টি গুটি ফিরছে।
headline-striker-queen = স্ট্রাইকার পড়েছে। রানি ফিরছে।
headline-striker-owed = স্ট্রাইকার পড়েছে। ফাইন বাকি।
headline-last-back =
    { $colour ->
        [white] শেষ সাদা বোর্ডে ফিরছে।
       *[black] শেষ কালো বোর্ডে ফিরছে।
    }
headline-pays = পড়েছে, তবে ফাইন মেটাতে ফিরছে।
headline-nothing = কিছুই পড়েনি।
headline-only-whites = শুধু { piece-count } সাদা পড়েছে।
headline-only-blacks = শুধু { piece-count } কালো পড়েছে।
headline-count = { $count }টি
headline-whites = { headline-count } সাদা পড়েছে!
headline-blacks = { headline-count } কালো পড়েছে!
headline-coins = { headline-count } গুটি পড়েছে!
headline-placed =
    { $colour ->
        [white] ১টি সাদা বোর্ডে ফিরেছে।
       *[black] ১টি কালো বোর্ডে ফিরেছে।
    }
headline-timed-out = শটের সময় ফুরিয়ে গেছে।
headline-guide-on = নিশানার দাগ চালু।
headline-guide-off = নিশানার দাগ বন্ধ।
headline-blocked = স্ট্রাইকার বসানোর জায়গা নেই।
headline-stuck = বোর্ড আটকে গেছে।
headline-gathered = গুটিগুলো মাঝখানে ফিরছে।
headline-replayed = বোর্ড নতুন করে শুরু হচ্ছে।
headline-slam = { $slam }!
headline-time-up = সময় শেষ!
headline-last-round = সময় শেষ! এটাই শেষ রাউন্ড।
headline-level = সমান সমান! আরও এক রাউন্ড।
headline-round-over = শেষ রাউন্ড হয়ে গেছে।
headline-left =
    { $who ->
        [you] আপনি চলে গিয়েছিলেন।
       *[other] { $name } চলে গেছে।
    }
headline-abandoned = ফলাফল ছাড়াই শেষ।
headline-drawn = বোর্ড ড্র হয়েছে।
headline-board =
    { $who ->
        [you] { $names } বোর্ড জিতেছেন!
       *[others] { $names } বোর্ড জিতেছে!
    }
headline-game =
    { $who ->
        [you] { $names } গেম জিতেছেন!
       *[others] { $names } গেম জিতেছে!
    }
headline-match =
    { $who ->
        [you] { $names } ম্যাচ জিতেছেন!
       *[others] { $names } ম্যাচ জিতেছে!
    }

## Slams

slam-white = সাদা স্ল্যাম
slam-black = কালো স্ল্যাম
slam-sweep = বোর্ড সাফ

## Hints and warnings

hint-try = এটা মেরে দেখুন।
hint-rebound = স্ট্রাইকার আগে ফ্রেমে মারুন।
hint-double = গুটি ফ্রেমে লাগিয়ে ফেলুন।
hint-combination = গুটি দিয়ে গুটি মারুন।
hint-scatter = গুটির জটলায় মারুন।
hint-chance = সম্ভাবনা: { $chance }।
hint-percent = { $percent }%
hint-under = ১%-এর কম
hint-over = ৯৯%-এর বেশি
hint-direct-hit = নিজের লাইনের পিছনের গুটিতে সরাসরি মারা ফাউল: আগে ফ্রেমে লাগান।
hint-back-shot = ব্যাক শট ফাউল: ১টি গুটি ফাইন, পালাও শেষ।
hint-back-shot-practice = ব্যাক শট ফাউল: ১টি গুটি ফাইন।

## The names of the rule sets

rules-quick = ঝটপট
rules-family = ঘরোয়া
rules-tournament = টুর্নামেন্ট
rules-freestyle = ফ্রিস্টাইল
rules-disc-pool = ডিস্ক পুল

## House rules and handicaps

rule-points-label = { $points } পয়েন্ট
rule-points-queen = যে আগে { $points } পয়েন্ট পাবে, তার জয়। আপনার স্কোর { $below } হওয়ার আগে পর্যন্ত রানিতে { $queen } পয়েন্ট।
rule-points = যে আগে { $count } পয়েন্ট পাবে, তার জয়।
rule-queen-worth = রানিতে { $count } পয়েন্ট।
rule-queen-until = যে পক্ষের পয়েন্ট { $points } বা তার বেশি, সে আর রানির পয়েন্ট পায় না।
rule-no-queen = রানি নেই।
rule-boards-label = { $count } বোর্ড
rule-boards =
    { $count ->
        [1] এক বোর্ডেই খেলার ফলাফল ঠিক হবে।
       *[other] { $count } বোর্ডের পর যে এগিয়ে থাকবে, তার জয়।
    }
rule-time-label = সময়সীমা
rule-time = সময় শেষ হলে রাউন্ডটা পুরো খেলুন। তারপর যে এগিয়ে থাকবে, তার জয়।
rule-time-off = যতক্ষণ লাগে, খেলা চলবে।
rule-minutes = { $count } মিনিট হয়ে গেলে রাউন্ডটা পুরো খেলা হবে, তারপর যে এগিয়ে থাকবে তার জয়।
rule-bounce-label = সরাসরি মারা নিষেধ
rule-bounce = নিজের লাইনের পিছনের গুটি মারতে হলে, স্ট্রাইকার আগে ফ্রেমে লাগান।
rule-bounce-off = নিজের লাইনের পিছনের গুটি ফ্রেমে না লাগিয়েও মারা যাবে।
rule-same-label = একই পকেট
rule-same = রানি যে পকেটে পড়েছে, সেই পকেটেই কভার করুন।
rule-other-label = অন্য পকেট
rule-other = রানি যে পকেটে পড়েছে, সেটা ছাড়া অন্য পকেটে কভার করুন।
rule-six-label = ৬টি গুটি
rule-coins = প্রতি রঙের { $count }টি করে গুটি।
rule-coins-off = এই খেলায় সাধারণত যত গুটি থাকে, ততই থাকবে।
rule-three-label = তিনজনের খেলা
rule-three = তিনজন খেলবে, যার যার পয়েন্ট আলাদা।
rule-back-label = ব্যাক শট
rule-back = পিছন দিকেও মারতে পারবেন।
rule-back-off = ব্যাক শট মারা ফাউল।
rule-fewer-label = কম গুটি
rule-fewer = কম গুটি নিয়ে শুরু, তাই ফেলতেও হবে কম।
rule-fewer-off = সব গুটি নিয়ে শুরু।
rule-fewer-for =
    { $who ->
        [you] { $names } মাত্র { $count }টি গুটি নিয়ে শুরু করবেন।
       *[others] { $names } মাত্র { $count }টি গুটি নিয়ে শুরু করবে।
    }
rule-guide-label = লম্বা দাগ
rule-guide = নিশানার দাগ আরও কয়েকটা ধাক্কা পর্যন্ত পথ দেখায়।
rule-guide-for =
    { $who ->
        [you] আপনি আরও লম্বা নিশানার দাগ পাবেন।
       *[other] { $name } আরও লম্বা নিশানার দাগ পাবে।
    }
rule-try-label = দ্বিতীয় সুযোগ
rule-try = কিছু না পড়লে আবার মারুন, প্রতি পালায় একবার।
rule-try-off = গুটি না পড়লে পালা শেষ।
rule-try-for =
    { $who ->
        [you] গুটি না পড়লে আপনি দ্বিতীয় সুযোগ পাবেন, প্রতি পালায় একবার।
       *[other] গুটি না পড়লে { $name } দ্বিতীয় সুযোগ পাবে, প্রতি পালায় একবার।
    }
rule-match-label = তিন গেমের ম্যাচ
rule-match = যে আগে দুটো গেম জিতবে, তার জয়।
rule-match-off = এক গেমেই হার-জিত ঠিক হবে।
rule-match-is = ম্যাচ তিন গেমের: দুটো জিতলেই জয়।
rule-clock-label = { $seconds } সেকেন্ডের ঘড়ি
rule-clock = এক শটে এর বেশি সময় নিলে ফাউল।
rule-clock-off = শট মারতে যত খুশি সময় নিতে পারবেন।
rule-seconds = প্রতিটা শট { $count } সেকেন্ডের মধ্যে মারতে হবে।
rule-hints-label = টিপস
rule-hints = যে কেউ চাইলে একটা ভালো শট দেখে নিতে পারবে।
rule-hints-off = কেউ টিপস চাইতে পারবে না।
rule-dues-by-hand = ফাইনের গুটি খেলোয়াড়েরা বসাবে।
rule-dues-placed = ফাইনের গুটি Parlour বসাবে।
rule-stuck = { $turns } পালা ধরে গুটি না পড়লে বোর্ড আটকে গেছে বলে ধরা হয়।
rule-player = খেলোয়াড়-{ $number }

## Moves that are refused

illegal-rack-first = আগে বোর্ড সাজাতে হবে।
illegal-stroke-first = এখন শট মারতে হবে।
illegal-due-first = আগে ফাইনের গুটি বসাতে হবে।
illegal-over = খেলা শেষ হয়ে গেছে।
illegal-turn = এখন আপনার পালা নয়।
illegal-off-line = স্ট্রাইকার আপনার লাইনে বসাতে হবে: হয় লাল বৃত্ত না ছুঁয়ে, নয়তো বৃত্ত পুরো ঢেকে।
illegal-on-coin = স্ট্রাইকার গুটির ওপর বসানো যাবে না।
illegal-speed = শটের গতি হতে হবে ০-র বেশি, আর বড়জোর { $speed } মিমি/সেকেন্ড।
illegal-claim = শুধু প্রতিপক্ষই জয় দাবি করতে পারে।
illegal-seat = এই বোর্ডে এমন কোনো সিট নেই।
illegal-flower = গুটির ফুল শুধু প্রথম শটের আগে ঘোরানো যায়।
illegal-angle = কোণ একটা সংখ্যা হতে হবে।
illegal-due-place = ফাইনের গুটি বসবে বড় বৃত্তের ভিতরে, মাঝের বৃত্ত বা কোনো গুটি না ছুঁয়ে।
illegal-replay = শুধু আটকে যাওয়া বোর্ডই নতুন করে খেলা যায়।
illegal-no-clock = কোনো ঘড়ি চলছে না।
illegal-no-limit = কোনো সময়সীমা চালু নেই।
illegal-arrange = শুধু প্র্যাকটিসেই ইচ্ছেমতো গুটি সাজানো যায়।
illegal-move = ক্যারমে এমন কোনো চাল নেই।
illegal-outcome = এই ফলাফল এই চালের নয়।

## Rules and positions that can't be played

setup-breaker = খেলোয়াড়দেরই একজনকে ব্রেক করতে হবে।
setup-guides = প্রতিটা সিটের জন্য নিশানার দাগের সেটিং লাগবে।
setup-three = দুটো রং তিনজনে ভাগ করা যায় না। “ফ্রিস্টাইল” বাছুন, তাতে যেকোনো গুটি চলে।
setup-freestyle-boards = “ফ্রিস্টাইল” এক বোর্ডের খেলা।
setup-freestyle-points = “ফ্রিস্টাইল” খেলার পয়েন্ট আলাদা: ১০, ২০ আর ৫০।
setup-match = তিন গেমের ম্যাচে প্রতি গেমে একটার বেশি বোর্ড লাগে।
setup-points = এক বোর্ডে { $points } পয়েন্ট হয় না। ৪ বা ৮ বোর্ড বাছুন।
setup-time = সময়সীমা এক গেমের জন্য, তিন গেমের ম্যাচের জন্য নয়।
setup-no-queen = এই খেলায় কভার করার মতো রানি নেই।
setup-quick = “ঝটপট” খেলায় যার যার রং থাকে, আর রানি থাকে।
setup-based-on = এগুলো “ঘরোয়া” বা “টুর্নামেন্ট” খেলার নিয়ম নয়।
setup-handicaps = প্রতিটা সিটের জন্য বাড়তি সুবিধার সেটিং লাগবে, সেটা ফাঁকা হলেও।
setup-freestyle-fewer = “ফ্রিস্টাইল” খেলায় গুটি সবার, তাই কেউ কম গুটি নিতে পারে না।
setup-too-few = প্রতি পক্ষের অন্তত ২টি গুটি লাগবে।
setup-partners = পার্টনারদের গুটি একই, তাই দুজনের সংখ্যা সমান হতে হবে।
setup-name-long = নিয়মের নামে বড়জোর { $limit }টি অক্ষর থাকতে পারে।
setup-name-empty = নিয়মের নাম ফাঁকা আছে।
setup-nine = এক রঙের গুটি মাত্র ৯টি।
setup-one-queen = রানি মাত্র একটা।
setup-off-board = একটা গুটি বোর্ডের বাইরে বা পকেটের ওপর আছে।
setup-overlap = একটা গুটি আরেকটার ওপর উঠে আছে।
setup-seat = এমন কোনো সিট নেই।
setup-sides = এই পজিশনে পক্ষের সংখ্যা আলাদা।
setup-count = বোর্ডের আর বোর্ডের বাইরের গুটির হিসাব মিলছে না।
setup-queen = এই পজিশনে রানি যেখানে আছে, সেখানে থাকতে পারে না।
setup-trays = কোনো পক্ষের কাছে ওই গুটিগুলো জমা বা ফাইন বাকি থাকতে পারে না।
setup-decided = ওই বোর্ডের হার-জিত আগেই ঠিক হয়ে গেছে।

## Who sits at a table

level-learner = হাতেখড়ি
level-beginner = নবীন
level-club = ক্লাব
level-master = ওস্তাদ
level-champion = চ্যাম্পিয়ন
seat-player = খেলোয়াড়-{ $number }
seat-computer = কম্পিউটার ({ $level })
seat-computer-numbered = কম্পিউটার { $number } ({ $level })
seat-open = খালি সিট
seat-numbered = সিট-{ $number }
seat-numbered-with = সিট-{ $number }, পার্টনার { $partner }

## The list of seats

seat-list = সিটগুলো
seat-choice = সিট
seat-with = পার্টনার { $partner }
seat-here = এই ডিভাইসে
seat-connected = অনলাইনে
seat-away = এখন নেই
seat-give-to = কাউকে দিন…
seat-new-guest = নতুন অতিথি
seat-give-title = এই সিট দিয়ে দেবেন?
seat-give = দিয়ে দিন
seat-give-guest = { $name } সিট হারাবে। যার কাছে লিংক আছে, সে-ই বসতে পারবে। এখানে সবাইকে জানানো হবে।
seat-give-computer = { $name } সিট হারাবে। তার জায়গায় খেলবে { $computer }। এখানে সবাইকে জানানো হবে।

## News of the seats

seat-sat = { $name } খেলতে বসেছে।
seat-opened = { $former } যে সিটে ছিল, সেটা এখন খালি।
seat-passed = { $former } যে সিটে ছিল, সেখানে এখন { $name }।
seat-back = { $name } ফিরে এসেছে।
seat-are-away =
    { $count ->
       *[other] { $names } এখন নেই।
    }
seat-side-left = প্রতিপক্ষ চলে গেছে।
seat-wait = { $minutes } মিনিট পর, যে নেই তাকে ছাড়াই এগোতে পারবেন।
seat-may-claim = জয় দাবি করুন, বা সিটটা অন্য কাউকে দিন।
seat-may-give = সিটটা অন্য কাউকে দিতে পারেন।
seat-choose = বাছুন
seat-yours-taken = আপনার সিটে এখন { $name }।
seat-yours-gone = এখানে আপনার আর সিট নেই।
seat-watching = আপনি খেলা দেখছেন।

## Things to say to friends

reaction-list = বলুন
reaction-hello = হ্যালো!
reaction-nice = দারুণ শট!
reaction-unlucky = ইশ!
reaction-wow = বাহ!
reaction-thanks = ধন্যবাদ!
reaction-good-game = ভালো খেলা!
reaction-said = { $name }: “{ $words }”

## Inviting friends

friends-title = বন্ধুরা
friends-invitation = খেলার লিংক
friends-invite = এই লিংক পাঠান, বা বন্ধুকে স্ক্যান করতে দিন। অ্যাকাউন্ট লাগবে না, কিছু ইনস্টলও করতে হবে না।
friends-invite-over = এই খেলা শেষ, তাই যে এই লিংক খুলবে সে শুধু দেখবে।
friends-invite-full = কোনো সিট খালি নেই, তাই যে এই লিংক খুলবে সে শুধু দেখবে।
friends-qr = QR কোড
friends-making-link = লিংক তৈরি হচ্ছে…
friends-waiting = Parlour-এর জন্য অপেক্ষা চলছে…
friends-share-about = এখন শুধু এই কম্পিউটার থেকেই Parlour খোলা যায়। শেয়ার করলে, Parlour বন্ধ না হওয়া পর্যন্ত আপনার বাড়ির নেটওয়ার্কের ফোন আর কম্পিউটারও ঢুকতে পারবে। আপনি যে টেবিলের লিংক দেবেন, তারা শুধু সেটাই দেখবে।
friends-share = আমার নেটওয়ার্কে শেয়ার করুন
friends-seat-another = এই ডিভাইসে কাউকে বসান
friends-take-seat = সিট নিন
friends-claim = জয় দাবি করুন
friends-claim-title = জয় দাবি করবেন?
friends-claim-about = খেলা এখনই শেষ হবে, আর যে পক্ষ নেই সে হারবে। এটা আর ফেরানো যাবে না।
friends-needs-server = লিংকে খেলতে একটা Parlour সার্ভার লাগে। সেটা চালাতে, কম্পিউটারে Parlour-এর সোর্স কোড আর Node.js নিন, তারপর { $command } লিখুন।
friends-play-here = এই ডিভাইসে খেলুন

## Joining a friend's game

friends-join-title = এই ক্যারম খেলায় যোগ দিন
friends-your-name = আপনার নাম
friends-watch = শুধু দেখুন
friends-sit = খেলতে বসুন
friends-company = টেবিলে: { $names }।
friends-own-seat = এখানে আগে থেকেই সিট আছে? আপনার ফেরার লিংক খুলুন। আপনিই Parlour চালালে মালিকের লিংক খুলুন।
friends-rules = নিয়ম
friends-hints = টিপস নেওয়া যাবে।
friends-no-hints = টিপস নেই।
friends-keep-rules = আমার মেনুতে সেভ করুন
friends-keep-title = এই নিয়ম সেভ করুন
friends-kept = আপনার মেনুতে “{ $name }” নামে সেভ হয়েছে।

## A rejoin link

friends-rejoin = আমার ফেরার লিংক
friends-rejoin-title = নিজের সিট সঙ্গে নিন
friends-rejoin-link = আপনার ফেরার লিংক
friends-rejoin-about = অন্য ব্রাউজারে খেলা চালিয়ে যেতে সেখানে এটা খুলুন। এটা যার কাছে থাকবে সে-ই আপনার সিটে খেলতে পারবে, তাই কাউকে দেবেন না।
friends-rejoin-earlier = আগে কোনো লিংক বানিয়ে থাকলে, সেটাও এখনো কাজ করে।
friends-stop-links = আগের লিংক বন্ধ করুন
friends-stop-title = আগের লিংকগুলো বন্ধ করবেন?
friends-stop = লিংক বন্ধ করুন
friends-stop-about = আপনি নতুন লিংক পাবেন। যে ব্রাউজারে পুরোনো লিংক আগেই খোলা হয়েছে, সেখানে সিট থেকে যাবে।
friends-stopped = এই লিংকটা নতুন। আগেরগুলো বন্ধ হয়ে গেছে।

## Opening Parlour on one's own phone

friends-phone-title = আমার ফোনে খেলব
friends-phone-link = আপনার ফোনের জন্য লিংক
friends-phone-site = এই লিংক আপনার ফোনে খুলুন। খেলাগুলো সঙ্গে নিতে এখানে ব্যাকআপ নিন আর সেখানে ফিরিয়ে আনুন।
friends-phone-backup = ব্যাকআপ নিন
friends-phone-about = ফোনের ক্যামেরা এখানে ধরুন। আপনার খেলোয়াড়, তাদের টাকা আর আপনার খেলা ফোনে পেয়ে যাবেন, তাই এই লিংক কাউকে দেবেন না। এটা ১৫ মিনিট কাজ করবে।

## The practice board

practice-tab = ক্যারম প্র্যাকটিস
practice-title = প্র্যাকটিস
practice-colour =
    { $colour ->
        [white] আপনার গুটি সাদা
        [black] আপনার গুটি কালো
       *[any] যেকোনো রং চলবে
    }
practice-board = প্র্যাকটিস বোর্ড
practice-again = একই শট আবার
practice-arrange = সাজান
practice-flower = ফুল
practice-scatter = ছড়ান
practice-clear = খালি করুন
practice-swap = রং বদলান
practice-share = পজিশন শেয়ার করুন
practice-share-about = পুরো পজিশনটা লিংকেই আছে।
practice-link = এই পজিশনের লিংক
practice-unsaved = এই ব্রাউজারে প্র্যাকটিসের পজিশন সেভ হচ্ছে না। রাখতে চাইলে “পজিশন শেয়ার করুন” চাপুন।
practice-link-damaged = এই লিংকের পজিশন নষ্ট, বা পুরোটা আসেনি। লিংকটা আবার চেয়ে নিন।
practice-link-long = এই লিংক এত লম্বা যে এটা পজিশন হতে পারে না।
practice-link-new = এই লিংক আরও নতুন Parlour-এর। খুলতে Parlour আপডেট করুন।

## Why a stroke missed: said in lessons, puzzles and the review

miss-soft = নিশানা ঠিক, কিন্তু জোর কম।
miss-hard = নিশানা ঠিক, কিন্তু জোর বেশি।
miss-blocked = পথে অন্য গুটি ছিল।
miss-striker = স্ট্রাইকারও পড়ে গেছে।
miss-foul = এই শটটা ফাউল।
miss-way = অন্য পথ খুঁজুন।
miss-also-soft = আরও জোরে মারুন।
miss-also-hard = আরও আস্তে মারুন।
miss-side =
    { $side ->
        [up] ওপরে
        [down] নিচে
        [left] বাঁয়ে
       *[right] ডানে
    }
miss-aim = আরও { miss-side } নিশানা করুন।
miss-aim-little = একটু { miss-side } নিশানা করুন।
miss-too-thin = বেশি ধারে লেগেছে: একটু { miss-side } মারুন।
miss-too-thick = বেশি মাঝে লেগেছে: একটু { miss-side } মারুন।
miss-wide = গুটিতে লাগেনি: আরও { miss-side } নিশানা করুন।
miss-too-soft = জোর কম: আরও জোরে মারুন।
miss-soft-and-aim = জোর কম: আরও জোরে, আরও { miss-side } মারুন।
miss-slide = স্ট্রাইকার আরও { miss-side } বসান।
miss-short = জোর কম, চিহ্ন দেওয়া গুটিতে পৌঁছায়নি।
miss-untouched = চিহ্ন দেওয়া গুটিতে লাগেনি।
miss-one-way = টিপস: { $kind }।

## Choosing a game to review

review-open-tab = ক্যারমের রেকর্ড খুলুন
review-open-title = আগের খেলা ফিরে দেখুন
review-open-about = রেকর্ড মানে ফাইলে সেভ করা একটা খেলা। একটা বাছুন, বা টেনে এনে এখানে ছাড়ুন।
review-choose = রেকর্ড বাছুন
review-bad-file = { $file }: { $problem }
review-no-game = এই খেলা খোলা যাচ্ছে না

## Review: the few moments of a board that are worth a look

moment-list = বিশেষ মুহূর্ত
moment-studying = আপনার শটগুলো দেখা হচ্ছে…
moment-none = এই বোর্ডে বলার মতো বিশেষ কিছু নেই।
moment-whose = কার শট?
moment-board = বোর্ড { $board }
moment-stroke = শট { $number }
moment-of = মুহূর্ত { $number }, মোট { $count }টি
moment-next = পরের মুহূর্ত
moment-lesson = পাঠ: { $title }
moment-steadiness = আপনার হাত প্রায় কম্পিউটারের { $level } লেভেলের মতো স্থির।
moment-title-best = সেরা শট
moment-title-miss = এটা প্র্যাকটিস করুন
moment-title-try = ভালো চেষ্টা
moment-title-choice = আরও সহজ
moment-title-place = আরও ভালো জায়গা
moment-title-rule = একটা নিয়ম
moment-coin =
    { $colour ->
        [white] সাদা গুটি
        [black] কালো গুটি
       *[queen] রানি
    }
moment-pocket =
    { $pocket ->
        [near-left] নিচের বাঁ পকেটে
        [near-right] নিচের ডান পকেটে
        [far-right] ওপরের ডান পকেটে
       *[far-left] ওপরের বাঁ পকেটে
    }
moment-pot-made = সাবাশ: { moment-coin }, { moment-pocket }।
moment-pot-easy = এটা আপনি পারবেন: { moment-coin }, { moment-pocket }।
moment-pot-easier = পরের বার এটা খেলুন: { moment-coin }, { moment-pocket }।
moment-pot-sound = ঠিকই বেছেছিলেন: { moment-coin }, { moment-pocket }।
moment-pot-tried = আপনার চেষ্টা: { moment-coin }, { moment-pocket }।
moment-pot-guess = এটাই কি চেয়েছিলেন: { moment-coin }, { moment-pocket }?
moment-pot-retry = { moment-coin } { moment-pocket } ফেলুন।
moment-fine-direct = একদম সোজা।
moment-fine-cut = দারুণ কাট।
moment-fine-rebound = দারুণ রিবাউন্ড।
moment-fine-double = দারুণ ডাবল।
moment-fine-cover = এতে রানি কভার হলো।
moment-followed-in = জোর বেশি: স্ট্রাইকারও পড়েছে।
moment-from-ring = চিহ্নের জায়গা থেকে আরও সহজ।
moment-chance = ১০ বারে { $count } বার পারবেন।
moment-unclear = আপনার নিশানা কোনটা ছিল, বোঝা যায়নি।
moment-queen-too-soon = রানির আগে নিজের একটা গুটি ফেলুন।
moment-last-too-soon = আপনার শেষ গুটির আগে রানি পড়তে হবে।
moment-retry-any = আরও ভালো শট খুঁজুন।
moment-retry-done = পেরেছেন!
moment-retry-other = এটাও চলবে, তবে চিহ্ন দেওয়া শট এটা নয়।
moment-summary = সারকথা
moment-practise = এবার অনুশীলন করুন: { $title }।

## Review

review-tab = ক্যারম রিভিউ
review-stroke-of = শট { $number }/{ $count }
review-end = শেষ
review-so-far = এ পর্যন্ত খেলা
review-spoken = { $heading }। { $story }
review-no-strokes = কোনো শট মারা হয়নি।
review-play = খেলাটা চালান
review-pause = থামান
review-previous = আগের শট
review-next = পরের শট
review-slider = শট
review-list = শটগুলো
review-list-title = এক এক করে সব শট
review-terms = { $name }: { $terms }
review-undone = এই শট ফেরত নেওয়া হয়েছিল।
review-undone-short = ফেরত নেওয়া।
review-try = এখান থেকে খেলুন
review-slow = ধীর গতি
review-show = দেখান
review-no-advice = এই খেলায় টিপস নেই, তাই আরও ভালো শটগুলো খেলা শেষ হলে দেখানো হবে।

## Why a player's name is refused

name-empty = নামে অন্তত একটা অক্ষর লাগবে।
name-too-long = নামে বড়জোর { $most }টি অক্ষর থাকতে পারে।
name-control = নামে অদৃশ্য কন্ট্রোল কোড থাকতে পারবে না।
name-taken = { $name } নামে একজন খেলোয়াড় আগে থেকেই আছে।

## Why something can't be done at a table

refused-no-player = এখানে এমন কোনো খেলোয়াড় নেই। হয়তো তাকে মুছে ফেলা হয়েছে।
refused-no-table = এমন কোনো টেবিল নেই। লিংকটা দেখে নিন।
refused-not-here = এই খেলা এই ব্রাউজারে নেই। অন্য ব্রাউজার থেকে আনতে সেখানে “ব্যাকআপ নিন” আর এখানে “ফিরিয়ে আনুন” চাপুন।
refused-other-game =
    { $game ->
        [craps] ওই টেবিলে ক্র্যাপস খেলা হয়।
       *[carrom] ওই টেবিলে ক্যারম খেলা হয়।
    }
refused-table-changed = আপনি দেখার পর টেবিল বদলে গেছে। আবার দেখুন।
refused-board-changed = আপনি দেখার পর বোর্ড বদলে গেছে। আবার দেখুন।
refused-finished = এই খেলা শেষ হয়ে গেছে।
refused-unfinished = আগে এই খেলা শেষ করুন।
refused-all-seats-taken = কোনো সিট খালি নেই, তবে আপনি দেখতে পারেন।
refused-seat-taken = ওই সিট খালি নেই, তবে আপনি দেখতে পারেন।
refused-not-seated = এখানে আপনার সিট নেই।
refused-not-your-seat = ওই সিটে আপনি খেলতে পারবেন না, ওটা আপনার নয়।
refused-second-seat = { $name } শুধু একটা সিট নিতে পারবে।
refused-rejoin = এই ফেরার লিংক আর কাজ করে না: এটা বন্ধ করা হয়েছে, বা সিটটা অন্য কেউ পেয়েছে।
refused-not-creator = কেউ { $minutes } মিনিট ধরে অনুপস্থিত না থাকলে, এটা শুধু টেবিল যিনি বানিয়েছেন তিনিই করতে পারেন।
refused-still-here = { $name } এখনো এখানে আছে।
refused-player-here = ওই খেলোয়াড় এখনো এখানে আছে।
refused-no-undo = ফেরত নেওয়ার মতো আপনার কোনো শট নেই।
refused-shared-undo = বন্ধুদের সঙ্গে খেলায় শট ফেরত নেওয়া যায় না।
refused-shared-pause = বন্ধুদের সঙ্গে খেলায় ঘড়ি থামে না।
refused-shared-quit = এখানে অন্যরাও খেলছে, তাই খেলা শেষ করতে চাইলে হার মানুন।
refused-no-hints = এই খেলা টিপস ছাড়া খেলতে হয়।
refused-hint-turn = শুধু আপনার শটের সময়ই টিপস পাবেন।
refused-claim = প্রতিপক্ষ যখন নেই, শুধু তখনই জয় দাবি করা যায়।
refused-rematch = যারা খেলেছে, শুধু তারাই ফিরতি খেলা চাইতে পারে।
refused-rematch-begun = ফিরতি খেলা আগেই অন্য লেভেলে শুরু হয়ে গেছে।
refused-level = টেবিল যিনি বানিয়েছেন, শুধু তিনিই কম্পিউটারের লেভেল বদলাতে পারেন।

## Limits

refused-many-players = একজন অতিথি বড়জোর { $most } জন খেলোয়াড় রাখতে পারেন। আগে একজনকে মুছুন।
refused-many-games = আপনার { $most }টি খেলা শেষ হয়নি। আগে একটা শেষ করুন বা ছেড়ে দিন।
refused-many-open = একসঙ্গে বড়জোর { $most }টি টেবিল খোলা রাখা যায়।
refused-guest-quota = এখানে একজন অতিথি দিনে { $megabytes } MB খেলা সেভ করতে পারেন, আর তা ফুরিয়ে গেছে। প্রতি মিনিটে একটু করে জায়গা ফেরে, তাই একটু পরে আবার চেষ্টা করুন।
refused-network-quota = এখানে আপনার নেটওয়ার্কের অতিথিরা মিলে দিনে { $megabytes } MB খেলা সেভ করতে পারেন, আর তা ফুরিয়ে গেছে। প্রতি মিনিটে একটু করে জায়গা ফেরে, তাই একটু পরে আবার চেষ্টা করুন।
refused-server-tabs = এই সার্ভারে Parlour-এর খুব বেশি ট্যাব খোলা আছে।
refused-network-tabs = আপনার নেটওয়ার্কে Parlour-এর খুব বেশি ট্যাব খোলা আছে।
refused-many-visitors = আপনার নেটওয়ার্ক থেকে খুব বেশি নতুন লোক এসেছে। এক ঘণ্টা পরে আবার চেষ্টা করুন।
refused-many-requests =
    { $seconds ->
        [60] খুব বেশি অনুরোধ এসেছে। ১ মিনিট পরে আবার চেষ্টা করুন।
       *[other] খুব বেশি অনুরোধ এসেছে। { $seconds } সেকেন্ড পরে আবার চেষ্টা করুন।
    }

## The connection to a server

refused-offline = Parlour-এ কানেক্ট করা যাচ্ছে না।
refused-no-socket = Parlour-এর পাতা খুলছে, কিন্তু খেলার জন্য কানেক্ট করা যাচ্ছে না। হয়তো কোনো প্রক্সি WebSockets আটকাচ্ছে।
refused-slow = Parlour ব্যস্ত, বা নেটওয়ার্ক ধীরে চলছে।
refused-not-sent = Parlour-এ কানেক্ট করা যায়নি, তাই কাজটা হয়নি।
refused-unanswered = Parlour সাড়া দেয়নি। আবার চালু হলে দেখে নিন: কাজটা হয়তো সেভ হয়েছে।
refused-closed = কানেকশন বন্ধ হয়ে গেছে।
refused-busy = সার্ভার ব্যস্ত। একটু পরে আবার চেষ্টা করুন।
refused-server-error = সার্ভারে কিছু গোলমাল হয়েছে। তার লগে বিস্তারিত আছে।
refused-no-cookies = আপনার খেলোয়াড় আর সিট চিনতে Parlour-এর একটা কুকি লাগে। এই সাইটে কুকির অনুমতি দিন।
refused-no-session = Parlour-এর কুকিটা লাগবে। অনুমতি দিয়ে রিলোড করুন।
refused-old-link = ওই লিংক ভুল, বা বেশি পুরোনো। নতুন একটা নিন।
refused-has-own = এই ব্রাউজারের নিজের খেলোয়াড় বা খেলা আছে।
refused-origin = শুধু Parlour-এর নিজের পাতাই তার সঙ্গে যোগাযোগ করতে পারে।
refused-not-shared = এই ঠিকানায় Parlour শেয়ার করা নেই। এর মালিক --share বা --public-url ব্যবহার করতে পারেন।
refused-share = যিনি Parlour চালান, শুধু তিনিই এটা শেয়ার করতে পারেন।
refused-port-taken = পোর্ট { $port } অন্য একটা প্রোগ্রামের দখলে। --port দিয়ে অন্য পোর্ট বাছুন।
refused-port = পোর্ট { $port } এখানে ব্যবহার করা যাচ্ছে না ({ $cause })। --port দিয়ে অন্য পোর্ট বাছুন।

## Saving on a server

storage-lost = Parlour তার ডেটাবেস পাচ্ছে না, হয়তো সেটা আবার চালু হচ্ছে। একটু পরে আবার চেষ্টা করুন।
storage-disk-full = Parlour-এর ডিস্ক ভরে গেছে। যিনি এটা চালান, তাঁকে জায়গা খালি করতে বলুন।
storage-damaged = Parlour-এর ডেটাবেস নষ্ট হয়েছে। যিনি Parlour চালান, তিনি তার জায়গায় একটা ব্যাকআপ বসাতে পারেন।
storage-unavailable = Parlour সেভ করতে পারছে না। হয়তো ডিস্ক ভরে গেছে। যিনি এটা চালান, তাঁকে জানান।

## Saving in the browser

storage-device-full = এই ডিভাইসে জায়গা নেই, তাই Parlour সেভ করতে পারছে না।
storage-refused = এই ব্রাউজার Parlour-কে সেভ করতে দিচ্ছে না।
storage-newer = এখানে আপনার খেলাগুলো আরও নতুন Parlour দিয়ে সেভ করা। বন্ধ করে আবার খুলুন।
storage-slow = আপনার সেভ করা খেলাগুলো এখনো খুলছে না। Parlour-এর অন্য ট্যাবগুলো বন্ধ করুন।
storage-unsaved = Parlour এখানে সেভ করতে পারছে না। খেলতে পারবেন, তবে এই পাতা বন্ধ করলে খেলা হারিয়ে যাবে।
storage-cleared = এই ব্রাউজার Parlour-এর সেভ করা খেলাগুলো মুছে দিয়েছে।
storage-play-unsaved = সেভ না করে খেলুন
storage-restore = ফিরিয়ে আনুন

## Opening a file

file-unreadable = এই ফাইল পড়া যাচ্ছে না।
file-not-record = এই ফাইল Parlour-এর ক্যারমের রেকর্ড নয়।
file-not-backup = এই ফাইল Parlour-এর ব্যাকআপ নয়।
file-is-record = এই ফাইল একটা খেলার রেকর্ড। ক্যারমে গিয়ে “রেকর্ড খুলুন” দিয়ে এটা খুলুন।
file-record-newer = এই রেকর্ড আরও নতুন Parlour-এর। খুলতে Parlour আপডেট করুন।
file-backup-newer = এই ব্যাকআপ আরও নতুন Parlour-এর। ফিরিয়ে আনতে Parlour আপডেট করুন।
file-record-large = ক্যারমের রেকর্ড হিসেবে এই ফাইল বেশি বড়: সীমা { $megabytes } MB।
file-backup-large = এই ফাইল এত বড় যে ফিরিয়ে আনা যাবে না: এখানে সীমা { $megabytes } MB।
file-games-large = একটা ব্যাকআপে { $megabytes } MB ধরে, এই খেলাগুলো মিলে তার চেয়ে বেশি।
file-guest-limits = এখানে একজন অতিথি বড়জোর { $players } জন খেলোয়াড় আর { $games }টি শেষ না হওয়া খেলা রাখতে পারেন। এই ব্যাকআপ আনলে তার বেশি হয়ে যাবে।
file-played-meanwhile = একটা খেলা ফিরিয়ে আনার সময়েই তাতে চাল দেওয়া হয়েছে। আবার চেষ্টা করুন।

## A damaged file

file-record-damaged = এই রেকর্ড নষ্ট। { $cause }
file-backup-damaged = এই ব্যাকআপ নষ্ট। { $cause }
file-bad-game =
    { $game ->
        [craps] { $number } নম্বর খেলায় (ক্র্যাপস) ভুল আছে। { $cause }
       *[carrom] { $number } নম্বর খেলায় (ক্যারম) ভুল আছে। { $cause }
    }
file-bad-move = { $number } নম্বর চাল দেওয়া যাচ্ছে না। { $cause }
file-bad-part = { $place } অংশে: { $detail }।
file-bad-contents = ফাইলের ভিতরে: { $detail }।
file-bad-setup = { $place } অংশে: { $cause }
file-cut-short = ফাইলটা পুরো নেই, বা এটা আর JSON নয়।
file-changed = লেখার পর এর ভিতরে কিছু বদলে গেছে।
file-twice = কোনো খেলোয়াড় বা খেলা এতে দুবার আছে।
file-names = এতে প্রতিটা সিটের জন্য একটা করে নাম লাগবে।
file-moves = এর কিছু চাল নেই, বা দুবার আছে।
file-seats = এর সিটগুলো এর নিয়মের সঙ্গে মিলছে না।
file-money = বাজি আর ডাইসের চালের হিসাবের সঙ্গে খেলোয়াড়দের টাকা মিলছে না।
file-two-seats = একজন খেলোয়াড়ের দুটো সিট আছে।
file-undo = ফেরত নিয়ে এমন চালে যাওয়া হয়েছে, যা দেওয়াই হয়নি।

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
lesson-power-text = মেপে মারুন: গুটি পড়বে, আর স্ট্রাইকার ফ্রেমের আগেই থামবে।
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
lesson-passed-less = দারুণ! এবার দাগ কম থাকবে।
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
        [rebound] স্ট্রাইকার আগে ফ্রেমে লাগান।
        [double] গুটি একবার ফ্রেমে লাগান।
        [glance] স্ট্রাইকার আগে অন্য গুটি ঘেঁষে পাঠান।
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
lesson-step-of = পজিশন { $step }, মোট { $count }টি।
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

learn-lesson-number = পাঠ { $number }
learn-lessons = পাঠ
learn-puzzles = ধাঁধা
learn-days = { $count } দিন
learn-streak = টানা দিন: { $count }
learn-today-solved = আজ সমাধান হয়েছে।
learn-rating = ধাঁধার রেটিং: { $rating }
learn-take-lessons = পাঠ শুরু করুন
learn-best-streak = সবচেয়ে বেশি টানা দিন: { $count }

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
puzzle-goal-pot = চিহ্ন দেওয়া সাদা ফেলুন।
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
puzzle-showing = এই একটা উপায়।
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
puzzle-themes = ধাঁধার ধরন
puzzle-any-theme = সব ধরন
puzzle-share-ask = ক্যারমের { $number } নম্বর ধাঁধা সমাধান করতে পারবেন?
puzzle-share-solved = { $date } তারিখের ক্যারম ধাঁধা সমাধান করেছি।
puzzle-share-text = শেয়ার করার লেখা ও লিংক
puzzle-unknown = এমন কোনো ধাঁধা নেই
puzzle-unknown-why = হয়তো লিংকের পুরোটা আসেনি, বা এটা Parlour-এর আরও নতুন সংস্করণের।
puzzle-more = অন্য ধাঁধা
puzzle-solved-with-answer = উত্তর দেখে হয়েছে।
puzzle-share-with-answer = { $date } তারিখের ক্যারম ধাঁধা উত্তর দেখে করেছি।
puzzle-returned = আরেকটা সুযোগ!
puzzle-solved-count = সমাধান: { $count }

## Who is learning

learner-who = কে শিখছে?
learner-is = শিখছে: { $name }
learner-no-name = নাম ছাড়া
learner-page = আমার অগ্রগতি
learner-carry-title = এটা কি আপনার?
learner-carry-why = কিছু পাঠ বা ধাঁধা নাম ছাড়া করা হয়েছিল। সেগুলো কি { $name } করেছে? না হলে সেগুলো অন্য কারও জন্য রাখা থাকবে।
learner-unsaved = আপনার অগ্রগতি সেভ হয়নি। { $cause }
learner-carry-no = আমার নয়
learner-carry-yes = হ্যাঁ, আমার
refused-many-attempts = এক নামে পাঠ আর ধাঁধার বড়জোর { $most }টি চেষ্টা থাকে। চালিয়ে যেতে খেলোয়াড় যোগ করুন।
backup-new-attempts = পাঠ আর ধাঁধার নতুন চেষ্টা: { $count }

## Ratings

rating-verdict =
    { $why ->
        [rated] রেটিংয়ে ধরা হয়েছে
        [tournament] রেটিং ছাড়া: টুর্নামেন্টের ম্যাচ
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
rating-provisional = এখনো পাকা নয়
rating-none = এখনো রেটিং নেই
rating-games-how = রেটিং পেতে টিপস বা শট ফেরত ছাড়া একজনের বিপক্ষে একা খেলুন।
rating-puzzles-how = রেটিং পেতে একটা ধাঁধা চেষ্টা করুন।
rating-story = { $first } থেকে { $now }। ফলাফল: { $count }।

## A player's page

player-pots = শট পিছু গুটি
player-queens = রানি
player-fouls = ফাউল
player-slams = স্ল্যাম ও বোর্ড সাফ
player-strokes = শট: { $count }
player-counting = খেলা গোনা হচ্ছে… বাকি { $count }।
player-opponent = প্রতিপক্ষ
player-won = জয়
player-lost = হার
player-drawn = ড্র: { $count }
player-practise = পরের প্র্যাকটিস
player-lesson = পাঠ
player-lessons = পাঠ: { $count }টির মধ্যে { $done }টি
player-carry = নাম ছাড়া অগ্রগতি
player-remove-progress = তার রেটিং, পাঠ আর ধাঁধাও মুছে যাবে।
player-helped = টিপস বা শট ফেরত নেওয়া খেলা, যা এখানে ধরা হয়নি: { $count }
player-practise-why = সম্প্রতি এই ধরনের ধাঁধা আপনার ফসকেছে।

## The score sheet for a real board

scorer-prompt = বোর্ডজয়ীর নামে চাপুন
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
results-no-header = খেলোয়াড় আর স্কোরের কলাম পাওয়া যায়নি। ফাইলে প্রতি ম্যাচের একটি সারি চাই, প্রতিটি নাম আর স্কোর আলাদা ঘরে, এই শিরোনামগুলোর নিচে: { $header }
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
results-bye-score = { $name } বাই পেয়েছে: লেখা স্কোর নয়, { $score }–০ ধরা হয়েছে।
results-repeat = এটি { NUMBER($earlier, useGrouping: 0) } নম্বর সারির মতোই। দুটোই ধরা হয়েছে।
results-alike = { $name } আর { $other } নাম দুটি প্রায় এক, তবু আলাদা খেলোয়াড় ধরা হয়েছে।
results-unheaded = শিরোনাম পাওয়া যায়নি, তাই এভাবে পড়া হয়েছে: { $name } বনাম { $other }, { $score }।
results-not-carried = ফাইনাল, বা যে ম্যাচে দুজনেই আসেনি, তা নিয়ে চালিয়ে যাওয়া যায় না।
results-unread = কলাম { $column } পড়া হয়নি। তাতে এখানে { $cell } লেখা আছে।
results-more-names = মনে হচ্ছে কলাম { $column }-এ আরও খেলোয়াড় আছে। প্রতিটি দল এক ঘরে লিখুন, দুই নামের মাঝে & দিয়ে, অথবা কলামটি সরিয়ে দিন।
results-more-scores = মনে হচ্ছে কলাম { $column }-এ আরও স্কোর আছে। প্রতি ম্যাচে একটি সারি আর প্রতি পক্ষের একটি স্কোর লিখুন, অথবা কলামটি সরিয়ে দিন।
results-winner = কলাম { $column }-এর { $cell } স্কোরের সঙ্গে মিলছে না। আগে { $name }, তারপর { $other }: এই ক্রমে স্কোর লিখুন।
results-no-partner = { $name }: পার্টনারের নাম নেই।
results-both-sides = প্রতিটি ম্যাচ দুই পক্ষ থেকেই লেখা আছে, ধরা হয়েছে একবার।
results-high = স্কোর { $score } খুব বেশি, তবু যেমন লেখা তেমনই ধরা হয়েছে।
results-namesake = { $name } নামের পাশে এখানে { $cell } আর উপরে { $other } আছে, তবু একজন খেলোয়াড়ই ধরা হয়েছে।
results-final = এই ফাইনাল অন্য রাউন্ডের মতোই ধরা হয়েছে। এতে শুধু প্রথম দুই স্থান ঠিক করতে চাইলে রাউন্ডের নাম লিখুন { $label }।
results-second-final = { NUMBER($earlier, useGrouping: 0) } নম্বর সারিতে আগেই একটি ফাইনাল আছে।
results-no-round = এর রাউন্ড লেখা নেই, তবু ধরা হয়েছে। দেখে নিন কেউ এক রাউন্ডে দুবার খেলছে কি না।
results-maybe-bye = { $name } নামটি খেলোয়াড় ধরা হয়েছে। এটি বাই হলে “bye” লিখুন।
results-bye-column = কলাম { $column } পড়া হয়নি। প্রতিটি বাই আলাদা সারিতে লিখুন, প্রতিপক্ষের জায়গায় “bye” দিয়ে, আর কলামটি সরিয়ে দিন।

## The page that reads such a file

import-title = স্প্রেডশিট থেকে
import-choose = ফাইল বেছে নিন
import-paste = বা সারিগুলো এখানে পেস্ট করুন
import-carry-on = টুর্নামেন্ট হিসেবে চালিয়ে যান
import-plan = এটি সুইস হবে। এই ফাইল থেকে রাউন্ড: { $filed }। মোট রাউন্ড: { $rounds }।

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

## Tournaments

tourney-paired = রাউন্ড { $round }: ম্যাচ ঠিক হয়েছে।
tourney-unpaired = রাউন্ড { $round } ফেরত নেওয়া হয়েছে।
tourney-final-paired = ফাইনাল ঠিক হয়েছে।
tourney-final-unpaired = ফাইনাল ফেরত নেওয়া হয়েছে।
tourney-score = { $name } { $score }, { $other } { $otherScore }।
tourney-forfeit = { $name }: না খেলে হার।
tourney-both-forfeit = { $name } ও { $other }: দুই পক্ষেরই না খেলে হার।
tourney-cleared = { $name } বনাম { $other } ম্যাচের স্কোর মোছা হয়েছে।
tourney-swapped = { $name } ও { $other } জায়গা বদল করেছে।
tourney-renamed = { $name } নাম বদলে এখন { $other }।
tourney-board-set = { $name } বনাম { $other } হবে { $board } নম্বর বোর্ডে।
tourney-entered = { $name } যোগ দিয়েছে।
tourney-came-back = { $name } ফিরে এসেছে।
tourney-joins-round = { $name } এই রাউন্ডে যোগ দিয়েছে, প্রতিপক্ষ { $other }।
tourney-withdrew = { $name } নাম তুলে নিয়েছে।
tourney-rounds-set = এখন মোট { $rounds } রাউন্ড।
tourney-retitled = শিরোনাম বদলানো হয়েছে।
tourney-ended = টুর্নামেন্ট শেষ করা হয়েছে।
tourney-undone = ফেরত নেওয়া হলো: { $step }
tourney-drops-screen = এতে স্ক্রিনে হওয়া খেলার ফল মুছে যাবে। { $result }
tourney-drops-scores = এই রাউন্ডের স্কোর মুছে যাবে। এ পর্যন্ত লেখা হয়েছে: { $count }।
tourney-live-game = { $name } বনাম { $other } স্ক্রিনে চলছে। এতে সেই খেলা বন্ধ হয়ে যাবে।
tourney-rematch = { $name } ও { $other } আগেই মুখোমুখি হয়েছে।
tourney-second-bye = { $name } আগেই বাই পেয়েছে।
tourney-no-legal-round = একই ম্যাচ আবার না করে বা কাউকে দ্বিতীয় বাই না দিয়ে আর কোনো রাউন্ড করা যায় না।
tourney-changed = টুর্নামেন্টে এইমাত্র বদল হয়েছে। আবার দেখুন।
tourney-no-change = এতে কিছু বদলায় না।
tourney-no-undo = ফেরত নেওয়ার মতো কিছু নেই।
tourney-over = এই টুর্নামেন্ট শেষ হয়ে গেছে।
tourney-not-organiser = শুধু আয়োজক এই টুর্নামেন্ট বদলাতে পারেন।
tourney-scores-missing = আগে সব স্কোর লিখুন। বাকি ম্যাচ: { $count }।
tourney-no-more-rounds = সব রাউন্ড খেলা হয়ে গেছে।
tourney-too-few-left = ম্যাচ করার মতো যথেষ্ট খেলোয়াড় নেই।
tourney-not-in-knockout = নকআউটে এটা করা যায় না।
tourney-only-swiss = শুধু সুইস টুর্নামেন্টে রাউন্ডের সংখ্যা বাছা যায়।
tourney-tied = { $names } সমান আছে। কে ফাইনাল খেলবে, বেছে নিন।
tourney-not-finalists = ফাইনাল হয় সেরা দুইয়ের মধ্যে।
tourney-late-final = ফাইনাল ঠিক হয়ে গেছে। আগে সেটা ফেরত নিন।
tourney-late-knockout = নকআউটে দেরিতে আসা খেলোয়াড় শুধু প্রথম রাউন্ডের বাইয়ের জায়গায় ঢুকতে পারেন।
tourney-no-draws = এই ম্যাচে এক পক্ষকে জিততেই হবে।
tourney-advanced = এই ফল থেকেই পরের রাউন্ড ঠিক হয়েছে। জয়ী বদলাতে আগে পরের রাউন্ডগুলো ফেরত নিন।
tourney-swap-scored = ওই ম্যাচের স্কোর লেখা আছে। আগে সেটা মুছুন।
tourney-not-playing = { $name } এই রাউন্ডে খেলতে পারবে না।
tourney-bad-score = স্কোর হবে ০ থেকে { $most } পর্যন্ত পূর্ণ সংখ্যা।
tourney-bad-board = বোর্ডের নম্বর হবে ১ থেকে { $most } পর্যন্ত।
tourney-bad-rounds = { $least } থেকে { $most } রাউন্ডের মধ্যে বাছুন।
tourney-bad-clock = রাউন্ড হয় ১ থেকে { $most } মিনিটের, আর সতর্কতার সময় তার চেয়ে কম হতে হবে।
tourney-bad-game = টুর্নামেন্ট হয় সিঙ্গলস বা ডাবলসে, বাড়তি সুবিধা বা সাজানো পজিশন ছাড়া।
tourney-bad-import = রাউন্ড { $round } ফাঁকা, বা তাতে কেউ দুবার আছেন, বা এমন কেউ আছেন যিনি তালিকায় নেই।
tourney-count = টুর্নামেন্টে { $least } থেকে { $most } পর্যন্ত খেলোয়াড় বা দল থাকে।
tourney-title-long = শিরোনামে সর্বোচ্চ { $most } অক্ষর থাকে।
tourney-too-large = এই টুর্নামেন্ট সেভ করার পক্ষে খুব বড়। সীমা { $megabytes } MB।
tourney-cut-off = টুর্নামেন্ট পাঠানোর সময় সংযোগ কেটে গেছে। আবার চেষ্টা করুন।
tourney-no-clock = এখন কোনো রাউন্ডের সময় গোনা হচ্ছে না।
tourney-other-game = ওই লিংকটা একটা টুর্নামেন্টের।
tourney-has-result = এই ম্যাচের ফল আগেই লেখা আছে।
tourney-match-only = টুর্নামেন্টের ম্যাচে এটা করা যায় না।
tourney-match-quit = টুর্নামেন্টের ম্যাচে ফল লাগবেই। হার মানুন, বা আয়োজককে এটা বন্ধ করতে বলুন।
tourney-on-line = লাইন { $line }: { $problem }
tourney-name-twice = { $name } আগেই তালিকায় আছে। অন্য কেউ হলে নামের সঙ্গে একটা অক্ষর যোগ করুন।
tourney-needs-one = “{ $name }” দেখে দল মনে হচ্ছে। ডাবলস বাছুন, বা একটা নাম লিখুন।
tourney-needs-two = “{ $name }” দুজনের দল নয়। মাঝে & দিয়ে দুটো নাম লিখুন।
tourney-one-a-line = এটা একজন, না একাধিক? কমা বা কলাম ছাড়া প্রত্যেককে আলাদা লাইনে লিখুন।
tourney-not-a-name = “{ $name }” একটা সংখ্যা, নাম নয়।
tourney-correct = এই ম্যাচের ফল আগেই লেখা আছে। { $result } বদলে এটা করবেন? { $next }
tourney-removed = { $name }-কে মুছে দেওয়া হয়েছে।
tourney-removed-paired = { $name }-কে মুছে দেওয়া হয়েছে। এখন { $first } আর { $second } খেলবে।
tourney-has-played = { $name } একটা ম্যাচ খেলেছে, তাই শুধু নাম তুলে নিতে পারে।
tourney-on-number = নম্বর { $number }: { $problem }

## Running a tournament

club-under-way = চলছে
club-finished = শেষ হয়েছে
club-won-by = বিজয়ী: { $names }
club-delete-text = এর রাউন্ড আর স্কোর চিরতরে মুছে যাবে।
club-new = নতুন টুর্নামেন্ট
club-singles = সিঙ্গলস
club-doubles = ডাবলস
club-names = নাম
club-names-hint = নাম লিখুন বা পেস্ট করুন, প্রতি লাইনে একটি।
club-teams-hint = প্রতি লাইনে একটি দল, দুই নামের মাঝে & দিন।
club-last-names = আগের বারের নামগুলো
club-player-count = { $count } জন খেলোয়াড়
club-team-count = { $count }টি দল
club-round-count = { $count }টি রাউন্ড
club-format = টুর্নামেন্টের ধরন
club-swiss = সুইস
club-swiss-line = জয়ীর সঙ্গে জয়ী। কেউ বাদ যায় না।
club-round-robin = রাউন্ড রবিন
club-round-robin-line = সবাই সবার সঙ্গে খেলে।
club-knockout = নকআউট
club-knockout-line = একবার হারলেই বাদ।
club-title = শিরোনাম
club-rounds = রাউন্ডের সংখ্যা
club-with-final = সেরা দুইয়ের মধ্যে ফাইনাল
club-draw = লটারিতে নাম সাজান
club-as-listed = ক্রম অনুযায়ী
club-listed-line = সেরা খেলোয়াড়কে আগে লিখুন।
club-timed = প্রতি রাউন্ডে ঘড়ি চলবে
club-minutes = মিনিট
club-warning = সতর্কতা, কত মিনিট আগে
club-start = শুরু করুন
club-cannot-open = এই টুর্নামেন্ট খোলা যাচ্ছে না
club-gone = এটি মুছে ফেলা হয়েছে, বা অন্য ডিভাইসে আছে।
club-matches = ম্যাচ
club-bracket = ছক
club-round = রাউন্ড { $round }
club-round-of = রাউন্ড { $round } / { $rounds }
club-semi-finals = সেমিফাইনাল
club-final = ফাইনাল
club-not-paired = এখনও কোনো রাউন্ডের ম্যাচ ঠিক হয়নি।
club-awaited = স্কোর বাকি: { $count }
club-all-in = সব স্কোর এসে গেছে।
club-only-awaited = বাকি
club-find = নাম খুঁজুন
club-not-found = এই নামে কেউ নেই।
club-bye = বাই
club-resting = বিশ্রাম
club-resting-names = বিশ্রাম: { $names }
club-pair-round = রাউন্ড { $round } ঠিক করুন
club-pair-final = ফাইনাল ঠিক করুন
club-choose-finalists = সমান হয়েছে। কারা ফাইনাল খেলবে, বাছুন।
club-score-missing = রাউন্ড { $round }: স্কোর বাকি
club-winner = বিজয়ী
club-joint-winners = যুগ্ম বিজয়ী
club-sure = আপনি নিশ্চিত?
club-go-ahead = হ্যাঁ, করুন
club-stop-here = আর রাউন্ড নয়
club-allow-repeats = রিপিট হতে দিন
club-match-more = বোর্ড { $board }: আরও
club-both-scores = দুটি স্কোরই লিখুন।
club-odd-score = এই নিয়মে এমন স্কোর সাধারণত হয় না। { $result }
club-forfeit = না খেলে হার
club-absent = না খেলে হার: { $name }
club-both-absent = দুই পক্ষেরই না খেলে হার
club-clear = স্কোর মুছুন
club-set-board = বোর্ড বদলান
club-swap = খেলোয়াড় অদলবদল
club-swap-with = { $name } যার সঙ্গে জায়গা বদলাবে:
club-swap-nobody = বাকি সব ম্যাচের স্কোর এসে গেছে।
club-on-screen = স্ক্রিনে
club-screen-drawn = খেলা ড্র হয়েছে। আবার খেলুন, বা স্কোর লিখুন।
club-stop-game = স্ক্রিনের খেলা বন্ধ করুন
club-see-game = খেলাটি দেখুন
club-link-for = লিংক: { $name }
club-link-about = এই কোড শুধু { $name } ব্যবহার করবে। এতে ম্যাচে তার সিট খুলবে।
club-side-here = { $name } এই ডিভাইসে খেলবে
club-clock = ঘড়ি
club-clock-start = ঘড়ি চালান
club-clock-pause = থামান
club-minute-more = এক মিনিট বেশি
club-minute-less = এক মিনিট কম
club-minutes-left = মিনিট বাকি: { $minutes }
club-late-entry = দেরিতে যোগ
club-wait = পরের রাউন্ড পর্যন্ত অপেক্ষা
club-withdraw = নাম তুলে নিন
club-withdraw-forfeit = নাম তুলে নিন, এই ম্যাচে হার
club-withdrawn = নাম তুলেছে
club-come-back = আবার যোগ দিন
club-tv = টিভিতে
club-print = প্রিন্ট
club-watch-link = দেখার লিংক
club-watch-about = খেলোয়াড়েরা এখানে ম্যাচ আর পয়েন্ট তালিকা দেখতে পারেন। কিছু বদলাতে পারেন না।
club-unpair = শেষ রাউন্ড ফেরত নিন
club-end = টুর্নামেন্ট শেষ করুন
club-end-text = এখনকার পয়েন্ট তালিকাই হবে ফলাফল।
club-results-csv = ম্যাচ (CSV)
club-standings-csv = পয়েন্ট তালিকা (CSV)
club-saved-as = সেভ হয়েছে: { $file }
club-left-out = বাদ গেছে:
club-take-in = { $name }-কে যোগ করুন
club-not-saved = সেভ হয়নি
club-pair-semi-finals = সেমিফাইনাল ঠিক করুন
club-make-links = লিংক বানান
club-links-about = এই ম্যাচ স্ক্রিনে খেলা হবে। দুই পক্ষ আলাদা লিংক পাবে।
club-stop-links-about = { $name }: নতুন লিংক পাবেন। যে পুরোনো লিংক খুলেছিল, তার সিট আর থাকবে না।
club-all-play = এরা সবাই কি খেলছে?
club-leave-out = বাদ দিন
club-next-round = পরের রাউন্ড থেকে
club-next-round-names = পরের রাউন্ড থেকে: { $names }

## A tournament's match, played on screen

match-of-round = টুর্নামেন্টের ম্যাচ, রাউন্ড { $round }
match-to-tournament = টুর্নামেন্টে যান
match-concede = হার মানলে টুর্নামেন্টে এই ম্যাচ “না খেলে হার” ধরা হবে।
match-may-claim = আপনি জয় দাবি করতে পারেন।

## A tournament on a television, and on paper

hall-pairings = কে কার সঙ্গে
hall-score = স্কোর
hall-forfeit = না খেলে হার
hall-rows = { $first } থেকে { $last }, মোট { $count }
hall-follow = নিজের ফোনে দেখুন
hall-full-screen = পুরো স্ক্রিন
hall-hold = পাতা ওল্টানো থামান
hall-turn = পাতা ওল্টান
print-round = রাউন্ড
print-by-board = বোর্ড অনুযায়ী ম্যাচ
print-by-name = নাম অনুযায়ী ম্যাচ
print-cards = স্কোর কার্ড
print-against = প্রতিপক্ষ
print-board = বোর্ড { $board }
print-extra = বাড়তি
print-game-length = { $points } পয়েন্ট বা { $boards } বোর্ড পর্যন্ত
print-games-won = বিজয়ী, আর জেতা গেম
print-signature = সই: { $name }
print-unfinished = এই রাউন্ডের কিছু স্কোর এখনও আসেনি।

## Tournaments in a backup

backup-tournament = টুর্নামেন্ট
backup-new-tournament = নতুন টুর্নামেন্ট: { $title }
backup-updated-tournament = আপডেট হওয়া টুর্নামেন্ট: { $title }
file-bad-tournament = এতে একটি টুর্নামেন্টে ভুল আছে। { $cause }
file-wrong-outcome = এর ফল টুর্নামেন্টের নিয়ম ভাঙে।
file-wrong-match = একটি খেলা আর তার টুর্নামেন্ট মিলছে না।
file-guest-tournaments = এই টুর্নামেন্টগুলো এত বড় যে কোনো অতিথি এগুলো ফিরিয়ে আনতে পারবেন না।
