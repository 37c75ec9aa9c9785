## A tournament's match, played on screen

match-of-round = තරගාවලියේ මැච් එකක්, { $round } වටය
match-to-tournament = තරගාවලියට යන්න
match-concede = පරාදය භාරගත්තොත් තරගාවලියේ මේ මැච් එක නොගහා පරාදයක් විදියට ගණන් ගන්නවා.
match-may-claim = ඔයාට ජය ඉල්ලන්න පුළුවන්.

## A tournament on a television, and on paper

hall-pairings = මැච්
hall-score = ලකුණු
hall-forfeit = නොගහා පරාදයි
hall-rows = { $first } සිට { $last }, ඔක්කොම { $count }
hall-follow = ඔයාගේ ෆෝන් එකෙන් බලන්න
hall-full-screen = මුළු තිරය
hall-hold = පිටු පෙරළීම නවත්වන්න
hall-turn = පිටු පෙරළන්න
print-round = වටය
print-by-board = බෝඩ් අනුව මැච්
print-by-name = නම අනුව මැච්
print-cards = ලකුණු කාඩ්
print-against = ප්‍රතිවාදියා
print-board = බෝඩ් { $board }
print-extra = අමතර
print-game-length = ලකුණු { $points }ක් හෝ බෝඩ් { $boards }ක් දක්වා
print-games-won = දිනුම්කරු සහ දිනපු ගේම්
print-signature = අත්සන: { $name }
print-unfinished = මේ වටයේ සමහර ලකුණු තවම ආවේ නැහැ.

## Tournaments in a backup

backup-tournament = තරගාවලිය
backup-new-tournament = අලුත් තරගාවලිය: { $title }
backup-updated-tournament = අප්ඩේට් වුණු තරගාවලිය: { $title }
file-bad-tournament = මේකේ එක තරගාවලියක් වැරදියි. { $cause }
file-wrong-outcome = ඒකේ ප්‍රතිඵලය තරගාවලියේ නීතිවලට පටහැනියි.
file-wrong-match = ගේම් එකක් ඒකේ තරගාවලියට ගැළපෙන්නේ නැහැ.
file-guest-tournaments = මේ තරගාවලි ලොකු වැඩි නිසා අමුත්තෙකුට ආපහු ගන්න බැහැ.
