### Parlour in Urdu.
### Model-translated and not checked by a native speaker. docs/translating.md says how to correct it.

## Glossary
##
## coin = گوٹی (feminine)
## white, black = سفید، کالی
## queen = رانی
## striker = اسٹرائیکر (masculine)
## pocket = پاکٹ (feminine); to pocket = ڈالنا; to go in = اندر جانا
## come back = واپس آنا
## stroke = شاٹ (masculine); back shot = بیک شاٹ; direct hit = سیدھی ہٹ
## turn = باری; round = راؤنڈ; try = موقع; move = چال
## cover = کور
## due = ڈیو; owed = باقی
## foul = فاؤل
## break = بریک; flower = پھول
## board = بورڈ; game = گیم (masculine); match = میچ
## frame = فریم; base line = لائن; circle = دائرہ
## side = سائیڈ; partner = پارٹنر; player = کھلاڑی
## points = پوائنٹ; level, draw = برابر
## aim = نشانہ; aim guide = نشانہ گائیڈ; power = زور
## hint = اشارہ
## handicap, head start = رعایت
## rules = اصول; ruling = فیصلہ
## seat = سیٹ; table = میز; away = غائب
## Undo = اَن ڈو; to take back = واپس لینا; Back = پیچھے
## Quit = ختم کریں; Concede = ہار مانیں
## claim the win = جیت اپنے نام کرنا
## replay a board = دوبارہ کھیلنا; watch again = پھر دیکھنا; review = جائزہ
## Rematch (the button) = پھر مقابلہ; the rematch = نیا مقابلہ
## backup = بیک اپ; restore = بحال کرنا; record = ریکارڈ
## rejoin link = واپسی لنک
## save = محفوظ کرنا; delete = مٹانا; remove = ہٹانا
## play money = نقلی پیسے
##
## The reader is آپ. A name takes نے, کو or کی, or the polite ہیں, so no verb shows its gender.
## A verb after $pieces agrees in gender with the last piece, which in a list is always feminine.
## No message starts with a Latin word: inside another message it would run left to right.
## A flag is written as { "--share" }, which keeps its hyphens on its left.

## The language

language-name = اردو
language-direction = rtl

## The shell

commentary = کمنٹری
back = پیچھے
cancel = کینسل
close = بند کریں
done = ہو گیا
save = محفوظ کریں
delete = مٹائیں
dismiss = ہٹائیں
try-again = پھر کوشش کریں
yes = ہاں
no = نہیں
on = آن
off = آف
more = مزید
carrom = کیرم
craps = کریپس
you = آپ
list-and = { $others } اور { $last }
list-or = { $others } یا { $last }

## Choosing a language

language-title = زبان
language-button = زبان: { $name }
language-caution = یہ ترجمے ایک AI ماڈل نے کیے ہیں۔ کسی مادری زبان بولنے والے نے انہیں چیک نہیں کیا۔
language-unfetched = ابھی Parlour لوڈ نہیں ہو سکا۔ نیٹ ورک چیک کریں اور دوبارہ لوڈ کریں۔
language-failed = { $name } لوڈ نہیں ہو سکی۔

## The bar on top of a page

shell-rooms = کمرے
shell-lab = لیب
shell-sound-on = آواز آن کریں
shell-sound-off = آواز آف کریں

## Waiting, and things that went wrong

shell-waiting = ایک لمحہ…
shell-loading = لوڈ ہو رہا ہے…
shell-stuck = یہ صفحہ ابھی نہیں کھل سکتا۔
shell-list-failed = یہ فہرست لوڈ نہیں ہو سکی۔
shell-slow = نیٹ ورک یا Parlour سست ہے۔ ابھی لوڈ ہو رہا ہے…
shell-unfetched = ابھی Parlour کا یہ حصہ لوڈ نہیں ہو سکا۔
shell-bug = یہ Parlour کی خرابی ہے۔ آپ کے گیم محفوظ ہیں۔ ({ $cause })
shell-reload = دوبارہ لوڈ کریں
shell-reconnecting = دوبارہ کوشش ہو رہی ہے…
shell-still-trying = کوشش جاری ہے…
shell-move-waiting = آپ کی چال ابھی رکی ہوئی ہے۔
shell-no-room = ایسا کوئی کمرہ نہیں
shell-no-room-why = اس پتے پر کچھ نہیں ہے۔ لنک چیک کریں۔
shell-go-home = پہلے صفحے پر جائیں

## Links

shell-copy = کاپی
shell-copied = لنک کاپی ہو گیا۔
shell-copy-by-hand = لنک سلیکٹ ہو گیا ہے: اسے کاپی کر لیں۔
shell-owner-pointer = کیا Parlour آپ نے چلایا ہے؟ اب یہ شیئر ہو چکا ہے، اس لیے یہاں آپ مہمان ہیں۔ مالک کا وہ لنک کھولیں جو Parlour نے دکھایا تھا۔

## Opening a link that gives this device the players of another

shell-join-failed = لنک نہیں کھلا
shell-join-games = کچھ گیم
shell-bring-title = اپنے کھلاڑی ساتھ لائیں؟
shell-bring-why = اس ڈیوائس پر پہلے سے { $own } ہیں۔ یہ اپنے پیسوں اور سیٹوں کے ساتھ لنک کے کھلاڑیوں میں شامل ہو سکتے ہیں۔ کچھ ضائع نہیں ہوگا۔
shell-bring = ساتھ لائیں
shell-switch-title = ان کی جگہ لنک کے کھلاڑی لیں؟
shell-switch-why = یہ مالک کا براؤزر ہے، جس میں { $own } ہیں۔ بدلنے پر یہ اسی کمپیوٹر پر رہیں گے جس پر Parlour چلتا ہے۔ مالک کے لنک سے یہ پھر مل جائیں گے۔
shell-switch = بدلیں

## Home

home-welcome = آئیے، بیٹھیے، کھیلیے۔
home-play = کھیلیں
home-carrom-shared = گھر والوں سے، کمپیوٹر سے، یا لنک پر دوستوں سے۔
home-carrom-here = گھر والوں کے ساتھ، یا کمپیوٹر کے خلاف۔
home-craps = ہر داؤ، نقلی پیسے، اور جیت کا اصل چانس۔
home-in-english = انگریزی میں
home-lab = داؤ لگانے کا کوئی گُر سنا ہے؟ { $link } (انگریزی میں) ٹھیک ٹھیک بتاتی ہے کہ اس سے کیا ہوتا ہے۔
home-lab-link = لیب

## Home: unfinished games

home-continue = جاری رکھیں
home-none-saved = ہر چال محفوظ ہوتی ہے۔ بیچ میں چھوڑا ہوا گیم یہیں ملے گا۔
home-none-here = بیچ میں چھوڑا ہوا گیم یہیں ملے گا۔ پرائیویٹ ونڈو اسے یاد نہیں رکھتی۔
home-show-more = اور دکھائیں
home-discard = ہٹائیں
home-discard-title = یہ گیم ہٹا دیں؟
home-discard-which = { $game }: { $players }۔
home-discard-ends = گیم بغیر نتیجے کے ختم ہو جائے گا۔ پھر یہ واپس نہیں ملے گا۔
home-discard-seat = آپ کی سیٹ چلی جائے گی۔ آپ کے دوست وہاں کسی کو بٹھا سکتے ہیں، یا جیت اپنے نام کر سکتے ہیں۔
home-discard-list = یہ آپ کی فہرست سے ہٹ جائے گا۔ آپ کے دوستوں کے پاس رہے گا۔
home-discard-craps = آپ کے کھلاڑی اپنے پیسے لے کر اٹھ جائیں گے۔ جس کا داؤ اٹھایا نہیں جا سکتا، اسے وہیں رہنا ہوگا۔
home-bet-stays = ایک داؤ اٹھایا نہیں جا سکتا، اس لیے میز بھی رہے گی۔ اسے کھولیں اور پانسے پھینک کر داؤ پورا کریں۔

## Home: players

home-players = کھلاڑی
home-no-players = نام رکھنے سے آپ کے نتیجے اور نقلی پیسے محفوظ رہتے ہیں۔ کھیلنے کے لیے نام ضروری نہیں۔
home-add-player = کھلاڑی شامل کریں
home-my-phone = اپنے فون پر کھیلیں
home-backup = بیک اپ یا بحالی
home-name = نام

## Lists of games

home-finished = ختم ہو چکے گیم
home-earlier = پرانے گیم
home-pair = { $first } · { $second }
home-two = دو کھلاڑی
home-three = تین کھلاڑی
home-four = چار کھلاڑی
home-versus = { $first } بمقابلہ { $second }
home-versus-3 = { $first } بمقابلہ { $second } بمقابلہ { $third }
home-just-now = ابھی ابھی

## How a finished game went for one player

home-won = جیت { $score }
home-lost = ہار { $score }
home-drew = برابر { $score }
home-won-left = جیت: مخالف چلے گئے
home-lost-away = ہار: دیر تک غائب
home-won-conceded = جیت: مخالف نے ہار مانی
home-lost-conceded = ہار: خود ہار مانی
home-unfinished = ادھورا رہا
home-left-won = بیچ میں چھوڑا · جیت
home-left-lost = بیچ میں چھوڑا · ہار
home-left-level = بیچ میں چھوڑا · کوئی نہیں جیتا
home-played-part = { $result } · کچھ حصہ کھیلا
home-with-hints = اشاروں کے ساتھ
home-with-undo = اَن ڈو کے ساتھ
home-with-handicap = رعایت کے ساتھ

## How a game went when both sides played on this device

home-drawn = برابر { $score }
home-winner =
    { $count ->
       *[other] { $names } کی جیت { $score }
    }
home-winner-conceded =
    { $count ->
       *[other] { $names } کی جیت: مخالف نے ہار مانی
    }

## A player's page

players-rename = نام بدلیں
players-remove = ہٹائیں
players-remove-title = { $name } کو ہٹا دیں؟
players-remove-why = ان کے { $money } اور نتیجوں کی فہرست ہمیشہ کے لیے مٹ جائے گی۔
players-play-craps = کریپس کھیلیں
players-level = سب ملا کر { $given } نقلی پیسے ملے تھے، یعنی حساب برابر۔
players-ahead = سب ملا کر { $given } نقلی پیسے ملے تھے، یعنی { $amount } کا فائدہ۔
players-behind = سب ملا کر { $given } نقلی پیسے ملے تھے، یعنی { $amount } کا نقصان۔
players-missing = ایسا کوئی کھلاڑی نہیں
players-missing-why = شاید انہیں ہٹا دیا گیا ہے۔
players-no-games = ابھی کوئی گیم پورا نہیں ہوا۔ جب { $link } تو ”مزید“ میں کسی سیٹ کے لیے یہ نام چنیں۔
players-start-link = گیم شروع کریں

## Installing, and playing offline

site-steps-phone = اگر Parlour انسٹال کرنا ہو تو Share دبائیں، پھر Add to Home Screen۔
site-steps-mac = اگر Parlour انسٹال کرنا ہو تو File چنیں، پھر Add to Dock۔
site-back-up-first = اپنے گیم ساتھ لے جانے کے لیے پہلے بیک اپ لیں۔
site-offer = اس ڈیوائس پر Parlour رکھیں؟
site-install = انسٹال
site-fetching = آف لائن کھیلنے کی تیاری ہو رہی ہے…
site-ready = آف لائن کھیلنے کے لیے تیار۔
site-stalled = آف لائن کھیلنے کے لیے ابھی تیار نہیں۔ Parlour پھر کوشش کرے گا۔
site-insecure = آف لائن کھیلنے یا انسٹال کرنے کے لیے Parlour کو https والے پتے پر کھولیں۔
site-unsupported = براؤزر کی یہ ونڈو Parlour کو آف لائن کھیلنے کے لیے نہیں رکھ سکتی۔

## Home: warnings that games could be lost

home-unsaved = یہاں Parlour کچھ محفوظ نہیں کر سکتا: براؤزر بھرا ہوا ہے، یا روک رہا ہے۔ آپ کھیل سکتے ہیں، مگر یہ صفحہ بند کرنے پر آپ کے گیم مٹ جائیں گے۔
home-private = یہ پرائیویٹ ونڈو لگتی ہے۔ اس کے بند ہوتے ہی آپ کے گیم مٹ جائیں گے۔
home-safari = اگر Parlour انسٹال نہ ہو اور آپ ایک ہفتہ اسے نہ کھولیں تو Safari آپ کے گیم مٹا دیتا ہے۔ { $steps } ایپ شروع میں خالی ہوگی، اس لیے یہاں بیک اپ لیں اور وہاں بحال کریں۔
home-ok = ٹھیک ہے

## Back up and restore

backup-title = بیک اپ اور بحالی
backup-keep = ایک کاپی رکھیں
backup-keep-why = آپ کے سب کھلاڑی، ان کے پیسے اور ان کے گیم ایک ہی فائل میں۔
backup-make = بیک اپ لیں
backup-writing = فائل بن رہی ہے…
backup-saved = اپنے ڈاؤن لوڈز میں { $file } دیکھیں۔
backup-last = پچھلا بیک اپ: { $when }
backup-bring = کاپی یہاں لائیں
backup-bring-why = کسی اور فون یا کسی اور Parlour سے۔ جو یہاں ہے وہ رہے گا۔
backup-restore = بحال کریں
backup-checking = ہر گیم چیک ہو رہا ہے…
backup-restored = بحال ہو گیا۔
backup-unchanged = کچھ نہیں بدلا۔
backup-play = چلیں، کھیلیں

## What a restore will do, or has done

backup-ask = یہ بیک اپ بحال کریں؟
backup-made = کب بنا: { $when }
backup-new-player = نیا کھلاڑی: { $name }
backup-renamed = (یہاں ایک اور کھلاڑی کا نام { $name } ہے)
backup-updated-player = اپ ڈیٹ: { $name }
backup-new-games = نئے گیم: { $count }
backup-updated-games = اپ ڈیٹ والے گیم: { $count }
backup-replaced = جن کی جگہ بیک اپ والے آئے: { $count }
backup-kept = جو یہاں جیسے تھے ویسے رہے: { $count }
backup-newer = یہاں کا کچھ کھیل بیک اپ سے نیا ہے۔ وہ ویسا ہی رہے گا۔
backup-all-here = اس بیک اپ کی ہر چیز یہاں پہلے سے موجود ہے۔
backup-conflict = دونوں کاپیوں میں آگے کھیلا گیا ہے۔ صرف ایک رکھی جا سکتی ہے۔
backup-here = یہاں
backup-there = بیک اپ میں
backup-moves =
    { $count ->
        [one] { $count } چال
       *[other] { $count } چالیں
    }
backup-use-theirs = بیک اپ والی لیں
backup-keep-ours = یہاں والی رکھیں

## Carrom's menu

menu-learn = کیرم سیکھیں
menu-how-to-play = کیسے کھیلیں
menu-practice = پریکٹس بورڈ
menu-open-record = ریکارڈ کھولیں
menu-play = کھیلیں
menu-continue = جاری رکھیں
menu-new-game = نیا گیم
menu-who = کون کھیلے گا؟
menu-computer = کمپیوٹر
menu-together = مل کر
menu-by-link = لنک سے
menu-level = کمپیوٹر کا لیول
menu-send-link = شروع کریں، پھر دوست کو لنک بھیجیں۔
menu-versus = { $first } بمقابلہ { $second }
menu-versus-three = { $first } بمقابلہ { $second } بمقابلہ { $third }
menu-a-friend = دوست
menu-friend = دوست { $number }
menu-head-start = رعایت
menu-nobody = نہیں
menu-head-start-for = رعایت: { $names }
menu-which = کون سا گیم؟
menu-our-rules = اپنے اصول

## The line above Play

menu-about-quick = تھوڑی تھوڑی گوٹیاں۔ پہلے گیم کے لیے اچھا۔
menu-about-family = ایک بورڈ، جیسے گھر میں کھیلتے ہیں۔
menu-about-tournament = 25 پوائنٹ تک، ICF کے اصول، بغیر اشاروں کے۔
menu-about-freestyle = کوئی بھی گوٹی ڈالیں۔ زیادہ پوائنٹ پر جیت۔
menu-about-disc-pool = رانی نہیں۔ اپنی سب گوٹیاں پہلے ڈالیں۔
menu-about-house = { $game } کے لیے آپ کے اپنے اصول۔
menu-see-all = سب دیکھیں
menu-see-them = دیکھیں
menu-see-changes = دیکھیں کیا بدلا
menu-change-count = تبدیلیاں: { $count }

## Lists of changed settings

menu-setting = { $label }: { $value }
menu-setting-of = { $label }: { $value } ({ $name })
menu-seats-mixed = سیٹیں: ملی جلی
menu-changes = کیا بدلا ہے
menu-changes-lead = ”ری سیٹ“ سے یہ تبدیلیاں ہٹ جائیں گی۔ نام اور محفوظ اصول رہیں گے۔
menu-reset = ری سیٹ
menu-keep = رہنے دیں
menu-conflict = یہ ایک ساتھ نہیں چلتے
menu-change-too = یہ بھی بدلیں
menu-these-stay = یہ نہیں بدلیں گے:

## More: seats

menu-tab-seats = سیٹیں
menu-tab-help = مدد
menu-tab-rules = اصول
menu-players = کھلاڑی
menu-two = دو
menu-three = تین
menu-four = چار، ٹیموں میں
menu-two-line = دونوں آمنے سامنے بیٹھتے ہیں۔
menu-four-line = پارٹنر آمنے سامنے بیٹھتے ہیں۔
menu-seat = سیٹ { $number }
menu-on-device = اس ڈیوائس پر
menu-the-computer = کمپیوٹر
menu-elsewhere = کہیں اور
menu-friend-by-link = دوست، لنک سے
menu-new-player = نیا کھلاڑی
menu-new-player-option = { menu-new-player }…
menu-breaker = بریک کس کا
menu-breaker-first = پہلا شاٹ ان کا ہوگا۔
menu-breaker-white = سفید گوٹیاں اور پہلی باری ان کی ہوگی۔
menu-toss = ٹاس کریں

## More: help

menu-guide = نشانہ گائیڈ
menu-guide-long = لمبی
menu-guide-off-line = صرف اسٹرائیکر کا راستہ نظر آتا ہے۔
menu-guide-on-line = دکھاتی ہے کہ گوٹی کہاں جائے گی۔
menu-coins = گوٹیاں
menu-team-coins = ٹیم کی گوٹیاں
menu-coins-all = سب
menu-coins-some = { $total } میں سے { $count }

## More: rules

menu-game = گیم
menu-boards = بورڈ
menu-points = جیت کے پوائنٹ
menu-points-most = سب سے زیادہ
menu-points-freestyle = کالی کے 10، سفید کے 20 اور رانی کے 50 پوائنٹ۔
menu-points-idle = اس سے 4 یا 8 بورڈ کے گیم میں فرق پڑتا ہے۔
menu-no-limit = کوئی نہیں
menu-minutes = { $count } منٹ
menu-cover = رانی کا کور
menu-cover-any = کوئی بھی پاکٹ
menu-cover-same = وہی پاکٹ
menu-cover-other = دوسری پاکٹ
menu-cover-any-line = رانی کے بعد والی گوٹی کسی بھی پاکٹ میں جا سکتی ہے۔

## Saved rules

menu-saved = محفوظ اصول
menu-save-hint = کوئی اصول بدلیں، پھر اپنے اصول کسی نام سے محفوظ کر سکتے ہیں۔
menu-unsaved = بدل گئے، ابھی محفوظ نہیں ہوئے۔
menu-save-rules = یہ اصول محفوظ کریں
menu-save-changes = تبدیلیاں محفوظ کریں
menu-rename = { $name } کا نام بدلیں
menu-rename-title = ان اصولوں کا نام بدلیں
menu-delete = { $name } کو مٹائیں
menu-delete-title = { $name } کو مٹا دیں؟
menu-delete-warning = یہ واپس نہیں ملیں گے۔ جو گیم شروع ہو چکے، ان کے اصول وہی رہیں گے۔
menu-name = اصولوں کا نام
menu-name-limits = زیادہ سے زیادہ { $letters } حرف۔ یہ براؤزر { $sets } طرح کے اصول رکھ سکتا ہے۔
menu-name-replaces = یہ محفوظ اصولوں کی جگہ لے لیں گے۔ دونوں رکھنے ہوں تو نیا نام لکھیں۔
menu-name-of-game = یہ ایک گیم کا نام ہے۔ کوئی اور چنیں۔
menu-name-taken = اس نام کے اصول پہلے سے ہیں۔ ان کی جگہ یہ رکھیں، یا نیا نام دیں۔
menu-replace = ان کی جگہ رکھیں
menu-too-many = صرف { $limit } طرح کے اصول رکھے جا سکتے ہیں۔ کوئی ایک مٹائیں، یا اسی کا نام استعمال کریں۔

## How to play

how-title = کیرم کیسے کھیلیں
how-colour = اپنے رنگ کی گوٹیاں ڈالیں
how-colour-text = ایک سائیڈ کی گوٹیاں سفید ہیں، دوسری کی کالی۔ پہلا شاٹ، یعنی بریک، سفید والوں کا ہوتا ہے۔ جو سائیڈ اپنی سب گوٹیاں پہلے ڈال لے، وہ بورڈ جیتتی ہے۔ ہر سائیڈ کی نو گوٹیاں ہوتی ہیں، ”جھٹ پٹ“ میں کم۔ چار کھلاڑی دو ٹیمیں بناتے ہیں، اور پارٹنر آمنے سامنے بیٹھتے ہیں۔
how-colour-picture = شروع میں گوٹیوں کا پھول، اور اس پر اسٹرائیکر کا نشانہ۔
how-place = اسٹرائیکر رکھیں
how-place-text = اسے اپنی دونوں لائنوں کے بیچ کہیں بھی رکھیں، یا ٹھیک لال دائرے پر۔ اسے گوٹی پر رکھنا منع ہے: وہاں یہ لال ہو جاتا ہے۔
how-place-picture = ایک اسٹرائیکر لائن پر، ایک لال دائرے پر، اور ایک گوٹی پر جس پر کراس لگا ہے۔
how-aim = نشانہ لیں اور ماریں
how-aim-text = تین لکیریں اسٹرائیکر کا راستہ دکھاتی ہیں، اور گائیڈ دکھاتی ہے کہ گوٹی کہاں جائے گی۔ اپنی گوٹی ڈالیں تو ایک اور شاٹ ملتا ہے۔ ورنہ باری چلی جاتی ہے۔
how-aim-picture = نشانے کی لکیریں ایک سفید گوٹی تک جاتی ہیں، اور وہاں سے ایک تیر پاکٹ تک۔
how-cover = رانی کو کور کریں
how-cover-text = اپنی ایک گوٹی ڈالنے کے بعد آپ لال رانی ڈال سکتے ہیں۔ اس کے فوراً بعد اپنی گوٹی ڈالیں، ورنہ رانی واپس آ جائے گی۔ آپ کی آخری گوٹی جانے سے پہلے کسی نہ کسی کو رانی کور کرنی ہوگی۔ ”جھٹ پٹ“ میں رانی آپ کی اگلی گوٹی کا انتظار کرتی ہے۔
how-cover-picture = رانی ایک پاکٹ کی سیدھ میں ہے، اور ایک سفید گوٹی دوسری پاکٹ کے پاس ہے۔
how-due = اسٹرائیکر اندر نہ جانے دیں
how-due-text = اسٹرائیکر اندر جائے تو ڈیو دینا پڑتا ہے: آپ کی ایک گوٹی بڑے دائرے میں واپس آ جاتی ہے۔ ”ٹورنامنٹ“ میں آپ کے مخالف چنتے ہیں کہ اسے کہاں رکھنا ہے۔
how-due-picture = ایک سفید گوٹی واپس آ رہی ہے۔ نقطے بتاتے ہیں کہ اسے کہاں رکھ سکتے ہیں۔
how-forwards = آگے کی طرف ماریں
how-forwards-text = ”فیملی“ کے اصولوں میں اپنے فریم کی طرف مارنا فاؤل ہے، اور خبردار کرنے کے لیے لکیریں لال ہو جاتی ہیں۔ اپنی لائن کے پیچھے کی گوٹی مارنی ہو تو پہلے اسٹرائیکر کو سامنے والے فریم سے ٹکرائیں۔
how-forwards-picture = نشانے کی ٹوٹی ہوئی لال لکیریں پیچھے، کھلاڑی کے اپنے فریم کی طرف جا رہی ہیں۔
how-controls = کنٹرول
how-mouse = ماؤس
how-wheel = پہیے سے نشانہ تھوڑا تھوڑا ہلتا ہے۔
how-touch = ٹچ
how-call-off = شاٹ کینسل کرنا ہو تو انگلی وہیں لے جائیں جہاں سے شروع کیا تھا۔
how-keys = کی بورڈ
how-careful = تسلی موڈ
how-careful-on = اسے ”سیٹنگز“ میں آن کریں۔
how-back = گیم پر واپس جائیں
how-play = ایک گیم کھیلیں
how-practice = پریکٹس بورڈ آزمائیں

## The board: its controls

board-name = کیرم بورڈ
board-slider = اسٹرائیکر کی جگہ
board-place = اسٹرائیکر رکھیں
board-flower-anticlockwise = پھول کو گھڑی کے الٹے رخ گھمائیں
board-flower-clockwise = پھول کو گھڑی کے رخ گھمائیں
board-nudge-left = نشانہ ذرا بائیں کریں
board-nudge-right = نشانہ ذرا دائیں کریں
board-power = زور
board-last-stroke = آپ کا پچھلا شاٹ
board-strike = ماریں
board-line-up = سیدھ ملائیں
board-skip = آگے
board-suggest = مشورہ لیں
board-put = یہاں رکھیں
board-add-white = سفید رکھیں
board-add-black = کالی رکھیں
board-add-queen = رانی رکھیں
board-foul-title = فاؤل کھیلنا ہے؟
board-foul-action = پھر بھی ماریں

## The board: notices

board-blocked = اسٹرائیکر گوٹی پر ہے۔ اسے سرکائیں۔
board-held = نشانہ لاک ہے۔ کھولنے کے لیے بورڈ پر کلک کریں۔
board-due-refused = ڈیو بڑے دائرے کے اندر رکھیں، بیچ کے دائرے اور ہر گوٹی سے ہٹ کر۔

## The board: settings

board-careful = تسلی موڈ: پہلے نشانہ لیں، پھر زور چنیں
board-mouse-pulls = ماؤس سے غلیل کی طرح پیچھے کھینچیں
board-always-moving = ڈیوائس پر حرکت کم رکھی ہو، تب بھی شاٹ چلتے دکھائیں

## The board: instructions

board-keys-strike = اسٹرائیکر A اور D سے رکھیں، نشانہ بائیں اور دائیں تیر سے لیں، زور اوپر اور نیچے تیر سے چنیں، اور Enter سے ماریں۔ تھوڑا تھوڑا ہلانے کے لیے Shift دبائے رکھیں۔
board-keys-due = تیر والے بٹنوں سے گوٹی ہلائیں، اور Enter سے رکھ دیں۔
board-keys-arrange = گوٹی N اور P سے چنیں، تیر والے بٹنوں سے ہلائیں، اور Delete سے ہٹائیں۔ تھوڑا تھوڑا ہلانے کے لیے Shift دبائے رکھیں۔
board-how-point = اسٹرائیکر کو اس کی لائن پر سرکائیں۔ ماؤس سے نشانہ لیں، زور کے لیے بٹن دبائے رکھیں، اور مارنے کے لیے چھوڑ دیں۔ کینسل کے لیے Escape دبائیں۔
board-how-pull = اسٹرائیکر کو اس کی لائن پر سرکائیں۔ کہیں سے بھی پیچھے کھینچیں، اور مارنے کے لیے چھوڑ دیں۔ باریک نشانے کے لیے انگلی آہستہ ہلائیں۔
board-how-careful = اسٹرائیکر رکھیں، بورڈ پر نشانے کی جگہ دبائیں، اور بٹنوں سے نشانہ ٹھیک کریں۔ پھر زور چنیں اور ماریں۔
board-how-due = گوٹی کو نقطوں والی جگہ پر لے جا کر رکھ دیں۔
board-how-arrange = گوٹیاں جہاں چاہیں سرکائیں۔ کسی کو ہٹانا ہو تو پاکٹ میں ڈال دیں۔
board-brief-point = نشانہ لیں، بٹن دبائے رکھیں، چھوڑ دیں۔
board-brief-pull = پیچھے کھینچیں اور چھوڑ دیں۔
board-brief-careful = نشانہ لیں، زور چنیں، ماریں۔
board-brief-keys = تیروں سے نشانہ اور زور چنیں۔ Enter سے ماریں۔

## The board: when a touch or a key plays no stroke

board-sign-pull = تھوڑا اور پیچھے کھینچیں، پھر چھوڑیں۔
board-sign-flick = پیچھے کھینچیں، پھر چھوڑیں۔ بیک شاٹ کے لیے کھینچ کر ذرا رکیں۔
board-sign-again = انگلی اٹھائیں، پھر دوبارہ کھینچیں۔
board-sign-hold = زور بڑھانے کے لیے زیادہ دیر دبائیں، پھر چھوڑیں۔
board-sign-power = پہلے کچھ زور چنیں۔
board-sign-slide = اسٹرائیکر کو اس کی لائن پر سرکائیں۔
board-sign-edge = یہ اسکرین کے کنارے کے بہت پاس تھا۔ ذرا اندر سے شروع کریں۔
board-sign-finger = ایک انگلی استعمال کریں۔
board-sign-cancelled = شاٹ کینسل ہو گیا۔
board-sign-wait = ابھی آپ کی باری نہیں۔
board-sign-hurry = رفتار بڑھ گئی۔
board-sign-no-stroke = ابھی کوئی شاٹ نہیں کھیلنا۔
board-sign-not-there = گوٹی وہاں نہیں رکھی جا سکتی۔
board-sign-no-piece = وہاں ہلانے کو کوئی گوٹی نہیں۔

## The board: while the keys aim

board-lined-up = سیدھ مل گئی۔ نشانہ ذرا ہلائیں، یا ماریں۔
board-offset =
    { $place ->
        [left-circle] اسٹرائیکر بائیں لال دائرے پر ہے۔
        [right-circle] اسٹرائیکر دائیں لال دائرے پر ہے۔
        [left] اسٹرائیکر بیچ سے { $mm } ملی میٹر بائیں ہے۔
        [right] اسٹرائیکر بیچ سے { $mm } ملی میٹر دائیں ہے۔
       *[middle] اسٹرائیکر بیچ میں ہے۔
    }
board-angle =
    { $side ->
        [left] نشانہ { $degrees } ڈگری بائیں ہے۔
        [right] نشانہ { $degrees } ڈگری دائیں ہے۔
       *[ahead] نشانہ بالکل سامنے ہے۔
    }
board-target =
    { $target ->
        [white] نشانے پر سفید گوٹی ہے۔
        [black] نشانے پر کالی گوٹی ہے۔
        [queen] نشانے پر رانی ہے۔
        [pocket] نشانے پر پاکٹ ہے۔
       *[frame] نشانے پر فریم ہے۔
    }
board-pots = ایک گوٹی پاکٹ کی سیدھ میں ہے۔
board-power-is = زور { $percent } فیصد۔

## The board: while the keys move a coin

board-holding =
    { $colour ->
        [white] ہاتھ میں سفید گوٹی ہے۔
        [black] ہاتھ میں کالی گوٹی ہے۔
       *[queen] ہاتھ میں رانی ہے۔
    }
board-holding-none = کوئی گوٹی نہیں چنی گئی۔
board-coin-at =
    { $quarter ->
        [left-up] گوٹی بیچ سے { $x } ملی میٹر بائیں اور { $y } ملی میٹر اوپر ہے۔
        [left-down] گوٹی بیچ سے { $x } ملی میٹر بائیں اور { $y } ملی میٹر نیچے ہے۔
        [right-down] گوٹی بیچ سے { $x } ملی میٹر دائیں اور { $y } ملی میٹر نیچے ہے۔
       *[right-up] گوٹی بیچ سے { $x } ملی میٹر دائیں اور { $y } ملی میٹر اوپر ہے۔
    }

## The game: whose turn it is, and the score

game-title = کیرم: { $rules }
game-cannot-open = یہ گیم نہیں کھل سکتا
game-bar = گیم
game-your-turn = آپ کی باری
game-computers-turn = کمپیوٹر کی باری
game-turn-of = { $name } کی باری
game-over = گیم ختم
game-board-over = بورڈ ختم
game-toss = ٹاس
game-spoken = { $heading }۔
game-past = { $points } سے زیادہ پر جیت
game-board-of = { $boards } میں سے بورڈ { $board }
game-extra-board = ایکسٹرا بورڈ
game-games = گیمز { $score }
game-last-round = آخری راؤنڈ
game-away = غائب

## The score, for a screen reader

game-score = اسکور
game-colour =
    { $colour ->
        [white] سفید
       *[black] کالی
    }
game-has-handicap = رعایت ملی ہے
game-pocketed = ڈالی گئیں: { $white } سفید، { $black } کالی۔
game-queen-covered = رانی کور ہو چکی ہے۔
game-queen-waits = رانی کو کور کا انتظار ہے۔
game-dues = باقی ڈیو: { $count }
game-points = پوائنٹ:

## The clocks, for a screen reader

game-clock = باقی سیکنڈ
game-clock-paused = گھڑی رکی ہوئی ہے
game-time-left = گیم کا باقی وقت
game-hurry = { $count } سیکنڈ باقی۔

## The line of news above the board

game-stroke-again = پچھلا شاٹ پھر دیکھیں
game-wait-seat = اس سیٹ پر کسی دوست کے آنے کا انتظار ہے۔
game-wait-join = { $name } کے آنے کا انتظار ہے۔
game-is-away = { $name } غائب ہیں۔
game-wait-minutes = { $count } منٹ رکیں، پھر آگے بڑھیں۔
game-see-friends = آگے بڑھنے کے لیے ”دوست“ کھولیں۔
game-hint-looking = اچھے شاٹ کی تلاش ہے…
game-hint-none = یہاں کوئی اشارہ نہیں ملا۔

## Problems

game-not-played = آپ کا شاٹ نہیں کھیلا گیا۔
game-not-confirmed = آپ کے شاٹ کی تصدیق نہیں ہوئی۔
game-no-log = تازہ فیصلے نہیں مل سکے۔
game-no-move = کمپیوٹر چال نہیں چل سکا۔
game-no-rack = بورڈ نہیں سج سکا۔
game-no-thinking = اس نے سوچنا بند کر دیا۔ اپنا کنکشن چیک کریں۔
game-no-worker = کمپیوٹر سوچنا شروع نہیں کر سکا۔ اپنا کنکشن چیک کریں۔
game-late-time = آپ کا وقت ختم ہو چکا تھا۔
game-late-ended = گیم ختم ہو چکا تھا۔
game-late-undo = اس سے پہلے اَن ڈو ہو گیا۔
game-late-move = دوسری اسکرین سے چال پہلے آ گئی۔
game-late-board = بورڈ بدل چکا ہے۔
game-changed = گیم بدل چکا ہے۔ اب بورڈ ایسا ہے۔

## The list of rulings

game-so-far = اب تک کا گیم
game-computer = کمپیوٹر
game-watching = آپ یہ گیم دیکھ رہے ہیں۔
game-rulings = فیصلے، سب سے نیا پہلے

## The game's buttons

game-undo = اَن ڈو
game-hint = اشارہ
game-watch-again = پھر دیکھیں
game-slowly = آہستہ
game-stop = روکیں
game-help = مدد
game-friends = دوست
game-settings = سیٹنگز
game-quit = ختم کریں
game-turn-to-me = میری طرف گھمائیں
game-turn-board = گھمائیں
game-board-turns = بورڈ ہر کھلاڑی کی طرف گھومے گا۔
game-board-still = بورڈ نہیں گھومے گا۔
game-gather = گوٹیاں سمیٹیں
game-replay = بورڈ دوبارہ کھیلیں
game-replay-ask = بورڈ دوبارہ کھیلیں؟
game-replay-text = سب گوٹیاں واپس بیچ میں آ جائیں گی، وہ بھی جو ڈالی جا چکی ہیں۔
game-replay-yes = دوبارہ کھیلیں

## Undo, once a game or a board has ended

game-unconcede-ask = مانی ہوئی ہار واپس لیں؟
game-resume-ask = یہ گیم جاری رکھیں؟
game-resume-text = گیم وہیں سے چلے گا جہاں رکا تھا۔ کوئی شاٹ واپس نہیں لیا جائے گا۔
game-resume-yes = جاری رکھیں
game-reopen-ask = ختم ہو چکا بورڈ پھر کھولیں؟
game-reopen-text = آپ کا پچھلا شاٹ واپس لے لیا جائے گا۔ بورڈ کا نتیجہ اور اس کے بعد کا سب کچھ بھی مٹ جائے گا۔
game-reopen-yes = پھر کھولیں

## Help and settings

game-show-me = کر کے دکھائیں
game-help-flower = بریک سے پہلے گول تیروں سے پھول گھومتا ہے۔
game-how-to-play = کیسے کھیلیں
game-buttons = بٹن
game-aim-guide = نشانہ گائیڈ
game-aim-guide-for = { $name } کی نشانہ گائیڈ
game-turning = بورڈ ہر کھلاڑی کی طرف گھمائیں
game-fast = کمپیوٹر جلدی کھیلے
game-mute = آواز بند
game-review = جائزہ
game-save-record = ریکارڈ رکھیں

## Quitting

game-quit-ask = یہ گیم ختم کریں؟
game-quit-text = ختم کرنے پر کوئی نتیجہ نہیں نکلے گا۔ ہار ماننے پر دوسری سائیڈ جیت جائے گی۔
game-quit-shared = ہار ماننے پر دوسری سائیڈ جیت جائے گی۔ باقی لوگ آپ کے بغیر کھیلتے رہیں، اس کے لیے ”دوست“ میں جا کر اپنی سیٹ کسی کو دے دیں۔
game-quit-keep = گیم بعد کے لیے رکھنا ہو تو ”{ $back }“ دبائیں۔
game-keep-playing = کھیلتے رہیں
game-concede = ہار مانیں
game-concede-for = { $names } کی طرف سے ہار مانیں
game-abandon = بغیر نتیجے کے ختم کریں

## The score sheet

sheet-title = اسکور شیٹ
sheet-game = گیم { $number }
sheet-board = بورڈ
sheet-total = ٹوٹل
sheet-broke = بریک کیا، اور سفید سے کھیلا
sheet-queen = رانی کور کی

## The result card

ending-result = نتیجہ
ending-you-win =
    { $prize ->
        [board] آپ نے بورڈ جیت لیا!
        [game] آپ نے گیم جیت لیا!
       *[match] آپ کی جیت!
    }
ending-board =
    { $count ->
       *[other] { $names } نے بورڈ جیتا
    }
ending-game =
    { $count ->
       *[other] { $names } نے گیم جیتا
    }
ending-match =
    { $count ->
       *[other] { $names } کی جیت
    }
ending-none = کوئی نتیجہ نہیں
ending-draw = مقابلہ برابر
ending-points = پوائنٹ: { $score }
ending-games = گیمز: { $score }
ending-on-time = وقت ختم ہو گیا، اس لیے جو آگے تھا وہ جیتا۔
ending-early = گیم بیچ میں ختم کر دیا گیا۔
ending-you-conceded = آپ نے ہار مان لی۔
ending-conceded =
    { $count ->
       *[other] { $names } نے ہار مان لی۔
    }
ending-claimed =
    { $count ->
       *[other] { $names } نے گیم چھوڑ دیا، اور مخالف نے جیت اپنے نام کر لی۔
    }
ending-help = جو مدد ملی
ending-hints = اشارے: { $count }
ending-undos = اَن ڈو: { $count }
ending-handicap = رعایت
ending-waiting = { $name } کا انتظار ہے…
ending-next-board = اگلا بورڈ
ending-next-game = اگلا گیم
ending-rematch = پھر مقابلہ
ending-to-rematch = نئے مقابلے پر جائیں
ending-no-rematch = نیا مقابلہ کھیلا ہی نہیں گیا۔
ending-harder = ذرا مشکل: { $level }
ending-easier = ذرا آسان: { $level }

## Pieces

piece-striker = اسٹرائیکر
piece-queen = رانی
piece-count =
    { $count ->
        [2] دو
        [3] تین
        [4] چار
        [5] پانچ
        [6] چھ
        [7] سات
        [8] آٹھ
        [9] نو
       *[other] { $count }
    }
piece-whites =
    { $count ->
        [one] ایک سفید گوٹی
       *[other] { piece-count } سفید گوٹیاں
    }
piece-blacks =
    { $count ->
        [one] ایک کالی گوٹی
       *[other] { piece-count } کالی گوٹیاں
    }
piece-last =
    { $colour ->
        [white] آخری سفید گوٹی
       *[black] آخری کالی گوٹی
    }

## A ruling's first sentence: what a stroke did

ruling-in =
    { $what ->
        [none] کچھ اندر نہیں گیا۔
        [striker] { $pieces } اندر گیا۔
        [queen] { $pieces } اندر گئی۔
        [coin] { $pieces } اندر گئی۔
       *[several] { $pieces } اندر گئیں۔
    }
ruling-back-shot =
    { $what ->
        [none] بیک شاٹ فاؤل ہے۔
        [striker] { $pieces } بیک شاٹ سے اندر گیا، جو فاؤل ہے۔
        [queen] { $pieces } بیک شاٹ سے اندر گئی، جو فاؤل ہے۔
        [coin] { $pieces } بیک شاٹ سے اندر گئی، جو فاؤل ہے۔
       *[several] { $pieces } بیک شاٹ سے اندر گئیں، جو فاؤل ہے۔
    }
ruling-direct-hit =
    { $what ->
        [none] لائن کے پیچھے سیدھی ہٹ فاؤل ہے۔
        [striker] { $pieces } لائن کے پیچھے سیدھی ہٹ سے اندر گیا، جو فاؤل ہے۔
        [queen] { $pieces } لائن کے پیچھے سیدھی ہٹ سے اندر گئی، جو فاؤل ہے۔
        [coin] { $pieces } لائن کے پیچھے سیدھی ہٹ سے اندر گئی، جو فاؤل ہے۔
       *[several] { $pieces } لائن کے پیچھے سیدھی ہٹ سے اندر گئیں، جو فاؤل ہے۔
    }
ruling-wrong-pocket =
    { $what ->
        [queen] { $pieces } اندر گئی، مگر اس پاکٹ سے رانی کور نہیں ہوتی۔
        [coin] { $pieces } اندر گئی، مگر اس پاکٹ سے رانی کور نہیں ہوتی۔
       *[several] { $pieces } اندر گئیں، مگر اس پاکٹ سے رانی کور نہیں ہوتی۔
    }
ruling-before-white =
    { $what ->
        [queen] { $pieces } اندر گئی، مگر اس سے پہلے کوئی سفید گوٹی اندر نہیں تھی۔
       *[several] { $pieces } اندر گئیں، مگر اس سے پہلے کوئی سفید گوٹی اندر نہیں تھی۔
    }
ruling-before-black =
    { $what ->
        [queen] { $pieces } اندر گئی، مگر اس سے پہلے کوئی کالی گوٹی اندر نہیں تھی۔
       *[several] { $pieces } اندر گئیں، مگر اس سے پہلے کوئی کالی گوٹی اندر نہیں تھی۔
    }
ruling-while-owing =
    { $what ->
        [queen] { $pieces } اندر گئی، مگر ابھی ڈیو باقی تھا۔
       *[several] { $pieces } اندر گئیں، مگر ابھی ڈیو باقی تھا۔
    }
ruling-no-white =
    { $what ->
        [coin] { $pieces } اندر گئی، مگر کوئی سفید نہیں گئی۔
       *[several] { $pieces } اندر گئیں، مگر کوئی سفید نہیں گئی۔
    }
ruling-no-black =
    { $what ->
        [coin] { $pieces } اندر گئی، مگر کوئی کالی نہیں گئی۔
       *[several] { $pieces } اندر گئیں، مگر کوئی کالی نہیں گئی۔
    }
ruling-no-cover =
    { $what ->
        [none] کچھ اندر نہیں گیا، اس لیے کور نہیں ہوا۔
        [striker] { $pieces } اندر گیا، اس لیے کور نہیں ہوا۔
        [coin] { $pieces } اندر گئی، اس لیے کور نہیں ہوا۔
       *[several] { $pieces } اندر گئیں، اس لیے کور نہیں ہوا۔
    }
ruling-no-touch = اسٹرائیکر کسی گوٹی کو نہیں لگا۔
ruling-three-tries = تینوں بار اسٹرائیکر کسی گوٹی کو نہیں لگا۔
ruling-before-break = بریک ہونے سے پہلے اسٹرائیکر اندر چلا گیا۔
ruling-last-early =
    { $colour ->
        [white] آخری سفید گوٹی رانی سے پہلے اندر گئی۔
       *[black] آخری کالی گوٹی رانی سے پہلے اندر گئی۔
    }

## What follows from a stroke, when play goes on

ruling-back =
    { $what ->
        [several] { $pieces } بورڈ پر واپس آئیں گی۔
       *[coin] { $pieces } بورڈ پر واپس آئے گی۔
    }
ruling-pays =
    { $what ->
        [several] پچھلے ڈیو کے بدلے { $pieces } واپس آئیں گی۔
       *[coin] پچھلے ڈیو کے بدلے { $pieces } واپس آئے گی۔
    }
ruling-it-back = وہ گوٹی واپس آئے گی۔
ruling-owed =
    { $count ->
        [one] ایک ڈیو دینا باقی ہے۔
       *[other] { piece-count } ڈیو دینے باقی ہیں۔
    }
ruling-covered = رانی کور ہو گئی۔
ruling-queen-waits = رانی کو کور کا انتظار ہے۔
ruling-next-covers =
    { $colour ->
        [white] اگلی سفید گوٹی سے رانی کور ہوگی۔
       *[black] اگلی کالی گوٹی سے رانی کور ہوگی۔
    }
ruling-next-same =
    { $colour ->
        [white] اگلی سفید گوٹی اسی پاکٹ میں جائے تو رانی کور ہوگی۔
       *[black] اگلی کالی گوٹی اسی پاکٹ میں جائے تو رانی کور ہوگی۔
    }
ruling-next-other =
    { $colour ->
        [white] اگلی سفید گوٹی کسی دوسری پاکٹ میں جائے تو رانی کور ہوگی۔
       *[black] اگلی کالی گوٹی کسی دوسری پاکٹ میں جائے تو رانی کور ہوگی۔
    }
ruling-cover-next = اگلے شاٹ میں رانی کور کریں۔
ruling-must-cover =
    { $who ->
        [you] آپ کو اگلے شاٹ میں رانی کور کرنی ہوگی۔
       *[other] { $name } کو اگلے شاٹ میں رانی کور کرنی ہوگی۔
    }
ruling-must-same =
    { $who ->
        [you] آپ کو اگلے شاٹ میں اسی پاکٹ میں رانی کور کرنی ہوگی۔
       *[other] { $name } کو اگلے شاٹ میں اسی پاکٹ میں رانی کور کرنی ہوگی۔
    }
ruling-must-other =
    { $who ->
        [you] آپ کو اگلے شاٹ میں کسی دوسری پاکٹ میں رانی کور کرنی ہوگی۔
       *[other] { $name } کو اگلے شاٹ میں کسی دوسری پاکٹ میں رانی کور کرنی ہوگی۔
    }
ruling-second-try =
    { $who ->
        [you] آپ کے پاس دوسرا موقع ہے۔
       *[other] { $name } کے پاس دوسرا موقع ہے۔
    }
ruling-one-try =
    { $who ->
        [you] آپ کے پاس ایک موقع اور ہے۔
       *[other] { $name } کے پاس ایک موقع اور ہے۔
    }
ruling-two-tries =
    { $who ->
        [you] آپ کے پاس دو موقعے اور ہیں۔
       *[other] { $name } کے پاس دو موقعے اور ہیں۔
    }
ruling-plays-on =
    { $who ->
        [you] آپ کی باری جاری ہے۔
       *[other] { $name } کی باری جاری ہے۔
    }
ruling-turn-ends =
    { $who ->
        [you] آپ کی باری ختم۔
       *[other] { $name } کی باری ختم۔
    }
ruling-turn-passes = اب اگلے کھلاڑی کی باری ہے۔

## What follows from a stroke that ends a board

ruling-last =
    { $colour ->
        [white] یہ آخری سفید گوٹی تھی۔
       *[black] یہ آخری کالی گوٹی تھی۔
    }
ruling-last-covers = اس سے رانی کور ہو گئی۔
ruling-last-loses =
    { $colour ->
        [white] رانی سے پہلے آخری سفید گوٹی ڈالنے پر بورڈ ہار جاتے ہیں۔
       *[black] رانی سے پہلے آخری کالی گوٹی ڈالنے پر بورڈ ہار جاتے ہیں۔
    }
ruling-queen-first =
    { $colour ->
        [white] آخری سفید گوٹی سے پہلے رانی ڈالنا ضروری ہے۔
       *[black] آخری کالی گوٹی سے پہلے رانی ڈالنا ضروری ہے۔
    }
ruling-last-gives =
    { $colour ->
        [white] آخری سفید گوٹی جانے سے دوسری سائیڈ بورڈ جیت گئی۔
       *[black] آخری کالی گوٹی جانے سے دوسری سائیڈ بورڈ جیت گئی۔
    }
ruling-striker-point = اسٹرائیکر جانے سے جیتنے والوں کو ایک پوائنٹ اور ملا۔
ruling-both = یہ دونوں رنگوں کی آخری گوٹیاں تھیں۔
ruling-both-win = دونوں آخری گوٹیاں ایک شاٹ میں ڈالنے پر بورڈ جیت جاتے ہیں۔
ruling-both-lose = دونوں آخری گوٹیوں کے ساتھ اسٹرائیکر ڈالنے پر بورڈ ہار جاتے ہیں۔
ruling-past-half = آدھے سے زیادہ پوائنٹ ہو گئے۔
ruling-out-of-reach = جو آگے ہے، اب کوئی اس کے برابر نہیں آ سکتا۔
ruling-empty = بورڈ خالی ہے۔
ruling-level = اسکور برابر ہے۔

## How a board's points add up

ruling-for-whites =
    { $count ->
        [one] بچی ہوئی سفید گوٹی کا { $count }
       *[other] بچی ہوئی سفید گوٹیوں کے { $count }
    }
ruling-for-blacks =
    { $count ->
        [one] بچی ہوئی کالی گوٹی کا { $count }
       *[other] بچی ہوئی کالی گوٹیوں کے { $count }
    }
ruling-for-queen =
    { $count ->
        [one] رانی کا { $count }
       *[other] رانی کے { $count }
    }
ruling-for-striker = اسٹرائیکر کا 1
ruling-points = بورڈ کے پوائنٹ: { $parts }۔
ruling-points-most = بورڈ کے پوائنٹ: { $parts }، مگر { $most } سے زیادہ نہیں مل سکتے۔
ruling-points-past = بورڈ کے پوائنٹ: { $parts }۔ اسکور پہلے ہی { $score } سے زیادہ ہو تو رانی کے پوائنٹ نہیں ملتے۔
ruling-uncovered = رانی کور نہیں ہوئی، اس لیے اس کے پوائنٹ کسی کو نہیں ملے۔

## Other events

event-toss =
    { $who ->
        [you] آپ نے ٹاس جیتا۔
       *[other] { $name } نے ٹاس جیتا۔
    }
event-break =
    { $who ->
        [you] بریک آپ کا ہے۔
       *[other] بریک { $name } کا ہے۔
    }
event-break-extra =
    { $who ->
        [you] اسکور برابر ہے: ایکسٹرا بورڈ میں بریک آپ کا ہے۔
       *[other] اسکور برابر ہے: ایکسٹرا بورڈ میں بریک { $name } کا ہے۔
    }
event-break-board =
    { $who ->
        [you] بورڈ { $board }: بریک آپ کا ہے، اور سفید گوٹیاں بھی۔
       *[other] بورڈ { $board }: بریک { $name } کا ہے، اور سفید گوٹیاں بھی۔
    }
event-put-white =
    { $who ->
        [you] آپ نے ایک سفید گوٹی بورڈ پر واپس رکھی۔
       *[other] { $name } نے ایک سفید گوٹی بورڈ پر واپس رکھی۔
    }
event-put-black =
    { $who ->
        [you] آپ نے ایک کالی گوٹی بورڈ پر واپس رکھی۔
       *[other] { $name } نے ایک کالی گوٹی بورڈ پر واپس رکھی۔
    }
event-timed-out =
    { $who ->
        [you] آپ کا وقت ختم ہو گیا۔
       *[other] { $name } کا وقت ختم ہو گیا۔
    }
event-guide-on =
    { $who ->
        [you] آپ نے نشانہ گائیڈ آن کی۔
       *[other] { $name } نے نشانہ گائیڈ آن کی۔
    }
event-guide-off =
    { $who ->
        [you] آپ نے نشانہ گائیڈ آف کی۔
       *[other] { $name } نے نشانہ گائیڈ آف کی۔
    }
event-blocked-gather = گوٹیوں نے اسٹرائیکر رکھنے کی جگہ نہیں چھوڑی، اس لیے انہیں واپس بیچ میں رکھنا ہوگا۔
event-blocked-replay = گوٹیوں نے اسٹرائیکر رکھنے کی جگہ نہیں چھوڑی، اس لیے بورڈ دوبارہ کھیلنا ہوگا۔
event-stuck-gather = { $turns } باریوں سے کوئی گوٹی اندر نہیں گئی، اس لیے بچی ہوئی گوٹیاں واپس بیچ میں رکھی جا سکتی ہیں۔
event-stuck-replay = { $turns } باریوں سے کوئی گوٹی اندر نہیں گئی، اس لیے بورڈ دوبارہ کھیلا جا سکتا ہے۔
event-gathered = بچی ہوئی گوٹیاں واپس بیچ میں آ گئیں۔
event-replayed =
    { $who ->
        [you] آپ نے سب گوٹیاں بیچ میں رکھوا کر بورڈ دوبارہ شروع کرایا۔
       *[other] { $name } نے سب گوٹیاں بیچ میں رکھوا کر بورڈ دوبارہ شروع کرایا۔
    }
event-white-slam =
    { $who ->
        [you] وائٹ سلیم: آپ نے پہلی ہی باری میں نو کی نو گوٹیاں اور رانی ڈال دی۔
       *[other] وائٹ سلیم: { $name } نے پہلی ہی باری میں نو کی نو گوٹیاں اور رانی ڈال دی۔
    }
event-black-slam =
    { $who ->
        [you] بلیک سلیم: آپ نے کالی سائیڈ کی پہلی ہی باری میں سب بچی ہوئی کالی گوٹیاں ڈال دیں۔
       *[other] بلیک سلیم: { $name } نے کالی سائیڈ کی پہلی ہی باری میں سب بچی ہوئی کالی گوٹیاں ڈال دیں۔
    }
event-sweep =
    { $who ->
        [you] کلین سویپ: آپ نے { piece-count } گوٹیوں کا بورڈ ایک ہی باری میں ختم کر دیا۔
       *[other] کلین سویپ: { $name } نے { piece-count } گوٹیوں کا بورڈ ایک ہی باری میں ختم کر دیا۔
    }
event-time-up = وقت ختم، اس لیے جو آگے ہے وہ جیتا۔
event-last-round = وقت ختم: یہ راؤنڈ پورا ہوگا، پھر جو آگے ہوگا وہ جیتے گا۔
event-extra-round = اسکور برابر ہے، اس لیے ایک راؤنڈ اور ہوگا۔
event-round-over = آخری راؤنڈ ختم۔ بورڈ جیسا ہے، اسی پر پوائنٹ گنے جائیں گے۔
event-undo = شاٹ واپس لے لیا گیا۔
event-undo-concession = مانی ہوئی ہار واپس لے لی گئی۔
event-undo-ending = گیم پھر سے جاری ہے۔
event-concede =
    { $who ->
        [you] آپ نے ہار مان لی۔
       *[other] { $name } نے ہار مان لی۔
    }
event-claimed =
    { $who ->
        [you] آپ نے گیم چھوڑ دیا، اور مخالف نے جیت اپنے نام کر لی۔
       *[other] { $name } نے گیم چھوڑ دیا، اور مخالف نے جیت اپنے نام کر لی۔
    }
event-abandoned = گیم بغیر نتیجے کے ختم کر دیا گیا۔
event-finished = بورڈ پورا ہو گیا۔
event-drawn = بورڈ برابر رہا: دونوں کا اسکور { $score } ہے۔
event-drawn-three = بورڈ برابر رہا: دو یا زیادہ کھلاڑیوں کا اسکور { $score } ہے۔
event-match =
    { $who ->
       *[others] { $names } نے { $lost } کے مقابلے میں { $won } گیم سے میچ جیتا۔
    }
event-game =
    { $who ->
       *[others] { $names } نے { $lost } کے مقابلے میں { $won } پوائنٹ سے گیم جیتا۔
    }
event-board =
    { $who ->
       *[others] { $names } نے { $lost } کے مقابلے میں { $won } پوائنٹ سے بورڈ جیتا۔
    }
event-board-three =
    { $who ->
       *[others] { $names } نے { $lost } اور { $third } کے مقابلے میں { $won } پوائنٹ سے بورڈ جیتا۔
    }
event-board-points =
    { $who ->
       *[others]
            { $won ->
                [one] { $names } نے بورڈ جیتا، اور { $won } پوائنٹ ملا۔
               *[other] { $names } نے بورڈ جیتا، اور { $won } پوائنٹ ملے۔
            }
    }
event-uncovered = بغیر کور کی رانی کے پوائنٹ کسی کو نہیں ملتے۔

## Headlines

headline-no-touch = گوٹی کو نہیں لگا۔ پھر ماریں۔
headline-three-tries = تینوں بار گوٹی کو نہیں لگا۔
headline-back-shot = فاؤل: بیک شاٹ۔
headline-direct-hit = فاؤل: لائن کے پیچھے سیدھی ہٹ۔
headline-too-soon = ابھی نہیں! رانی واپس آئے گی۔
headline-owing = ڈیو باقی ہے۔ رانی واپس آئے گی۔
headline-covered = رانی کور ہو گئی!
headline-no-cover = کور نہیں ہوا۔ رانی واپس آئے گی۔
headline-wrong-pocket = غلط پاکٹ۔ رانی واپس آئے گی۔
headline-both-back = غلط پاکٹ۔ دونوں واپس آئیں گی۔
headline-queen-first = پہلے رانی! گوٹی واپس آئے گی۔
headline-second-try = نہیں گئی۔ ایک موقع اور!
headline-last-coin = آخری گوٹی اندر!
headline-last-early = رانی سے پہلے آخری گوٹی چلی گئی!
headline-their-last =
    { $colour ->
        [white] یہ آخری سفید گوٹی تھی۔
       *[black] یہ آخری کالی گوٹی تھی۔
    }
headline-both = دونوں آخری گوٹیاں اندر!
headline-both-striker = دونوں آخری گوٹیاں، اور اسٹرائیکر۔
headline-past-half = آدھے سے زیادہ پوائنٹ!
headline-out-of-reach = اب کوئی برابر نہیں آ سکتا۔
headline-cover = رانی اندر! اب کور کریں۔
headline-cover-same = رانی کور کریں: اسی پاکٹ میں!
headline-cover-other = رانی کور کریں: دوسری پاکٹ میں!
headline-next-covers =
    { $colour ->
        [white] رانی اندر! اگلی سفید سے کور ہوگی۔
       *[black] رانی اندر! اگلی کالی سے کور ہوگی۔
    }
headline-striker = اسٹرائیکر اندر چلا گیا۔
headline-striker-coins =
    { $count ->
        [one] اسٹرائیکر اندر۔ ایک گوٹی واپس۔
       *[other] اسٹرائیکر اندر۔ { $count } گوٹیاں واپس۔
    }
headline-striker-queen = اسٹرائیکر اندر۔ رانی واپس۔
headline-striker-owed = اسٹرائیکر اندر۔ ایک ڈیو باقی۔
headline-last-back =
    { $colour ->
        [white] آخری سفید گوٹی واپس آئے گی۔
       *[black] آخری کالی گوٹی واپس آئے گی۔
    }
headline-pays = اندر گئی، مگر ڈیو میں واپس۔
headline-nothing = کچھ اندر نہیں گیا۔
headline-only-whites =
    { $count ->
        [one] صرف ایک سفید گوٹی اندر گئی۔
       *[other] صرف { piece-count } سفید گوٹیاں اندر گئیں۔
    }
headline-only-blacks =
    { $count ->
        [one] صرف ایک کالی گوٹی اندر گئی۔
       *[other] صرف { piece-count } کالی گوٹیاں اندر گئیں۔
    }
headline-count =
    { $count ->
        [2] دو
        [3] تین
        [4] چار
        [5] پانچ
        [6] چھ
        [7] سات
        [8] آٹھ
        [9] نو
       *[other] { $count }
    }
headline-whites =
    { $count ->
        [one] ایک سفید گوٹی اندر!
       *[other] { headline-count } سفید گوٹیاں اندر!
    }
headline-blacks =
    { $count ->
        [one] ایک کالی گوٹی اندر!
       *[other] { headline-count } کالی گوٹیاں اندر!
    }
headline-coins = { headline-count } گوٹیاں اندر!
headline-placed =
    { $colour ->
        [white] ایک سفید گوٹی بورڈ پر واپس۔
       *[black] ایک کالی گوٹی بورڈ پر واپس۔
    }
headline-timed-out = شاٹ کا وقت نکل گیا۔
headline-guide-on = نشانہ گائیڈ آن ہے۔
headline-guide-off = نشانہ گائیڈ آف ہے۔
headline-blocked = اسٹرائیکر کے لیے جگہ نہیں۔
headline-stuck = بورڈ پھنس گیا ہے۔
headline-gathered = گوٹیاں واپس بیچ میں۔
headline-replayed = بورڈ دوبارہ شروع۔
headline-slam = { $slam }!
headline-time-up = وقت ختم!
headline-last-round = وقت ختم! آخری راؤنڈ۔
headline-level = برابر! ایک راؤنڈ اور۔
headline-round-over = آخری راؤنڈ ختم۔
headline-left =
    { $who ->
        [you] آپ نے گیم چھوڑ دیا۔
       *[other] { $name } نے گیم چھوڑ دیا۔
    }
headline-abandoned = بغیر نتیجے کے ختم۔
headline-drawn = بورڈ برابر رہا۔
headline-board =
    { $who ->
       *[others] { $names } نے بورڈ جیتا!
    }
headline-game =
    { $who ->
       *[others] { $names } نے گیم جیتا!
    }
headline-match =
    { $who ->
       *[others] { $names } نے میچ جیتا!
    }

## Slams

slam-white = وائٹ سلیم
slam-black = بلیک سلیم
slam-sweep = کلین سویپ

## Hints and warnings

hint-try = یہ آزمائیں۔
hint-rebound = اسٹرائیکر کو فریم سے ٹکرائیں۔
hint-double = گوٹی فریم سے ٹکرائیں۔
hint-combination = گوٹی سے گوٹی ماریں۔
hint-scatter = گوٹیوں کے ڈھیر میں ماریں۔
hint-chance = چانس: { $chance }۔
hint-percent = { $percent }%
hint-under = 1 فیصد سے کم
hint-over = 99 فیصد سے زیادہ
hint-direct-hit = اپنی لائن کے پیچھے سیدھی ہٹ فاؤل ہے: پہلے فریم سے ٹکرائیں۔
hint-back-shot = بیک شاٹ فاؤل ہے: ایک گوٹی واپس آئے گی اور باری جائے گی۔
hint-back-shot-practice = بیک شاٹ فاؤل ہے: ایک گوٹی واپس آئے گی۔

## The names of the rule sets

rules-quick = جھٹ پٹ
rules-family = فیملی
rules-tournament = ٹورنامنٹ
rules-freestyle = فری اسٹائل
rules-disc-pool = ڈسک پول

## House rules and handicaps

rule-points-label = { $points } پوائنٹ
rule-points-queen = جو پہلے { $points } پوائنٹ بنائے، وہ جیتے گا۔ رانی کے { $queen } پوائنٹ ہیں، جب تک آپ کا اسکور { $below } سے کم ہو۔
rule-points = جو پہلے { $count } پوائنٹ بنائے، وہ جیتے گا۔
rule-queen-worth =
    { $count ->
        [one] رانی کا { $count } پوائنٹ ہے۔
       *[other] رانی کے { $count } پوائنٹ ہیں۔
    }
rule-queen-until = جس سائیڈ کے { $points } یا زیادہ پوائنٹ ہوں، اسے رانی کے پوائنٹ نہیں ملتے۔
rule-no-queen = اس میں رانی نہیں ہوتی۔
rule-boards-label = { $count } بورڈ
rule-boards =
    { $count ->
        [one] ایک ہی بورڈ سے گیم کا فیصلہ ہوگا۔
       *[other] { $count } بورڈ کے بعد جو آگے ہو، وہ جیتے گا۔
    }
rule-time-label = وقت کی حد
rule-time = وقت ختم ہو تو راؤنڈ پورا کریں۔ پھر جو آگے ہو، وہ جیتے گا۔
rule-time-off = گیم جتنی دیر چاہے چلے۔
rule-minutes = { $count } منٹ کے بعد راؤنڈ پورا کیا جائے گا، پھر جو آگے ہو وہ جیتے گا۔
rule-bounce-label = سیدھی ہٹ منع
rule-bounce = اپنی لائن کے پیچھے کی گوٹی مارنی ہو تو پہلے اسٹرائیکر کو فریم سے ٹکرائیں۔
rule-bounce-off = اپنی لائن کے پیچھے کی گوٹی مارنے کے لیے فریم سے ٹکرانا ضروری نہیں۔
rule-same-label = وہی پاکٹ
rule-same = کور اسی پاکٹ میں ڈالیں جس میں رانی گئی تھی۔
rule-other-label = دوسری پاکٹ
rule-other = کور رانی والی پاکٹ کے بجائے کسی دوسری پاکٹ میں ڈالیں۔
rule-six-label = چھ گوٹیاں
rule-coins = ہر رنگ کی { $count } گوٹیاں ہیں۔
rule-coins-off = گیم میں اتنی ہی گوٹیاں ہیں جتنی عام طور پر ہوتی ہیں۔
rule-three-label = تین کھلاڑی
rule-three = تین کھلاڑی، ہر ایک کے اپنے پوائنٹ۔
rule-back-label = بیک شاٹ
rule-back = پیچھے کی طرف مارنے کی اجازت ہے۔
rule-back-off = بیک شاٹ فاؤل ہے۔
rule-fewer-label = کم گوٹیاں
rule-fewer = شروع سے ہی کم گوٹیاں ڈالنی ہوں گی۔
rule-fewer-off = سب گوٹیوں سے شروع کریں۔
rule-fewer-for =
    { $who ->
       *[others] شروع میں { $names } کی صرف { $count } گوٹیاں ہوں گی۔
    }
rule-guide-label = لمبی گائیڈ
rule-guide = نشانہ گائیڈ زیادہ ٹکریں دکھاتی ہے۔
rule-guide-for =
    { $who ->
        [you] آپ کی نشانہ گائیڈ لمبی ہے۔
       *[other] { $name } کی نشانہ گائیڈ لمبی ہے۔
    }
rule-try-label = دوسرا موقع
rule-try = کچھ اندر نہ جائے تو پھر ماریں، ہر باری میں ایک بار۔
rule-try-off = گوٹی نہ جائے تو باری ختم۔
rule-try-for =
    { $who ->
        [you] کچھ اندر نہ جائے تو آپ کو دوسرا موقع ملے گا، ہر باری میں ایک بار۔
       *[other] کچھ اندر نہ جائے تو { $name } کو دوسرا موقع ملے گا، ہر باری میں ایک بار۔
    }
rule-match-label = بیسٹ آف تھری
rule-match = جو پہلے دو گیم جیت لے، میچ اسی کا۔
rule-match-off = ایک ہی گیم سے جیت کا فیصلہ ہوگا۔
rule-match-is = میچ کے لیے تین میں سے دو گیم جیتنے ہیں۔
rule-clock-label = { $seconds } سیکنڈ کی گھڑی
rule-clock = شاٹ میں اس سے زیادہ دیر لگانا فاؤل ہے۔
rule-clock-off = شاٹ میں جتنی دیر چاہیں لگائیں۔
rule-seconds = ہر شاٹ { $count } سیکنڈ کے اندر کھیلنا ہوگا۔
rule-hints-label = اشارے
rule-hints = ہر کھلاڑی اچھا شاٹ دکھانے کو کہہ سکتا ہے۔
rule-hints-off = کوئی اشارہ نہیں مانگا جا سکتا۔
rule-dues-by-hand = ڈیو کی گوٹی کھلاڑی خود رکھتے ہیں۔
rule-dues-placed = ڈیو کی گوٹی Parlour خود بورڈ پر رکھتا ہے۔
rule-stuck = { $turns } باریوں تک کوئی گوٹی نہ جائے تو بورڈ پھنسا ہوا مانا جاتا ہے۔
rule-player = کھلاڑی { $number }

## Moves that are refused

illegal-rack-first = پہلے بورڈ سجانا ہوگا۔
illegal-stroke-first = اب شاٹ کھیلنا ہے۔
illegal-due-first = پہلے ڈیو کی گوٹی رکھنی ہوگی۔
illegal-over = گیم ختم ہو چکا ہے۔
illegal-turn = ابھی آپ کی باری نہیں۔
illegal-off-line = اسٹرائیکر آپ کی لائن پر ہونا ضروری ہے: لال دائروں سے ہٹ کر، یا ٹھیک کسی ایک کے اوپر۔
illegal-on-coin = اسٹرائیکر گوٹی پر نہیں رکھا جا سکتا۔
illegal-speed = شاٹ کی رفتار 0 سے اوپر اور زیادہ سے زیادہ { $speed } ملی میٹر فی سیکنڈ ہونا ضروری ہے۔
illegal-claim = صرف مخالف ہی جیت اپنے نام کر سکتے ہیں۔
illegal-seat = اس بورڈ پر ایسی کوئی سیٹ نہیں۔
illegal-flower = پھول صرف پہلے شاٹ سے پہلے گھومتا ہے۔
illegal-angle = زاویہ کوئی نمبر ہونا ضروری ہے۔
illegal-due-place = ڈیو بڑے دائرے کے اندر رکھیں، بیچ کے دائرے اور ہر گوٹی سے ہٹ کر۔
illegal-replay = صرف پھنسا ہوا بورڈ دوبارہ کھیلا جاتا ہے۔
illegal-no-clock = کوئی گھڑی نہیں چل رہی۔
illegal-no-limit = وقت کی کوئی حد نہیں چل رہی۔
illegal-arrange = گوٹیاں صرف پریکٹس میں سجائی جا سکتی ہیں۔
illegal-move = کیرم میں ایسی کوئی چال نہیں۔
illegal-outcome = یہ نتیجہ اس چال کا نہیں ہے۔

## Rules and positions that can't be played

setup-breaker = بریک کھلاڑیوں میں سے ہی کسی کو کرنا ہوگا۔
setup-guides = ہر سیٹ کے لیے گائیڈ کی سیٹنگ ضروری ہے۔
setup-three = تین کھلاڑیوں میں دو رنگ نہیں بٹ سکتے۔ ”فری اسٹائل“ چنیں، جس میں ہر گوٹی گنی جاتی ہے۔
setup-freestyle-boards = ”فری اسٹائل“ ایک ہی بورڈ کا ہوتا ہے۔
setup-freestyle-points = ”فری اسٹائل“ کے اپنے پوائنٹ ہیں: 10، 20 اور 50۔
setup-match = بیسٹ آف تھری کے ہر گیم میں ایک سے زیادہ بورڈ ضروری ہیں۔
setup-points = ایک بورڈ میں { $points } پوائنٹ نہیں بن سکتے۔ 4 یا 8 بورڈ چنیں۔
setup-time = وقت کی حد ایک گیم کے لیے ہے، بیسٹ آف تھری کے لیے نہیں۔
setup-no-queen = اس گیم میں کور کرنے کو رانی ہی نہیں۔
setup-quick = ”جھٹ پٹ“ میں ہر سائیڈ کا اپنا رنگ ہوتا ہے، اور رانی بھی ہوتی ہے۔
setup-based-on = یہ اصول ”فیملی“ یا ”ٹورنامنٹ“ کے نہیں ہیں۔
setup-handicaps = ہر سیٹ کے لیے رعایت کی سیٹنگ ضروری ہے، چاہے وہ خالی ہو۔
setup-freestyle-fewer = ”فری اسٹائل“ میں گوٹیاں سب کی ہیں، اس لیے کسی کی کم نہیں ہو سکتیں۔
setup-too-few = ہر سائیڈ کی کم از کم دو گوٹیاں ضروری ہیں۔
setup-partners = پارٹنروں کی گوٹیاں ایک ہی ہیں، اس لیے دونوں کی گنتی برابر رکھنی ہوگی۔
setup-name-long = اصولوں کے نام میں زیادہ سے زیادہ { $limit } حرف ہو سکتے ہیں۔
setup-name-empty = اصولوں کا نام خالی ہے۔
setup-nine = ایک رنگ کی صرف نو گوٹیاں ہوتی ہیں۔
setup-one-queen = رانی صرف ایک ہوتی ہے۔
setup-off-board = کوئی گوٹی بورڈ سے باہر یا پاکٹ کے اوپر ہے۔
setup-overlap = دو گوٹیاں ایک دوسری پر چڑھی ہوئی ہیں۔
setup-seat = ایسی کوئی سیٹ نہیں۔
setup-sides = اس پوزیشن میں سائیڈوں کی گنتی الگ ہے۔
setup-count = بورڈ پر اور اس سے باہر کی گوٹیوں کا ٹوٹل ٹھیک نہیں۔
setup-queen = رانی وہاں نہیں ہو سکتی جہاں اس پوزیشن میں ہے۔
setup-trays = کسی سائیڈ کے پاس یہ گوٹیاں یا اتنے ڈیو نہیں ہو سکتے۔
setup-decided = اس بورڈ کا فیصلہ پہلے ہی ہو چکا ہے۔

## Who sits at a table

level-learner = اناڑی
level-beginner = شاگرد
level-club = کلب
level-master = استاد
level-champion = چیمپئن
seat-player = کھلاڑی { $number }
seat-computer = کمپیوٹر ({ $level })
seat-computer-numbered = کمپیوٹر { $number } ({ $level })
seat-open = خالی سیٹ
seat-numbered = سیٹ { $number }
seat-numbered-with = سیٹ { $number }، { $partner } کے ساتھ

## The list of seats

seat-list = سیٹیں
seat-choice = سیٹ
seat-with = { $partner } کے ساتھ
seat-here = اس ڈیوائس پر
seat-connected = آن لائن
seat-away = غائب
seat-give-to = کسی کو دیں…
seat-new-guest = نیا مہمان
seat-give-title = یہ سیٹ کسی اور کو دیں؟
seat-give = دے دیں
seat-give-guest = { $name } کی سیٹ چلی جائے گی۔ جس کے پاس لنک ہو، وہ وہاں بیٹھ سکتا ہے۔ یہاں سب کو بتا دیا جائے گا۔
seat-give-computer = { $name } کی سیٹ چلی جائے گی۔ آگے { $computer } کھیلے گا۔ یہاں سب کو بتا دیا جائے گا۔

## News of the seats

seat-sat = { $name } نے سیٹ لے لی۔
seat-opened = { $former } کی سیٹ اب خالی ہے۔
seat-passed = { $former } کی سیٹ اب { $name } کے پاس ہے۔
seat-back = { $name } کی واپسی ہو گئی۔
seat-are-away =
    { $count ->
       *[other] { $names } غائب ہیں۔
    }
seat-side-left = دوسری سائیڈ چلی گئی ہے۔
seat-wait = { $minutes } منٹ بعد آپ ان کے بغیر آگے بڑھ سکتے ہیں۔
seat-may-claim = جیت اپنے نام کریں، یا سیٹ کسی اور کو دیں۔
seat-may-give = آپ یہ سیٹ کسی اور کو دے سکتے ہیں۔
seat-choose = چنیں
seat-yours-taken = آپ کی سیٹ اب { $name } کے پاس ہے۔
seat-yours-gone = اب یہاں آپ کی سیٹ نہیں رہی۔
seat-watching = آپ دیکھ رہے ہیں۔

## Things to say to friends

reaction-list = کچھ کہیں
reaction-hello = ہیلو!
reaction-nice = کیا شاٹ ہے!
reaction-unlucky = اوہو!
reaction-wow = واہ!
reaction-thanks = شکریہ!
reaction-good-game = اچھا گیم!
reaction-said = { $name }: ”{ $words }“

## Inviting friends

friends-title = دوست
friends-invitation = دعوت کا لنک
friends-invite = یہ لنک بھیجیں، یا دوست سے اسکین کروائیں۔ انہیں نہ اکاؤنٹ چاہیے، نہ کچھ انسٹال کرنا ہے۔
friends-invite-over = یہ گیم ختم ہو چکا ہے، اس لیے یہ لنک کھولنے والے صرف دیکھیں گے۔
friends-invite-full = سب سیٹیں بھری ہیں، اس لیے یہ لنک کھولنے والے صرف دیکھیں گے۔
friends-qr = کیو آر کوڈ
friends-making-link = لنک بن رہا ہے…
friends-waiting = ابھی Parlour کا انتظار ہے…
friends-share-about = ابھی صرف یہی کمپیوٹر Parlour کھول سکتا ہے۔ شیئر کرنے سے آپ کے گھر کے نیٹ ورک کے فون اور کمپیوٹر بھی آ سکیں گے، جب تک Parlour بند نہ ہو۔ انہیں صرف وہی میزیں نظر آئیں گی جن کا لنک آپ دیں۔
friends-share = اپنے نیٹ ورک پر شیئر کریں
friends-seat-another = اس ڈیوائس پر کسی کو بٹھائیں
friends-take-seat = سیٹ لیں
friends-claim = جیت اپنے نام کریں
friends-claim-title = جیت اپنے نام کریں؟
friends-claim-about = گیم ابھی ختم ہو جائے گا، اور جو سائیڈ غائب ہے وہ ہار جائے گی۔ یہ فیصلہ واپس نہیں لیا جا سکتا۔
friends-needs-server = لنک سے کھیلنے کے لیے Parlour کا سرور چاہیے۔ اسے چلانے کے لیے کمپیوٹر پر Parlour کا سورس کوڈ اور Node.js لیں، اور { $command } ٹائپ کریں۔
friends-play-here = اس ڈیوائس پر کھیلیں

## Joining a friend's game

friends-join-title = کیرم کے اس گیم میں شامل ہوں
friends-your-name = آپ کا نام
friends-watch = صرف دیکھیں
friends-sit = بیٹھیں
friends-company = میز پر: { $names }۔
friends-own-seat = یہاں پہلے سے آپ کی سیٹ ہے؟ اپنا واپسی لنک کھولیں۔ اگر Parlour آپ نے چلایا ہے تو مالک کا لنک کھولیں۔
friends-rules = اصول
friends-hints = اشاروں کی اجازت ہے۔
friends-no-hints = اشارے نہیں ملیں گے۔
friends-keep-rules = اپنے مینو میں محفوظ کریں
friends-keep-title = یہ اصول محفوظ کریں
friends-kept = آپ کے مینو میں ”{ $name }“ کے نام سے محفوظ ہو گئے۔

## A rejoin link

friends-rejoin = میرا واپسی لنک
friends-rejoin-title = اپنی سیٹ ساتھ لے جائیں
friends-rejoin-link = آپ کا واپسی لنک
friends-rejoin-about = دوسرے براؤزر میں کھیل جاری رکھنے کے لیے اسے وہاں کھولیں۔ جس کے پاس یہ ہو، وہ آپ کی سیٹ سے کھیل سکتا ہے، اس لیے یہ کسی کو نہ دیں۔
friends-rejoin-earlier = اگر آپ نے پہلے کوئی لنک بنایا تھا تو وہ اب بھی چلتا ہے۔
friends-stop-links = پرانے لنک بند کریں
friends-stop-title = اپنے پرانے لنک بند کریں؟
friends-stop = لنک بند کریں
friends-stop-about = آپ کو نیا لنک ملے گا۔ جو براؤزر پرانا لنک استعمال کر چکا ہے، اس کے پاس سیٹ رہے گی۔
friends-stopped = یہ لنک نیا ہے۔ پرانے بند ہو گئے ہیں۔

## Opening Parlour on one's own phone

friends-phone-title = اپنے فون پر کھیلیں
friends-phone-link = آپ کے فون کے لیے لنک
friends-phone-site = یہ لنک اپنے فون پر کھولیں۔ اپنے گیم ساتھ لے جانے کے لیے یہاں بیک اپ لیں اور وہاں بحال کریں۔
friends-phone-backup = بیک اپ لیں
friends-phone-about = اپنے فون کا کیمرا اس طرف کریں۔ فون کو آپ کے کھلاڑی، ان کے پیسے اور آپ کے گیم مل جائیں گے، اس لیے یہ لنک کسی کو نہ دیں۔ یہ 15 منٹ چلے گا۔

## The practice board

practice-tab = کیرم پریکٹس
practice-title = پریکٹس
practice-colour =
    { $colour ->
        [white] سفید ڈالیں
        [black] کالی ڈالیں
       *[any] کوئی بھی رنگ
    }
practice-board = پریکٹس بورڈ
practice-again = پھر وہی
practice-arrange = سجائیں
practice-flower = پھول
practice-scatter = بکھیریں
practice-clear = خالی کریں
practice-swap = رنگ بدلیں
practice-share = یہ پوزیشن شیئر کریں
practice-share-about = پوری پوزیشن اس لنک میں ہے۔
practice-link = اس پوزیشن کا لنک
practice-unsaved = یہ براؤزر پریکٹس کی پوزیشنیں محفوظ نہیں کر رہا۔ رکھنی ہو تو ”{ practice-share }“ دبائیں۔
practice-link-damaged = اس لنک کی پوزیشن خراب یا ادھوری ہے۔ لنک دوبارہ مانگیں۔
practice-link-long = یہ لنک اتنا لمبا ہے کہ کسی پوزیشن کا نہیں ہو سکتا۔
practice-link-new = یہ لنک نئے Parlour کا ہے۔ اسے کھولنے کے لیے Parlour اپ ڈیٹ کریں۔

## Why a stroke missed: said in lessons, puzzles and the review

miss-thin = کٹ زیادہ لگا: گوٹی کے بیچ کی طرف ماریں۔
miss-thick = کٹ کم لگا: گوٹی کے کنارے کی طرف ماریں۔
miss-left = نشانہ زیادہ بائیں تھا۔
miss-right = نشانہ زیادہ دائیں تھا۔
miss-wide-left = گوٹی کو نہیں لگا: نشانہ اور دائیں لیں۔
miss-wide-right = گوٹی کو نہیں لگا: نشانہ اور بائیں لیں۔
miss-soft = نشانہ ٹھیک تھا، مگر زور کم تھا۔
miss-hard = نشانہ ٹھیک تھا، مگر زور زیادہ تھا۔
miss-blocked = راستے میں دوسری گوٹی تھی۔
miss-striker = اسٹرائیکر بھی اندر چلا گیا۔
miss-place = اسٹرائیکر کو بہتر جگہ رکھنا تھا۔
miss-foul = یہ شاٹ فاؤل ہے۔
miss-way = کوئی اور راستہ ڈھونڈیں۔
miss-also-soft = زور سے ماریں۔
miss-also-hard = آہستہ ماریں۔

## Choosing a game to review

review-open-tab = کیرم کا ریکارڈ کھولیں
review-open-title = کسی گیم کا جائزہ لیں
review-open-about = ریکارڈ وہ گیم ہے جو فائل میں محفوظ ہو۔ کوئی ریکارڈ چنیں، یا یہاں لا کر چھوڑ دیں۔
review-choose = ریکارڈ چنیں
review-bad-file = { $file }: { $problem }
review-no-game = یہ گیم نہیں کھل سکتا

## Review: the few moments of a board that are worth a look

moment-list = خاص لمحے
moment-studying = آپ کے شاٹ دیکھے جا رہے ہیں…
moment-none = اس بورڈ میں بتانے کو کچھ خاص نہیں۔
moment-whose = کس کے شاٹ؟
moment-board = بورڈ { $board }
moment-stroke = شاٹ { $number }
moment-of = { $count } میں سے لمحہ { $number }
moment-next = اگلا لمحہ
moment-lesson = سبق: { $title }
moment-lessons = سبق
moment-steadiness = آپ کا نشانہ تقریباً کمپیوٹر کے { $level } لیول جتنا پکا ہے۔
moment-title-best = بہترین شاٹ
moment-title-miss = اس کی مشق کریں
moment-title-try = اچھی کوشش
moment-title-choice = آسان شاٹ
moment-title-place = بہتر جگہ
moment-title-rule = ایک اصول
moment-coin =
    { $colour ->
        [white] سفید گوٹی
        [black] کالی گوٹی
       *[queen] رانی
    }
moment-pocket =
    { $pocket ->
        [near-left] نیچے کی بائیں پاکٹ میں
        [near-right] نیچے کی دائیں پاکٹ میں
        [far-right] اوپر کی دائیں پاکٹ میں
       *[far-left] اوپر کی بائیں پاکٹ میں
    }
moment-pot-made = شاباش: { moment-coin }، { moment-pocket }۔
moment-pot-easy = یہ آسان تھا: { moment-coin }، { moment-pocket }۔
moment-pot-easier = یہ زیادہ آسان تھا: { moment-coin }، { moment-pocket }۔
moment-pot-sound = اچھا سوچا: { moment-coin }، { moment-pocket }۔
moment-pot-tried = آپ کی کوشش: { moment-coin }، { moment-pocket }۔
moment-pot-guess = کیا ارادہ یہ تھا: { moment-coin }، { moment-pocket }؟
moment-pot-retry = { moment-coin } { moment-pocket } ڈالیں۔
moment-fine-direct = بالکل سیدھا۔
moment-fine-cut = عمدہ کٹ۔
moment-fine-rebound = عمدہ ری باؤنڈ۔
moment-fine-double = عمدہ ڈبل۔
moment-fine-cover = اس سے رانی کور ہوئی۔
moment-followed-in = زور زیادہ تھا: اسٹرائیکر بھی اندر گیا۔
moment-from-ring = نشان والی جگہ سے یہ آسان ہے۔
moment-chance = آپ سے یہ 10 میں { $count } بار جائے گی۔
moment-unclear = آپ کا نشانہ کس پر تھا، واضح نہیں۔
moment-queen-too-soon = رانی سے پہلے اپنی ایک گوٹی ڈالیں۔
moment-last-too-soon = آپ کی آخری گوٹی سے پہلے رانی اندر جانی چاہیے۔
moment-retry-any = اس سے اچھا شاٹ ڈھونڈیں۔
moment-retry-done = آپ نے کر دکھایا!
moment-retry-other = گوٹی گئی، مگر یہ نشان والا شاٹ نہیں تھا۔

## Review

review-tab = کیرم کا جائزہ
review-stroke-of = { $count } میں سے شاٹ { $number }
review-end = ختم
review-so-far = اب تک کا گیم
review-spoken = { $heading }۔ { $story }
review-no-strokes = کوئی شاٹ نہیں کھیلا گیا۔
review-play = گیم چلائیں
review-pause = روکیں
review-previous = پچھلا شاٹ
review-next = اگلا شاٹ
review-slider = شاٹ
review-list = سب شاٹ
review-list-title = ایک ایک شاٹ
review-terms = { $name }: { $terms }
review-undone = یہ شاٹ واپس لے لیا گیا تھا۔
review-undone-short = واپس لیا گیا۔
review-try = یہاں سے آزمائیں
review-slow = سلو موشن
review-show = دکھائیں
review-no-advice = اس گیم میں اشارے نہیں ہیں، اس لیے بہتر شاٹ گیم ختم ہونے پر دکھائے جائیں گے۔

## Why a player's name is refused

name-empty = نام میں کم از کم ایک حرف ضروری ہے۔
name-too-long = نام میں زیادہ سے زیادہ { $most } حرف ہو سکتے ہیں۔
name-control = نام میں چھپے ہوئے کنٹرول کوڈ نہیں ہو سکتے۔
name-taken = { $name } نام کا کھلاڑی پہلے سے موجود ہے۔

## Why something can't be done at a table

refused-no-player = یہاں ایسا کوئی کھلاڑی نہیں۔ شاید انہیں ہٹا دیا گیا ہے۔
refused-no-table = ایسی کوئی میز نہیں۔ لنک چیک کریں۔
refused-not-here = یہ گیم اس براؤزر میں نہیں ہے۔ دوسرے براؤزر سے لانے کے لیے وہاں ”بیک اپ لیں“ اور یہاں ”بحال کریں“ دبائیں۔
refused-other-game =
    { $game ->
        [craps] وہ میز کریپس کی ہے۔
       *[carrom] وہ میز کیرم کی ہے۔
    }
refused-table-changed = آپ کے دیکھنے کے بعد میز پر کچھ بدل گیا ہے۔ پھر دیکھیں۔
refused-board-changed = آپ کے دیکھنے کے بعد بورڈ بدل گیا ہے۔ پھر دیکھیں۔
refused-finished = یہ گیم ختم ہو چکا ہے۔
refused-unfinished = پہلے یہ گیم پورا کریں۔
refused-all-seats-taken = سب سیٹیں بھری ہیں، مگر آپ دیکھ سکتے ہیں۔
refused-seat-taken = وہ سیٹ خالی نہیں، مگر آپ دیکھ سکتے ہیں۔
refused-not-seated = یہاں آپ کی کوئی سیٹ نہیں۔
refused-not-your-seat = وہ سیٹ آپ کی نہیں ہے۔
refused-second-seat = { $name } کو صرف ایک سیٹ مل سکتی ہے۔
refused-rejoin = یہ واپسی لنک اب نہیں چلتا: اسے بند کر دیا گیا ہے، یا اس کی سیٹ کسی اور کو مل گئی ہے۔
refused-not-creator = جب تک کوئی { $minutes } منٹ غائب نہ رہے، یہ صرف میز بنانے والے ہی کر سکتے ہیں۔
refused-still-here = { $name } ابھی یہیں ہیں۔
refused-player-here = وہ کھلاڑی ابھی یہیں ہیں۔
refused-no-undo = واپس لینے کے لیے آپ کا کوئی شاٹ نہیں۔
refused-shared-undo = دوستوں والے گیم میں اَن ڈو نہیں ہوتا۔
refused-shared-pause = دوستوں والے گیم میں گھڑیاں نہیں رکتیں۔
refused-shared-quit = یہاں اور لوگ بھی کھیل رہے ہیں، اس لیے گیم ختم کرنا ہو تو ہار مانیں۔
refused-no-hints = یہ گیم اشاروں کے بغیر کھیلا جاتا ہے۔
refused-hint-turn = اشارہ تبھی ملتا ہے جب شاٹ آپ کا ہو۔
refused-claim = جیت تبھی اپنے نام کی جا سکتی ہے جب دوسری سائیڈ غائب ہو۔
refused-rematch = ”پھر مقابلہ“ صرف وہی مانگ سکتے ہیں جو کھیلے تھے۔
refused-rematch-begun = نیا مقابلہ کسی اور لیول پر شروع ہو چکا ہے۔
refused-level = کمپیوٹر کا لیول صرف میز بنانے والے بدل سکتے ہیں۔

## Limits

refused-many-players = ہر مہمان زیادہ سے زیادہ { $most } کھلاڑی رکھ سکتا ہے۔ پہلے کسی ایک کو ہٹائیں۔
refused-many-games = آپ کے { $most } گیم ادھورے ہیں۔ پہلے کوئی ایک پورا کریں یا ختم کریں۔
refused-many-open = ایک وقت میں زیادہ سے زیادہ { $most } میزیں کھلی رہ سکتی ہیں۔
refused-guest-quota = ہر مہمان یہاں ایک دن میں { $megabytes } ایم بی کے گیم محفوظ کر سکتا ہے، اور آپ کی حد پوری ہو گئی ہے۔ ہر منٹ تھوڑی گنجائش بنتی ہے، اس لیے ذرا دیر بعد پھر کوشش کریں۔
refused-network-quota = آپ کے نیٹ ورک کے مہمان یہاں ایک دن میں { $megabytes } ایم بی کے گیم محفوظ کر سکتے ہیں، اور یہ حد پوری ہو گئی ہے۔ ہر منٹ تھوڑی گنجائش بنتی ہے، اس لیے ذرا دیر بعد پھر کوشش کریں۔
refused-server-tabs = اس سرور پر Parlour کے حد سے زیادہ ٹیب کھلے ہیں۔
refused-network-tabs = آپ کے نیٹ ورک پر Parlour کے حد سے زیادہ ٹیب کھلے ہیں۔
refused-many-visitors = آپ کے نیٹ ورک سے حد سے زیادہ نئے لوگ آ چکے ہیں۔ ایک گھنٹے بعد پھر کوشش کریں۔
refused-many-requests =
    { $seconds ->
        [60] حد سے زیادہ درخواستیں۔ 1 منٹ بعد پھر کوشش کریں۔
       *[other] حد سے زیادہ درخواستیں۔ { $seconds } سیکنڈ بعد پھر کوشش کریں۔
    }

## The connection to a server

refused-offline = ابھی Parlour سے رابطہ نہیں ہو رہا۔
refused-no-socket = صفحے کھل رہے ہیں، مگر کھیلنے کے لیے Parlour سے رابطہ نہیں ہو رہا۔ شاید کوئی پراکسی WebSockets کو روک رہی ہے۔
refused-slow = یا تو Parlour مصروف ہے، یا نیٹ ورک سست ہے۔
refused-not-sent = یہ کام نہیں ہوا، کیونکہ Parlour سے رابطہ نہیں ہو سکا۔
refused-unanswered = ابھی Parlour نے جواب نہیں دیا۔ رابطہ ہونے پر چیک کریں: شاید یہ محفوظ ہو گیا ہو۔
refused-closed = کنکشن بند ہو گیا ہے۔
refused-busy = سرور مصروف ہے۔ ذرا دیر بعد پھر کوشش کریں۔
refused-server-error = سرور پر کچھ گڑبڑ ہو گئی۔ تفصیل اس کے لاگ میں ہے۔
refused-no-cookies = آپ کے کھلاڑی اور سیٹیں پہچاننے کے لیے Parlour کو کوکی چاہیے۔ اس سائٹ کے لیے کوکیز کی اجازت دیں۔
refused-no-session = یہاں Parlour کو اپنی کوکی چاہیے۔ اجازت دیں، پھر دوبارہ لوڈ کریں۔
refused-old-link = یہ لنک غلط ہے یا بہت پرانا ہے۔ نیا لنک لیں۔
refused-has-own = اس براؤزر میں اس کے اپنے کھلاڑی یا گیم ہیں۔
refused-origin = صرف Parlour کے اپنے صفحے اس سے رابطہ کر سکتے ہیں۔
refused-not-shared = اس پتے پر Parlour شیئر نہیں کیا گیا۔ اس کے مالک { "--share" } یا { "--public-url" } استعمال کر سکتے ہیں۔
refused-share = جس نے Parlour چلایا ہے، صرف وہی اسے شیئر کر سکتا ہے۔
refused-port-taken = پورٹ { $port } کوئی اور پروگرام استعمال کر رہا ہے۔ { "--port" } سے کوئی اور چنیں۔
refused-port = پورٹ { $port } یہاں استعمال نہیں ہو سکتا ({ $cause })۔ { "--port" } سے کوئی اور چنیں۔

## Saving on a server

storage-lost = ڈیٹا بیس سے Parlour کا رابطہ ٹوٹ گیا ہے، شاید وہ ری اسٹارٹ ہو رہا ہے۔ ذرا دیر بعد پھر کوشش کریں۔
storage-disk-full = اس Parlour کی ڈسک بھر گئی ہے۔ اسے چلانے والے سے جگہ خالی کرنے کو کہیں۔
storage-damaged = اس Parlour کا ڈیٹا بیس خراب ہے۔ Parlour چلانے والے اس کی جگہ بیک اپ رکھ سکتے ہیں۔
storage-unavailable = ابھی Parlour کچھ محفوظ نہیں کر سکتا۔ شاید اس کی ڈسک بھر گئی ہے۔ اسے چلانے والے کو بتائیں۔

## Saving in the browser

storage-device-full = یہ ڈیوائس بھر گئی ہے، اس لیے Parlour کچھ محفوظ نہیں کر سکتا۔
storage-refused = یہ براؤزر Parlour کو کچھ محفوظ نہیں کرنے دیتا۔
storage-newer = یہاں آپ کے گیم نئے Parlour نے محفوظ کیے ہیں۔ اسے بند کر کے دوبارہ کھولیں۔
storage-slow = آپ کے محفوظ گیم ابھی نہیں کھل رہے۔ Parlour کے دوسرے ٹیب بند کریں۔
storage-unsaved = یہاں Parlour کچھ محفوظ نہیں کر سکتا۔ آپ کھیل سکتے ہیں، مگر یہ صفحہ بند کرنے پر کھیل مٹ جائے گا۔
storage-cleared = اس براؤزر نے Parlour کے محفوظ گیم مٹا دیے ہیں۔
storage-play-unsaved = محفوظ کیے بغیر کھیلیں
storage-restore = بحال کریں

## Opening a file

file-unreadable = یہ فائل پڑھی نہیں جا سکتی۔
file-not-record = یہ فائل Parlour کا کیرم ریکارڈ نہیں ہے۔
file-not-backup = یہ فائل Parlour کا بیک اپ نہیں ہے۔
file-is-record = یہ فائل ایک گیم کا ریکارڈ ہے۔ اسے کیرم میں ”ریکارڈ کھولیں“ سے کھولیں۔
file-record-newer = یہ ریکارڈ نئے Parlour کا ہے۔ اسے کھولنے کے لیے Parlour اپ ڈیٹ کریں۔
file-backup-newer = یہ بیک اپ نئے Parlour کا ہے۔ اسے بحال کرنے کے لیے Parlour اپ ڈیٹ کریں۔
file-record-large = یہ فائل کیرم ریکارڈ کے لیے بہت بڑی ہے: حد { $megabytes } ایم بی ہے۔
file-backup-large = یہ فائل بحال کرنے کے لیے بہت بڑی ہے: یہاں حد { $megabytes } ایم بی ہے۔
file-games-large = بیک اپ میں { $megabytes } ایم بی آ سکتے ہیں، اور یہ گیم اس سے زیادہ ہیں۔
file-guest-limits = ہر مہمان یہاں زیادہ سے زیادہ { $players } کھلاڑی اور { $games } ادھورے گیم رکھ سکتا ہے، اور اس بیک اپ سے یہ حد پار ہو جائے گی۔
file-played-meanwhile = ایک گیم بحال ہونے کے دوران کھیلا گیا۔ پھر کوشش کریں۔

## A damaged file

file-record-damaged = یہ ریکارڈ خراب ہے۔ { $cause }
file-backup-damaged = یہ بیک اپ خراب ہے۔ { $cause }
file-bad-game =
    { $game ->
        [craps] گیم نمبر { $number } (کریپس) غلط ہے۔ { $cause }
       *[carrom] گیم نمبر { $number } (کیرم) غلط ہے۔ { $cause }
    }
file-bad-move = چال نمبر { $number } نہیں چلی جا سکتی۔ { $cause }
file-bad-part = { $place } میں: { $detail }۔
file-bad-contents = اس کے اندر: { $detail }۔
file-bad-setup = { $place } میں: { $cause }
file-cut-short = فائل ادھوری ہے، یا اب JSON نہیں رہی۔
file-changed = فائل بننے کے بعد اس میں کچھ بدلا ہے۔
file-twice = اس میں کوئی کھلاڑی یا گیم دو بار ہے۔
file-names = اس میں ہر سیٹ کے لیے ایک نام ضروری ہے۔
file-moves = اس کی کچھ چالیں غائب ہیں، یا دو بار ہیں۔
file-seats = اس کی سیٹیں اس کے اصولوں سے نہیں ملتیں۔
file-money = کھلاڑیوں کے پیسے اس کے داؤ اور پانسوں کے حساب سے نہیں ملتے۔
file-two-seats = ایک کھلاڑی کے پاس دو سیٹیں ہیں۔
file-undo = اَن ڈو ایسی چال تک جاتا ہے جو چلی ہی نہیں گئی۔
