## A tournament's match, played on screen

match-of-round = टूर्नामेंट का मैच, राउंड { $round }
match-to-tournament = टूर्नामेंट पर जाएँ
match-concede = हार मानने पर टूर्नामेंट का यह मैच बिना खेले हारा माना जाएगा।
match-may-claim = आप जीत का दावा कर सकते हैं।

## A tournament on a television, and on paper

hall-pairings = मुकाबले
hall-score = स्कोर
hall-forfeit = बिना खेले हार
hall-rows = { $count } में से { $first } से { $last }
hall-follow = अपने फ़ोन पर देखें
hall-full-screen = पूरी स्क्रीन
hall-hold = पन्ने पलटना रोकें
hall-turn = पन्ने पलटें
print-round = राउंड
print-by-board = बोर्ड के क्रम से मुकाबले
print-by-name = नाम के क्रम से मुकाबले
print-cards = स्कोर कार्ड
print-against = किससे
print-board = बोर्ड { $board }
print-extra = अतिरिक्त
print-game-length = { $points } अंक या { $boards } बोर्ड तक
print-games-won = विजेता, और जीते गेम
print-signature = हस्ताक्षर: { $name }
print-unfinished = इस राउंड के कुछ स्कोर आने बाकी हैं।

## Tournaments in a backup

backup-tournament = टूर्नामेंट
backup-new-tournament = नया टूर्नामेंट: { $title }
backup-updated-tournament = अपडेट हुआ टूर्नामेंट: { $title }
file-bad-tournament = इसमें एक टूर्नामेंट गलत है। { $cause }
file-wrong-outcome = इसका नतीजा टूर्नामेंट के नियमों के खिलाफ़ है।
file-wrong-match = एक गेम और उसका टूर्नामेंट मेल नहीं खाते।
file-guest-tournaments = ये टूर्नामेंट इतने बड़े हैं कि मेहमान इन्हें वापस नहीं ला सकता।
