## Glossary: row = قطار; column = کالم; heading = سرخی; standings = پوائنٹس ٹیبل; score = اسکور; bye = بائی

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
results-no-header = کھلاڑیوں اور اسکور کے کالم نہیں ملے۔ سب سے اوپر یہ قطار لکھیں: { $header }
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

## The page that reads such a file

import-title = اسپریڈشیٹ سے
import-choose = فائل چنیں
import-paste = یا قطاریں یہاں پیسٹ کریں
import-carry-on = ٹورنامنٹ بنا کر آگے چلائیں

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
