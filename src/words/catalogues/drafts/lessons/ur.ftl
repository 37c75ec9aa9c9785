## lesson = سبق; drill = مشق; a miss = چوک; mark = نشان; ring = چھلا; strip = پٹی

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
lesson-power-text = آہستہ ماریں: گوٹی اندر جائے، اور اسٹرائیکر فریم سے پہلے رک جائے۔
lesson-rebound-text = اسٹرائیکر کو پہلے فریم سے ٹکرائیں، پھر گوٹی سے۔
lesson-double-text = گوٹی کو زور سے فریم پر ماریں، تاکہ وہ ٹکرا کر پاکٹ میں جائے۔
lesson-glance-text = دوسری گوٹی کو ہلکا چھوئیں، تاکہ اسٹرائیکر نشان والی گوٹی کی طرف مڑے۔
lesson-cannon-text = دوسری گوٹی کو نشان والی گوٹی سے ٹکرائیں۔
lesson-back-coin-text = اپنی لائن کے پیچھے کی گوٹی کو پیچھے کی طرف ماریں۔ ”فیملی“ میں یہ فاؤل ہے۔
lesson-queen-text = رانی ڈالیں۔ پھر اگلے ہی شاٹ میں سفید سے اسے کور کریں۔
lesson-break-text = زور سے ماریں۔ { $count } سفید گوٹیاں بڑے دائرے سے باہر کریں۔
lesson-safety-text = آسان شاٹ نہیں؟ مخالف کی آسان گوٹی ان کی لائن کے پیچھے، پٹی میں بھیجیں۔
lesson-back-coin-note = جہاں بیک شاٹ فاؤل ہو، وہاں ری باؤنڈ کھیلیں۔ گھر کے اصول میں لائن کے پیچھے سیدھی ہٹ بھی منع ہو سکتی ہے۔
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
        [glance] اسٹرائیکر پہلے دوسری گوٹی کو چھونا چاہیے۔
        [cannon] اسے دوسری گوٹی سے ٹکرا کر ڈالیں۔
       *[direct] سیدھا گوٹی پر ماریں۔
    }
lesson-foul = بیک شاٹ ”فیملی“ کے اصولوں میں فاؤل ہے۔ آگے کی طرف ماریں۔
lesson-striker-in = اسٹرائیکر اندر چلا گیا۔
lesson-not-hidden = کالی گوٹی پٹی میں نہیں رکی۔
lesson-scattered = دائرے سے باہر سفید: { $wanted } میں سے { $count }۔

## A lesson's buttons

lesson-show = دکھائیں
lesson-help = مدد کریں
lesson-skip = آگے بڑھیں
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
drill-clearance-text = کم سے کم چوک میں ہر رنگ کی ساری گوٹیاں ڈالیں۔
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

learn-title = کیرم سیکھیں
learn-lesson-number = سبق { $number }
learn-lessons = اسباق
learn-daily = آج کی پہیلی
learn-puzzles = پہیلیاں
learn-days = { $count } دن
learn-streak = لگاتار دن: { $count }
learn-today-solved = آج کی حل ہو گئی۔
learn-rating = پہیلی ریٹنگ: { $rating }
learn-rating-provisional = پہیلی ریٹنگ، ابھی پکی نہیں: { $rating }
learn-take-lessons = سبق شروع کریں
