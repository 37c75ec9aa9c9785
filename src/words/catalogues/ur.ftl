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
## lesson = سبق; drill = مشق; a miss = چوک; mark = نشان; ring = چھلا; strip = پٹی
## puzzle = پہیلی; rating = ریٹنگ; lesson = سبق
## progress = پیش رفت; provisional = ابھی پکی نہیں; unrated = بغیر ریٹنگ
## row = قطار; column = کالم; heading = سرخی; standings = پوائنٹس ٹیبل; score = اسکور; bye = بائی
## tournament = ٹورنامنٹ; organiser = منتظم; to pair = مقابلے طے کرنا; bye = بائی; forfeit = بغیر کھیلے ہار
## final = فائنل; knockout = ناک آؤٹ; Swiss = سوئس; withdraw = نام واپس لینا
## round robin = راؤنڈ رابن; singles = سنگلز; doubles = ڈبلز; bracket = چارٹ; resting = آرام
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
home-tournaments = ٹورنامنٹ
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
backup-keep-why = آپ کے سب کھلاڑی، ان کے پیسے، گیم، سبق اور پہیلیاں، اور آپ کے ٹورنامنٹ ایک ہی فائل میں۔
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

miss-soft = نشانہ ٹھیک تھا، مگر زور کم تھا۔
miss-hard = نشانہ ٹھیک تھا، مگر زور زیادہ تھا۔
miss-blocked = راستے میں دوسری گوٹی تھی۔
miss-striker = اسٹرائیکر بھی اندر چلا گیا۔
miss-foul = یہ شاٹ فاؤل ہے۔
miss-way = کوئی اور راستہ ڈھونڈیں۔
miss-also-soft = زور بڑھائیں۔
miss-also-hard = زور گھٹائیں۔
miss-side =
    { $side ->
        [up] اوپر
        [down] نیچے
        [left] بائیں
       *[right] دائیں
    }
miss-aim = نشانہ اور { miss-side } لیں۔
miss-aim-little = نشانہ تھوڑا { miss-side } لیں۔
miss-too-thin = کٹ زیادہ لگا: نشانہ تھوڑا { miss-side } لیں۔
miss-too-thick = کٹ کم لگا: نشانہ تھوڑا { miss-side } لیں۔
miss-wide = گوٹی کو نہیں لگا: نشانہ اور { miss-side } لیں۔
miss-too-soft = زور کم تھا: زور بڑھائیں۔
miss-soft-and-aim = زور کم تھا: زور بڑھا کر اور { miss-side } ماریں۔
miss-slide = اسٹرائیکر کو اور { miss-side } رکھیں۔
miss-short = زور کم تھا، نشان والی گوٹی تک نہیں پہنچا۔
miss-untouched = نشان والی گوٹی کو نہیں لگا۔
miss-one-way = اشارہ: { $kind }۔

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
moment-pot-made = خوب: { moment-coin }، { moment-pocket }۔
moment-pot-easy = یہ آپ کر سکتے ہیں: { moment-coin }، { moment-pocket }۔
moment-pot-easier = اگلی بار یہ آزمائیں: { moment-coin }، { moment-pocket }۔
moment-pot-sound = آپ نے ٹھیک چنا: { moment-coin }، { moment-pocket }۔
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
moment-summary = خلاصہ
moment-practise = اب اس کی مشق کریں: { $title }۔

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

## The lessons' titles

lesson-straight = سیدھا شاٹ
lesson-cut = کٹ
lesson-placing = اسٹرائیکر کی جگہ
lesson-power = زور
lesson-rebound = ری باؤنڈ
lesson-double = ڈبل
lesson-glance = گلانس
lesson-cannon = کینن
lesson-back-coin = پیچھے کی گوٹی
lesson-queen = رانی اور کور
lesson-break = بریک
lesson-safety = کوئی موقع نہ دیں

## A set position: a lesson, a puzzle or a drill

marks-coin =
    { $colour ->
        [white] ایک سفید گوٹی پر نشان ہے۔
        [black] ایک کالی گوٹی پر نشان ہے۔
       *[queen] رانی پر نشان ہے۔
    } { $place }
marks-pocket =
    { $pocket ->
        [near-left] قریب کی بائیں پاکٹ پر نشان ہے۔
        [near-right] قریب کی دائیں پاکٹ پر نشان ہے۔
        [far-right] دور کی دائیں پاکٹ پر نشان ہے۔
       *[far-left] دور کی بائیں پاکٹ پر نشان ہے۔
    }
marks-place = اسٹرائیکر کی جگہ پر نشان ہے۔ { $place }
marks-circle = بیچ کے بڑے دائرے پر نشان ہے۔
marks-strip = سامنے والی لائن کے پیچھے کی پٹی پر نشان ہے۔

## What each lesson teaches. Each has two short lines on a phone.

lesson-straight-text = اسٹرائیکر، گوٹی اور پاکٹ ایک سیدھ میں رکھیں۔ گوٹی کے بیچ میں ماریں۔
lesson-cut-text = گوٹی کے اس کنارے پر ماریں جو پاکٹ سے دور ہے۔
lesson-placing-text = بیچ سے یہ گوٹی نہیں جائے گی۔ اسٹرائیکر کو آسان جگہ پر کھسکائیں۔
lesson-power-text = صحیح زور سے ماریں: گوٹی اندر جائے، اور اسٹرائیکر فریم سے پہلے رک جائے۔
lesson-rebound-text = اسٹرائیکر کو پہلے فریم سے ٹکرائیں، پھر گوٹی سے۔
lesson-double-text = گوٹی کو زور سے فریم پر ماریں، تاکہ وہ ٹکرا کر پاکٹ میں جائے۔
lesson-glance-text = دوسری گوٹی کو ہلکا چھوئیں، تاکہ اسٹرائیکر نشان والی گوٹی کی طرف مڑے۔
lesson-cannon-text = دوسری گوٹی کو نشان والی گوٹی سے ٹکرائیں۔
lesson-back-coin-text = اپنی لائن کے پیچھے کی گوٹی کو پیچھے کی طرف ماریں۔ ”فیملی“ میں یہ فاؤل ہے۔
lesson-queen-text = رانی ڈالیں۔ پھر اگلے ہی شاٹ میں سفید سے اسے کور کریں۔
lesson-break-text = زور سے ماریں۔ { $count } سفید گوٹیاں بڑے دائرے سے باہر کریں۔
lesson-safety-text = آسان شاٹ نہیں؟ مخالف کی آسان گوٹی ان کی لائن کے پیچھے، پٹی میں بھیجیں۔
lesson-back-coin-note = جہاں بیک شاٹ فاؤل ہو، وہاں ری باؤنڈ کھیلیں۔ گھر کے اصول میں اپنی لائن کے پیچھے سیدھی ہٹ بھی منع ہو سکتی ہے۔
lesson-queen-note = گیم میں رانی سے پہلے اپنی ایک گوٹی ڈالیں۔
lesson-safety-note = جو گوٹی مخالف کی لائن کے پیچھے اور پاکٹ سے دور ہو، وہ ان کے لیے مشکل ہوتی ہے۔

## How a stroke in a lesson went

lesson-passed = بہت خوب!
lesson-passed-less = بہت خوب! اب کم گائیڈ کے ساتھ۔
lesson-learnt = آپ نے یہ شاٹ سیکھ لیا!
lesson-course-done = آپ نے سارے سبق پورے کر لیے!
lesson-cover-now = رانی اندر گئی۔ اب سفید سے کور کریں۔
lesson-uncovered = کور نہیں ہوا، رانی واپس آتی ہے۔
lesson-queen-first = پہلے رانی، پھر سفید۔
lesson-good-pot = اچھا شاٹ!
lesson-pocket = اب نشان والی پاکٹ میں ڈالیں۔
lesson-from-ring = اسٹرائیکر کو چھلے پر رکھ کر ماریں۔
lesson-way =
    { $way ->
        [straight] گوٹی کے بیچ میں ماریں۔
        [cut] گوٹی کے کنارے پر ماریں۔
        [gentle] اور آہستہ ماریں، تاکہ اسٹرائیکر فریم سے پہلے رکے۔
        [backwards] پیچھے کی طرف، سیدھا گوٹی پر ماریں۔
        [rebound] اسٹرائیکر پہلے فریم سے ٹکرانا چاہیے۔
        [double] گوٹی ایک بار فریم سے ٹکرانی چاہیے۔
        [glance] اسٹرائیکر پہلے دوسری گوٹی کو ہلکا چھوئے۔
        [cannon] اسے دوسری گوٹی کی ٹکر سے ڈالیں۔
       *[direct] سیدھا گوٹی پر ماریں۔
    }
lesson-foul = بیک شاٹ ”فیملی“ کے اصولوں میں فاؤل ہے۔ آگے کی طرف ماریں۔
lesson-striker-in = اسٹرائیکر اندر چلا گیا۔
lesson-not-hidden = کالی گوٹی پٹی میں نہیں رکی۔
lesson-scattered = دائرے سے باہر سفید: { $wanted } میں سے { $count }۔

## A lesson's buttons

lesson-show = دکھائیں
lesson-help = مدد کریں
lesson-skip = چھوڑ دیں
lesson-next = اگلا
lesson-next-lesson = اگلا سبق
lesson-all = سارے سبق
lesson-step-of = پوزیشن { $step }، کل { $count }۔
lesson-steps-passed = پوری ہوئیں: { $count } میں سے { $passed }۔
lesson-unknown = ایسا کوئی سبق نہیں

## The drills

drill-slam = سلیم چیلنج
drill-clearance = بورڈ صاف کریں
drill-slam-text = بریک کریں، اور ایک باری میں زیادہ سے زیادہ سفید ڈالیں۔ رانی بھی گنی جائے گی۔
drill-clearance-text = ہر رنگ کی ساری گوٹیاں ڈالیں۔ چوک کم سے کم ہو۔
drill-clearance-note = جس شاٹ میں کچھ اندر نہ جائے، یا اسٹرائیکر چلا جائے، وہ چوک ہے۔ رانی کو کور چاہیے۔
drill-potted = اندر: { $count }
drill-misses = چوک: { $count }
drill-best = بہترین: { $count }
drill-missed = چوک گئے۔ کھیلتے رہیں۔
drill-play-on = کھیلتے رہیں۔
drill-cover = اب رانی کو کور کریں۔
drill-slam-over = باری ختم۔ اندر: { $count }۔
drill-slam-full = سلیم: ساری نو اور رانی!
drill-cleared = بورڈ صاف ہو گیا۔ چوک: { $count }۔
drill-new-best = آپ کا اب تک کا بہترین!
drill-again = پھر شروع کریں
drill-again-why = یہ کوشش گنی نہیں جائے گی۔
drill-unsaved = یہ براؤزر مشق محفوظ نہیں کر رہا۔ ری لوڈ کرنے پر یہ پھر سے شروع ہوگی۔

## The academy's front page

learn-lesson-number = سبق { $number }
learn-lessons = اسباق
learn-puzzles = پہیلیاں
learn-days = { $count } دن
learn-streak = لگاتار دن: { $count }
learn-today-solved = آج کی حل ہو گئی۔
learn-rating = پہیلی ریٹنگ: { $rating }
learn-take-lessons = سبق شروع کریں
learn-best-streak = سب سے زیادہ لگاتار دن: { $count }

## Puzzles' themes

theme-straight = سیدھا شاٹ
theme-cut = کٹ
theme-long = لمبا شاٹ
theme-rebound = ری باؤنڈ
theme-double = ڈبل
theme-glance = گلانس
theme-cannon = کینن
theme-back-coin = پیچھے کی گوٹی
theme-two = ایک ساتھ دو
theme-queen = رانی اور کور
theme-finish = فنش

## Puzzles

puzzle-title = پہیلی { $number }
puzzle-daily = آج کی پہیلی
puzzle-goal-pot = نشان والی سفید گوٹی ڈالیں۔
puzzle-goal-two = ایک شاٹ میں دو سفید ڈالیں۔
puzzle-goal-queen = رانی ڈالیں اور اسے کور کریں۔
puzzle-goal-cover = اب سفید سے رانی کور کریں۔
puzzle-goal-finish =
    { $count ->
        [1] اب بورڈ جیتیں۔
       *[other] بورڈ { $count } شاٹ میں جیتیں۔
    }
puzzle-solved = حل ہو گئی!
puzzle-only-one = ایک ہی سفید اندر گئی۔
puzzle-showing = ایک طریقہ یہ ہے۔
puzzle-answer = حل
puzzle-next = اگلی
puzzle-again = پھر سے
puzzle-share = شیئر
puzzle-new-day = آج کی
puzzle-answer-ask = حل دیکھنا ہے؟
puzzle-answer-cost = ریٹنگ میں اسے ناکامی گنا جائے گا۔
puzzle-streak = لگاتار دن: { $count }۔
puzzle-rating = آپ کی ریٹنگ: { $rating }
puzzle-rating-provisional = آپ کی ریٹنگ، ابھی پکی نہیں: { $rating }
puzzle-grade = مشکل: { $grade }۔ یہ کمپیوٹر کے فرضی کھلاڑیوں سے ناپی گئی ہے، لوگوں سے نہیں۔
puzzle-rules = کوئی بھی طریقہ چلے گا، مگر بیک شاٹ نہ ہو اور اسٹرائیکر اندر نہ جائے۔ ریٹنگ میں صرف پہلی کوشش گنی جاتی ہے۔
puzzle-themes = پہیلی کی قسم
puzzle-any-theme = سب قسمیں
puzzle-share-ask = کیا آپ کیرم کی پہیلی { $number } حل کر سکتے ہیں؟
puzzle-share-solved = میں نے { $date } کی کیرم پہیلی حل کر لی۔
puzzle-share-text = شیئر کرنے کا پیغام اور لنک
puzzle-unknown = ایسی کوئی پہیلی نہیں
puzzle-unknown-why = لنک ادھورا ہو سکتا ہے، یا نئے Parlour کا۔
puzzle-more = دوسری پہیلیاں
puzzle-solved-with-answer = حل دیکھ کر پوری ہوئی۔
puzzle-share-with-answer = میں نے { $date } کی کیرم پہیلی حل دیکھ کر پوری کی۔
puzzle-returned = ایک اور موقع!
puzzle-solved-count = حل کیں: { $count }

## Who is learning

learner-who = کون سیکھ رہا ہے؟
learner-is = کھلاڑی: { $name }
learner-no-name = بغیر نام
learner-page = میری پیش رفت
learner-carry-title = کیا یہ آپ کا ہے؟
learner-carry-why = کچھ سبق یا پہیلیاں بغیر نام کے کی گئی تھیں۔ کیا وہ { $name } کی ہیں؟ اگر نہیں، تو وہ کسی اور کے لیے محفوظ رہیں گی۔
learner-unsaved = آپ کی پیش رفت محفوظ نہیں ہوئی۔ { $cause }
learner-carry-no = میری نہیں
learner-carry-yes = ہاں، میری ہیں
refused-many-attempts = ایک نام پر سبق اور پہیلیوں کی زیادہ سے زیادہ { $most } کوششیں رہتی ہیں۔ آگے بڑھنے کے لیے کھلاڑی شامل کریں۔
backup-new-attempts = سبق اور پہیلیوں کی نئی کوششیں: { $count }

## Ratings

rating-verdict =
    { $why ->
        [rated] ریٹنگ میں شامل
        [tournament] بغیر ریٹنگ: ٹورنامنٹ کا میچ
        [unplayed] بغیر ریٹنگ: پورا نہیں کھیلا
        [not-singles] بغیر ریٹنگ: دو سے زیادہ کھلاڑی
        [position] بغیر ریٹنگ: پہلے سے سجا بورڈ
        [handicap] بغیر ریٹنگ: رعایت
        [hints] بغیر ریٹنگ: اشارے
        [undo] بغیر ریٹنگ: اَن ڈو
        [seats] بغیر ریٹنگ: کھلاڑی بدلا
        [guides] بغیر ریٹنگ: نشانہ گائیڈ برابر نہیں
       *[no-name] بغیر ریٹنگ: نام نہیں
    }
rating-get = ریٹنگ پائیں
rating-get-why = نام رکھ کر کھیلیں تو آپ کو ریٹنگ ملے گی، جو کھیل بہتر ہونے کے ساتھ بڑھے گی۔
rating-games = گیم
rating-provisional = ابھی پکی نہیں
rating-none = ابھی ریٹنگ نہیں
rating-games-how = ریٹنگ پانے کے لیے اشاروں اور اَن ڈو کے بغیر ایک کے مقابل ایک کھیلیں۔
rating-puzzles-how = ریٹنگ پانے کے لیے ایک پہیلی آزمائیں۔
rating-story = { $first } سے { $now } تک۔ نتیجے: { $count }۔

## A player's page

player-pots = فی شاٹ گوٹیاں
player-queens = رانی
player-fouls = فاؤل
player-slams = سلیم اور سویپ
player-strokes = شاٹ: { $count }
player-counting = گیم گنے جا رہے ہیں… { $count } باقی۔
player-opponent = مخالف
player-won = جیت
player-lost = ہار
player-drawn = برابر: { $count }
player-practise = اب اس کی مشق کریں
player-lesson = سبق
player-lessons = سبق: { $count } میں سے { $done }
player-carry = بغیر نام کی پیش رفت
player-remove-progress = ان کی ریٹنگ، سبق اور پہیلیاں بھی۔
player-helped = اشاروں یا اَن ڈو والے گیم، جو یہاں نہیں گنے گئے: { $count }
player-practise-why = حال میں اس قسم کی پہیلیوں میں آپ سے چوک ہوئی۔

## The score sheet for a real board

scorer-prompt = بورڈ جیتنے والے کو چھوئیں
scorer-breaks = بریک
scorer-coins-left = بورڈ پر بچی گوٹیاں
scorer-queen = رانی کس نے کور کی؟
scorer-nobody = کسی نے نہیں
scorer-queen-spent = اس اسکور پر رانی کے پوائنٹ نہیں ملتے۔
scorer-odd = الگ طرح کا اختتام
scorer-striker = ہارنے والے کا اسٹرائیکر بھی اندر گیا
scorer-odd-who = مخالف کی آخری گوٹی، یا رانی سے پہلے اپنی آخری گوٹی ڈالنے پر آپ بورڈ ہارتے ہیں۔ دونوں آخری گوٹیاں جائیں تو آپ جیتتے ہیں، مگر رانی بورڈ پر ہو یا اسٹرائیکر اندر جائے تو ہارتے ہیں۔
scorer-add = پوائنٹ جمع کریں: { $points }
scorer-redo = بورڈ پھر شامل کریں
scorer-terms = نام اور اصول
scorer-games = گیم
scorer-too-late = کچھ انتخاب اب تک کھیلے گئے بورڈوں سے میل نہیں کھاتے۔
scorer-new-ask = نیا گیم شروع کریں؟
scorer-new-text = یہ گیم پورا نہیں ہوا۔ اس کا اسکور مٹ جائے گا۔
scorer-stop-ask = اسی اسکور پر میچ ختم کریں؟
scorer-changed = دوسرے ٹیب نے اسکور بدلا ہے۔ اب اسکور یہ ہے۔

## A file of results, from a spreadsheet

results-row = قطار { NUMBER($row, useGrouping: 0) }: { $problem }
results-too-large = یہ فائل بہت بڑی ہے۔ حد { $megabytes } MB ہے۔
results-many-rows = اس فائل میں بہت زیادہ قطاریں ہیں۔ حد { $most } ہے۔
results-many-players = اس فائل میں بہت زیادہ کھلاڑی ہیں۔ حد { $most } ہے۔
results-not-csv = یہ CSV فائل نہیں ہے۔ اسپریڈشیٹ میں اسے CSV UTF-8 کے طور پر محفوظ کریں۔
results-empty = اس فائل میں کوئی میچ نہیں ہے۔
results-no-header = کھلاڑیوں اور اسکور کے کالم نہیں ملے۔ فائل میں ہر میچ کی ایک قطار ہو، اور ہر نام اور ہر اسکور الگ خانے میں، ان سرخیوں کے نیچے: { $header }
results-unclear = ان سرخیوں سے پتا نہیں چلتا کہ کون سا اسکور کس کا ہے۔ یہ سرخیاں ایک ایک بار لکھیں: { $header }
results-quote = واوین بند نہیں ہوئے، یا غلط جگہ پر ہیں۔
results-too-wide = خانے سرخیوں سے زیادہ ہیں۔ دیکھیں کوئی کوما فالتو تو نہیں۔
results-lost = یہاں کچھ حروف گم ہو گئے ہیں: { $cell }۔ اسپریڈشیٹ میں فائل کو CSV UTF-8 کے طور پر محفوظ کریں۔
results-formula = یہ نام نہیں، فارمولے کی غلطی ہے: { $cell }
results-negative = اسکور { $cell } صفر سے کم ہے۔
results-date = لگتا ہے اسپریڈشیٹ نے اسکور کو تاریخ یا وقت { $cell } بنا دیا ہے۔ ہر اسکور الگ کالم میں لکھیں۔
results-not-score = یہ اسکور نہیں ہے: { $cell }۔ اسکور 0 سے { $most } تک کا پورا عدد ہوتا ہے۔
results-half-score = میچ { $name } بمقابلہ { $other }: دونوں کا ایک ایک اسکور لکھیں، یا دونوں خالی چھوڑیں۔
results-nobody = اسکور ہے، مگر کھلاڑی نہیں۔
results-no-opponent = { $name } کا کوئی مخالف نہیں ہے۔ نام لکھیں، یا “bye” لکھیں۔
results-self = { $name } کا میچ خود سے نہیں ہو سکتا۔
results-twice = { $name } کا نام ایک ہی راؤنڈ میں دو بار ہے: یہاں، اور قطار { NUMBER($earlier, useGrouping: 0) } میں۔
results-unplayed = { $name } بمقابلہ { $other } کا اسکور ابھی نہیں ہے، اس لیے اسے گنا نہیں گیا۔
results-skipped = یہ میچ نہیں ہے، اس لیے اسے گنا نہیں گیا: { $cell }
results-nil = { $name } بمقابلہ { $other } میں دونوں کا اسکور صفر ہے، اور میچ برابر گنا گیا۔
results-bye-score = { $name } کی بائی لکھے اسکور سے نہیں، صفر کے مقابلے میں { $score } گنی گئی۔
results-repeat = یہ قطار { NUMBER($earlier, useGrouping: 0) } جیسی ہی ہے۔ دونوں گنی گئیں۔
results-alike = { $name } اور { $other } ملتے جلتے نام ہیں، مگر دو الگ کھلاڑی گنے گئے۔
results-unheaded = سرخیاں نہیں ملیں، اس لیے اسے یوں پڑھا گیا: { $name } بمقابلہ { $other }، { $score }۔
results-not-carried = فائنل، یا ایسا میچ جس میں دونوں کھلاڑی نہیں آئے، آگے نہیں لے جایا جا سکتا۔
results-unread = کالم { $column } پڑھا نہیں گیا۔ اس میں یہاں { $cell } لکھا ہے۔
results-more-names = لگتا ہے کالم { $column } میں مزید کھلاڑی ہیں۔ ہر سائیڈ کو ایک ہی خانے میں لکھیں، پارٹنروں کے بیچ & لگا کر، یا یہ کالم ہٹا دیں۔
results-more-scores = لگتا ہے کالم { $column } میں مزید اسکور ہیں۔ ہر میچ کی ایک قطار اور ہر سائیڈ کا ایک اسکور لکھیں، یا یہ کالم ہٹا دیں۔
results-winner = کالم { $column } کا { $cell } اسکور سے میل نہیں کھاتا۔ پہلے { $name } کا اسکور لکھیں، پھر { $other } کا۔
results-no-partner = { $name } کا پارٹنر نہیں لکھا۔
results-both-sides = ہر میچ دونوں طرف سے لکھا ہے، اور ایک ہی بار گنا گیا۔
results-high = اسکور { $score } بہت زیادہ ہے، مگر جیسا لکھا ہے ویسا ہی گنا گیا۔
results-namesake = { $name } کے ساتھ یہاں { $cell } اور اوپر { $other } لکھا ہے، مگر ایک ہی کھلاڑی گنا گیا۔
results-final = یہ فائنل باقی راؤنڈ کی طرح گنا گیا۔ اس سے صرف پہلی دو پوزیشنیں طے کرنی ہوں تو راؤنڈ کا نام { $label } لکھیں۔
results-second-final = قطار { NUMBER($earlier, useGrouping: 0) } میں پہلے ہی ایک فائنل ہے۔
results-no-round = اس کا راؤنڈ نہیں لکھا، پھر بھی یہ گنا گیا۔ دیکھ لیں کہ کوئی ایک ہی راؤنڈ میں دو بار تو نہیں۔
results-maybe-bye = { $name } کو کھلاڑی گنا گیا۔ اگر یہ بائی ہے تو “bye” لکھیں۔
results-bye-column = کالم { $column } پڑھا نہیں گیا۔ ہر بائی کو الگ قطار میں لکھیں، مخالف کی جگہ “bye” لکھ کر، اور یہ کالم ہٹا دیں۔

## The page that reads such a file

import-title = اسپریڈشیٹ سے
import-choose = فائل چنیں
import-paste = یا قطاریں یہاں پیسٹ کریں
import-carry-on = ٹورنامنٹ بنا کر آگے چلائیں
import-plan = یہ سوئس ہوگا۔ اس فائل سے راؤنڈ: { $filed }۔ کل راؤنڈ: { $rounds }۔

## A tournament's table

standings-title = پوائنٹس ٹیبل
standings-place = درجہ
standings-name = نام
standings-played = کھیلے
standings-points = پوائنٹ
standings-buchholz = بخولز
standings-net = نیٹ
standings-scored = اسکور
standings-on-buchholz = مضبوط مخالفوں کی وجہ سے آگے
standings-on-net = نیٹ اسکور میں آگے
standings-on-scored = زیادہ اسکور کر کے آگے
standings-on-final = درجہ فائنل سے طے ہوا
standings-on-knockout = ناک آؤٹ میں زیادہ آگے تک
standings-level = اگلے کے برابر
standings-key = جیت کے 2 پوائنٹ، برابر میچ کا 1۔ برابری پر پہلے بخولز (مخالفوں کے پوائنٹ کا مجموعہ)، پھر نیٹ اسکور (اپنا اسکور منفی مخالفوں کا)، پھر کل اسکور دیکھا جاتا ہے۔

## Tournaments

tourney-paired = راؤنڈ { $round } کے مقابلے طے ہوئے۔
tourney-unpaired = راؤنڈ { $round } واپس لیا گیا۔
tourney-final-paired = فائنل طے ہوا۔
tourney-final-unpaired = فائنل واپس لیا گیا۔
tourney-score = { $name } { $score }، { $other } { $otherScore }۔
tourney-forfeit = { $name }: بغیر کھیلے ہار۔
tourney-both-forfeit = { $name } اور { $other }: دونوں کی بغیر کھیلے ہار۔
tourney-cleared = { $name } بمقابلہ { $other } کا اسکور ہٹایا گیا۔
tourney-swapped = { $name } اور { $other } کی جگہ آپس میں بدلی۔
tourney-renamed = { $name } کا نام اب { $other } ہے۔
tourney-board-set = { $name } بمقابلہ { $other } بورڈ { $board } پر ہے۔
tourney-entered = { $name } کا نام شامل ہوا۔
tourney-came-back = { $name } کی واپسی ہوئی۔
tourney-joins-round = { $name } کا نام اس راؤنڈ میں شامل ہوا، مقابلہ { $other } سے۔
tourney-withdrew = { $name } نے نام واپس لیا۔
tourney-rounds-set = اب کل { $rounds } راؤنڈ ہیں۔
tourney-retitled = عنوان بدلا گیا۔
tourney-ended = ٹورنامنٹ ختم کیا گیا۔
tourney-undone = واپس لیا: { $step }
tourney-drops-screen = اس سے اسکرین پر کھیلے گئے گیم کا نتیجہ ہٹ جائے گا۔ { $result }
tourney-drops-scores = اس راؤنڈ کے اسکور ہٹ جائیں گے۔ اب تک درج: { $count }۔
tourney-live-game = { $name } بمقابلہ { $other } اسکرین پر جاری ہے۔ اس سے وہ گیم بند ہو جائے گا۔
tourney-rematch = { $name } اور { $other } کا مقابلہ پہلے ہو چکا ہے۔
tourney-second-bye = { $name } کو پہلے ہی بائی مل چکی ہے۔
tourney-no-legal-round = ایسا کوئی راؤنڈ نہیں بچا جس میں کوئی مقابلہ دوبارہ نہ ہو اور کسی کو دوسری بائی نہ ملے۔
tourney-changed = ٹورنامنٹ میں ابھی تبدیلی ہوئی ہے۔ پھر دیکھیں۔
tourney-no-change = اس سے کچھ نہیں بدلتا۔
tourney-no-undo = واپس لینے کو کچھ نہیں ہے۔
tourney-over = یہ ٹورنامنٹ ختم ہو چکا ہے۔
tourney-not-organiser = یہ ٹورنامنٹ صرف منتظم بدل سکتے ہیں۔
tourney-scores-missing = پہلے سارے اسکور درج کریں۔ باقی میچ: { $count }۔
tourney-no-more-rounds = سارے راؤنڈ کھیلے جا چکے ہیں۔
tourney-too-few-left = میچ کے لیے کافی کھلاڑی نہیں بچے۔
tourney-not-in-knockout = ناک آؤٹ میں یہ نہیں ہو سکتا۔
tourney-only-swiss = راؤنڈ کی تعداد صرف سوئس ٹورنامنٹ میں چن سکتے ہیں۔
tourney-tied = { $names } برابر ہیں۔ چنیں کہ فائنل کون کھیلے گا۔
tourney-not-finalists = فائنل سب سے اوپر کے دو کے درمیان ہوتا ہے۔
tourney-late-final = فائنل طے ہو چکا ہے۔ پہلے اسے واپس لیں۔
tourney-late-knockout = ناک آؤٹ میں دیر سے آنے والا کھلاڑی صرف پہلے راؤنڈ کی بائی کی جگہ آ سکتا ہے۔
tourney-no-draws = اس میچ میں کسی ایک کی جیت ضروری ہے۔
tourney-advanced = اگلا راؤنڈ اسی نتیجے سے طے ہوا تھا۔ فاتح بدلنے کے لیے پہلے بعد کے راؤنڈ واپس لیں۔
tourney-swap-scored = اس میچ کا اسکور درج ہے۔ پہلے اسے ہٹائیں۔
tourney-not-playing = { $name } کو اس راؤنڈ میں شامل نہیں کیا جا سکتا۔
tourney-bad-score = اسکور 0 سے { $most } تک کا پورا عدد ہوتا ہے۔
tourney-bad-board = بورڈ کا نمبر 1 سے { $most } تک ہوتا ہے۔
tourney-bad-rounds = { $least } سے { $most } تک راؤنڈ چنیں۔
tourney-bad-clock = راؤنڈ 1 سے { $most } منٹ کا ہوتا ہے، اور وارننگ کا وقت اس سے کم ہونا چاہیے۔
tourney-bad-game = ٹورنامنٹ سنگلز یا ڈبلز کا ہوتا ہے، بغیر رعایت اور بغیر طے شدہ پوزیشن کے۔
tourney-bad-import = راؤنڈ { $round } خالی ہے، یا اس میں کوئی کھلاڑی دو بار ہے، یا کوئی ایسا ہے جو فہرست میں نہیں۔
tourney-count = ٹورنامنٹ میں { $least } سے { $most } تک کھلاڑی یا ٹیمیں ہوتی ہیں۔
tourney-title-long = عنوان میں زیادہ سے زیادہ { $most } حروف ہوتے ہیں۔
tourney-too-large = یہ ٹورنامنٹ محفوظ کرنے کے لیے بہت بڑا ہے۔ حد { $megabytes } MB ہے۔
tourney-cut-off = ٹورنامنٹ بھیجتے وقت کنکشن ٹوٹ گیا۔ پھر کوشش کریں۔
tourney-no-clock = ابھی کسی راؤنڈ کا وقت نہیں گنا جا رہا۔
tourney-other-game = وہ لنک ایک ٹورنامنٹ کا ہے۔
tourney-has-result = اس میچ کا نتیجہ پہلے سے درج ہے۔
tourney-match-only = ٹورنامنٹ کے میچ میں یہ نہیں ہو سکتا۔
tourney-match-quit = ٹورنامنٹ کے میچ کا نتیجہ ضروری ہے۔ ہار مانیں، یا منتظم سے اسے بند کرنے کو کہیں۔
tourney-on-line = لائن { $line }: { $problem }
tourney-name-twice = { $name } پہلے سے فہرست میں ہے۔ یہ کوئی اور ہے تو نام کے ساتھ ایک حرف جوڑیں۔
tourney-needs-one = “{ $name }” ٹیم لگتی ہے۔ ڈبلز چنیں، یا ایک نام لکھیں۔
tourney-needs-two = “{ $name }” دو کی ٹیم نہیں ہے۔ دو نام لکھیں اور بیچ میں & لگائیں۔
tourney-one-a-line = یہ ایک کھلاڑی ہے یا زیادہ؟ ہر ایک کو الگ لائن میں لکھیں، بغیر کوما یا کالم کے۔
tourney-not-a-name = “{ $name }” عدد ہے، نام نہیں۔
tourney-correct = اس میچ کا نتیجہ پہلے سے درج ہے۔ { $result } اسے بدل کر یہ کر دیں؟ { $next }
tourney-removed = { $name } کو ہٹا دیا گیا۔
tourney-removed-paired = { $name } کو ہٹا دیا گیا۔ اب { $first } کا میچ { $second } سے ہے۔
tourney-has-played = { $name } کا ایک میچ ہو چکا ہے، اس لیے صرف نام واپس لیا جا سکتا ہے۔
tourney-on-number = نمبر { $number }: { $problem }

## Running a tournament

club-under-way = جاری
club-finished = مکمل
club-won-by = فاتح: { $names }
club-delete-text = اس کے راؤنڈ اور اسکور ہمیشہ کے لیے مٹ جائیں گے۔
club-new = نیا ٹورنامنٹ
club-singles = سنگلز
club-doubles = ڈبلز
club-names = نام
club-names-hint = نام لکھیں یا پیسٹ کریں، ہر لائن میں ایک۔
club-teams-hint = ہر لائن میں ایک ٹیم، دونوں ناموں کے بیچ & لگائیں۔
club-last-names = پچھلی بار والے نام
club-player-count = { $count } کھلاڑی
club-team-count =
    { $count ->
        [one] { $count } ٹیم
       *[other] { $count } ٹیمیں
    }
club-round-count = { $count } راؤنڈ
club-format = ٹورنامنٹ کی قسم
club-swiss = سوئس
club-swiss-line = جیتنے والے آپس میں کھیلیں۔ کوئی باہر نہیں۔
club-round-robin = راؤنڈ رابن
club-round-robin-line = ہر کوئی ہر کسی سے کھیلے۔
club-knockout = ناک آؤٹ
club-knockout-line = ایک بار ہارے، تو باہر۔
club-title = عنوان
club-rounds = راؤنڈ کی تعداد
club-with-final = ٹاپ دو کے بیچ فائنل
club-draw = ناموں کی قرعہ اندازی کریں
club-as-listed = ترتیب سے
club-listed-line = سب سے اچھے کھلاڑی کو پہلے لکھیں۔
club-timed = ہر راؤنڈ میں گھڑی چلے
club-minutes = منٹ
club-warning = وارننگ، کتنے منٹ پہلے
club-start = شروع کریں
club-cannot-open = یہ ٹورنامنٹ نہیں کھل سکتا
club-gone = اسے مٹا دیا گیا ہے، یا یہ کسی اور ڈیوائس پر ہے۔
club-matches = میچ
club-bracket = چارٹ
club-round = راؤنڈ { $round }
club-round-of = { $rounds } میں سے راؤنڈ { $round }
club-semi-finals = سیمی فائنل
club-final = فائنل
club-not-paired = ابھی کسی راؤنڈ کے مقابلے طے نہیں ہوئے۔
club-awaited = اسکور باقی: { $count }
club-all-in = سارے اسکور آ گئے۔
club-only-awaited = باقی
club-find = نام تلاش کریں
club-not-found = اس نام کا کوئی نہیں ہے۔
club-bye = بائی
club-resting = آرام
club-resting-names = آرام: { $names }
club-pair-round = راؤنڈ { $round } طے کریں
club-pair-final = فائنل طے کریں
club-choose-finalists = برابری ہے۔ چنیں کہ فائنل کون کھیلے۔
club-score-missing = راؤنڈ { $round } کا اسکور باقی ہے
club-winner = فاتح
club-joint-winners = مشترکہ فاتح
club-sure = کیا آپ کو یقین ہے؟
club-go-ahead = ہاں، کریں
club-stop-here = مزید راؤنڈ نہیں
club-allow-repeats = دہرانے دیں
club-match-more = بورڈ { $board }: مزید
club-both-scores = دونوں اسکور لکھیں۔
club-odd-score = ان اصولوں میں ایسا اسکور عام نہیں ہے۔ { $result }
club-forfeit = بغیر کھیلے ہار
club-absent = بغیر کھیلے ہار: { $name }
club-both-absent = دونوں کی بغیر کھیلے ہار
club-clear = اسکور ہٹائیں
club-set-board = بورڈ بدلیں
club-swap = کھلاڑی آپس میں بدلیں
club-swap-with = { $name } کی جگہ ان سے بدلیں:
club-swap-nobody = باقی سب میچوں کا اسکور آ چکا ہے۔
club-on-screen = اسکرین پر
club-screen-drawn = گیم برابر رہا۔ پھر کھیلیں، یا اسکور لکھیں۔
club-stop-game = اسکرین والا گیم بند کریں
club-see-game = گیم دیکھیں
club-link-for = { $name } کا لنک
club-link-about = یہ کوڈ صرف { $name } کے لیے ہے۔ اس سے میچ میں ان کی سیٹ کھلتی ہے۔
club-side-here = { $name } اسی ڈیوائس پر کھیلیں
club-clock = گھڑی
club-clock-start = گھڑی چلائیں
club-clock-pause = روکیں
club-minute-more = ایک منٹ زیادہ
club-minute-less = ایک منٹ کم
club-minutes-left = منٹ باقی: { $minutes }
club-late-entry = دیر سے انٹری
club-wait = اگلے راؤنڈ تک رکیں
club-withdraw = نام واپس لیں
club-withdraw-forfeit = نام واپس لیں، اور یہ میچ ہاریں
club-withdrawn = نام واپس لیا
club-come-back = پھر شامل کریں
club-tv = ٹی وی پر
club-print = پرنٹ کریں
club-watch-link = دیکھنے کا لنک
club-watch-about = کھلاڑی یہاں میچ اور پوائنٹس ٹیبل دیکھ سکتے ہیں۔ وہ کچھ بدل نہیں سکتے۔
club-unpair = آخری راؤنڈ واپس لیں
club-end = ٹورنامنٹ ختم کریں
club-end-text = ابھی کا پوائنٹس ٹیبل ہی نتیجہ ہوگا۔
club-results-csv = میچ، CSV میں
club-standings-csv = پوائنٹس ٹیبل، CSV میں
club-saved-as = اس نام سے محفوظ ہوا: { $file }
club-left-out = انہیں چھوڑ دیا:
club-take-in = { $name } کو شامل کریں
club-not-saved = محفوظ نہیں ہوا
club-pair-semi-finals = سیمی فائنل طے کریں
club-make-links = لنک بنائیں
club-links-about = یہ میچ اسکرین پر کھیلا جائے گا۔ دونوں کو اپنا اپنا لنک ملے گا۔
club-stop-links-about = { $name } کے لیے نیا لنک ملے گا۔ جس نے پرانا لنک استعمال کیا تھا، اس کی سیٹ چلی جائے گی۔
club-all-play = کیا یہ سب کھیل رہے ہیں؟
club-leave-out = چھوڑ دیں
club-next-round = اگلے راؤنڈ سے
club-next-round-names = اگلے راؤنڈ سے: { $names }

## A tournament's match, played on screen

match-of-round = ٹورنامنٹ کا میچ، راؤنڈ { $round }
match-to-tournament = ٹورنامنٹ پر جائیں
match-concede = ہار ماننے پر ٹورنامنٹ کا یہ میچ بغیر کھیلے ہار شمار ہوگا۔
match-may-claim = آپ جیت اپنے نام کر سکتے ہیں۔

## A tournament on a television, and on paper

hall-pairings = مقابلے
hall-score = اسکور
hall-forfeit = بغیر کھیلے ہار
hall-rows = { $count } میں سے { $first } تا { $last }
hall-follow = اپنے فون پر دیکھیں
hall-full-screen = پوری اسکرین
hall-hold = صفحے پلٹنا روکیں
hall-turn = صفحے پلٹیں
print-round = راؤنڈ
print-by-board = بورڈ وار مقابلے
print-by-name = نام وار مقابلے
print-cards = اسکور کارڈ
print-against = مخالف
print-board = بورڈ { $board }
print-extra = اضافی
print-game-length = { $points } پوائنٹ یا { $boards } بورڈ تک
print-games-won = فاتح، اور جیتے گیم
print-signature = دستخط: { $name }
print-unfinished = اس راؤنڈ کے کچھ اسکور آنا باقی ہیں۔

## Tournaments in a backup

backup-tournament = ٹورنامنٹ
backup-new-tournament = نیا ٹورنامنٹ: { $title }
backup-updated-tournament = اپ ڈیٹ والا ٹورنامنٹ: { $title }
file-bad-tournament = اس میں ایک ٹورنامنٹ غلط ہے۔ { $cause }
file-wrong-outcome = اس کا نتیجہ ٹورنامنٹ کے اصولوں کے خلاف ہے۔
file-wrong-match = ایک گیم اور اس کا ٹورنامنٹ آپس میں نہیں ملتے۔
file-guest-tournaments = یہ ٹورنامنٹ اتنے بڑے ہیں کہ مہمان انہیں بحال نہیں کر سکتا۔
