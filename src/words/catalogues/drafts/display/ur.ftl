## A tournament's match, played on screen

match-of-round = ٹورنامنٹ کا میچ، راؤنڈ { $round }
match-to-tournament = ٹورنامنٹ پر جائیں
match-concede = ہار ماننے پر ٹورنامنٹ کا یہ میچ بغیر کھیلے ہار شمار ہوگا۔
match-may-claim = آپ جیت کا دعویٰ کر سکتے ہیں۔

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
print-against = حریف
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
