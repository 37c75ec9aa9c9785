## Glossary: progress = پیش رفت; provisional = ابھی پکی نہیں; unrated = بغیر ریٹنگ

## Who is learning

learner-who = کون سیکھ رہا ہے؟
learner-is = سیکھ رہے ہیں: { $name }
learner-no-name = بغیر نام
learner-page = میری پیش رفت
learner-carry-title = اپنی پیش رفت رکھیں؟
learner-carry-why = کچھ سبق یا پہیلیاں بغیر نام کے کی گئی تھیں۔ کیا وہ { $name } کی ہیں؟
learner-unsaved = آپ کی پیش رفت محفوظ نہیں ہوئی۔ { $cause }
refused-many-attempts = ایک نام پر سبق اور پہیلیوں کی زیادہ سے زیادہ { $most } کوششیں رہتی ہیں۔ آگے بڑھنے کے لیے کھلاڑی شامل کریں۔
backup-new-attempts = سبق اور پہیلیوں کی نئی کوششیں: { $count }

## Ratings

rating-verdict =
    { $why ->
        [rated] ریٹنگ میں شامل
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
rating-puzzles = پہیلیاں
rating-provisional = ابھی پکی نہیں
rating-none = ابھی ریٹنگ نہیں
rating-games-how = ریٹنگ پانے کے لیے اشاروں اور اَن ڈو کے بغیر ایک کے مقابل ایک کھیلیں۔
rating-puzzles-how = ریٹنگ پانے کے لیے ایک پہیلی آزمائیں۔
rating-story = { $first } سے { $now } تک۔ نتیجے: { $count }۔

## A player's page

player-pots = فی شاٹ گوٹیاں
player-queens = رانی
player-fouls = فاؤل
player-slams = سلیم
player-strokes = شاٹ: { $count }
player-counting = گیم گنے جا رہے ہیں… { $count } باقی۔
player-opponent = حریف
player-won = جیت
player-lost = ہار
player-drawn = برابر: { $count }
player-practise = اب اس کی مشق کریں
player-lesson = سبق
player-lessons = سبق: { $count } میں سے { $done }
player-carry = میری پیش رفت رکھیں
player-remove-progress = ان کی ریٹنگ، سبق اور پہیلیاں بھی۔
