## Glossary: puzzle = پہیلی; rating = ریٹنگ; lesson = سبق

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
puzzle-lessons = سبق
puzzle-themes = پہیلی کی قسم
puzzle-any-theme = سب قسمیں
puzzle-share-ask = کیا آپ کیرم کی پہیلی { $number } حل کر سکتے ہیں؟
puzzle-share-solved = میں نے { $date } کی کیرم پہیلی حل کر لی۔
puzzle-share-text = شیئر کرنے کا پیغام اور لنک
puzzle-unknown = ایسی کوئی پہیلی نہیں
puzzle-unknown-why = لنک ادھورا ہو سکتا ہے، یا نئے Parlour کا۔
puzzle-more = دوسری پہیلیاں
