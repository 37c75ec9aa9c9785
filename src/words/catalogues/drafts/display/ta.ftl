## A tournament's match, played on screen

match-of-round = போட்டி மேட்ச், சுற்று { $round }
match-to-tournament = போட்டிக்குச் செல்
match-concede = விட்டுக்கொடுத்தால், இந்தப் போட்டி மேட்ச் ஆடாமல் தோல்வி என்று கணக்காகும்.
match-may-claim = நீங்கள் வெற்றியைக் கோரலாம்.

## A tournament on a television, and on paper

hall-pairings = மேட்ச்கள்
hall-score = ஸ்கோர்
hall-forfeit = ஆடாமல் தோல்வி
hall-rows = { $first } முதல் { $last } வரை, மொத்தம் { $count }
hall-follow = உங்கள் போனில் பாருங்கள்
hall-full-screen = முழுத் திரை
hall-hold = பக்கம் மாறுவதை நிறுத்து
hall-turn = பக்கங்களை மாற்று
print-round = சுற்று
print-by-board = போர்டு வாரியாக
print-by-name = பெயர் வாரியாக
print-cards = ஸ்கோர் சீட்டுகள்
print-against = எதிராளி
print-board = போர்டு { $board }
print-extra = கூடுதல்
print-game-length = { $points } புள்ளிகள் அல்லது { $boards } போர்டுகள் வரை
print-games-won = வென்றவர், வென்ற ஆட்டங்கள்
print-signature = கையொப்பம்: { $name }
print-unfinished = இந்தச் சுற்றின் சில ஸ்கோர்கள் இன்னும் வரவில்லை.

## Tournaments in a backup

backup-tournament = போட்டி
backup-new-tournament = புதிய போட்டி: { $title }
backup-updated-tournament = புதுப்பித்த போட்டி: { $title }
file-bad-tournament = இதில் ஒரு போட்டி தவறாக உள்ளது. { $cause }
file-wrong-outcome = அதன் விளைவு போட்டி விதிகளை மீறுகிறது.
file-wrong-match = ஓர் ஆட்டமும் அதன் போட்டியும் பொருந்தவில்லை.
file-guest-tournaments = இந்தப் போட்டிகள் மிகப் பெரியவை; விருந்தினரால் மீட்க முடியாது.
