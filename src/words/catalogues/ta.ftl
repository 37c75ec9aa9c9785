### Parlour in Tamil.
### Model-translated and not checked by a native speaker. docs/translating.md says how to correct it.

## Glossary
##
## coin, piece = காய்; a white = வெள்ளை; a black = கறுப்பு
## queen = ராணி
## striker = ஸ்ட்ரைக்கர்
## pocket = குழி; to pocket = போடு; to go in = விழு
## come back = (போர்டுக்குத்) திரும்பு
## cover = கவர்
## due = டியூ; owed = பாக்கி; to pay = கட்டு
## foul = ஃபவுல்
## stroke = ஷாட்; to strike = அடி
## back shot = பின் ஷாட்; direct hit = நேரடி அடி
## break = பிரேக்; toss = டாஸ்; flower = பூ
## turn = முறை; round = சுற்று; try = வாய்ப்பு
## board = போர்டு; game = ஆட்டம்; match = மேட்ச்; stuck = இழுபறி
## frame = விளிம்பு; base line = கோடு; base circle = சிவப்பு வட்டம்
## side = அணி; the other side = எதிரணி; partner = கூட்டாளி
## point = புள்ளி; level, drawn = சமம்; result = முடிவு
## aim = குறி; aim guide = வழிகாட்டி; power = பலம்
## hint = யோசனை; handicap, head start = சலுகை
## undo = வாபஸ்; Back = பின்செல்
## quit = கைவிடு; concede = விட்டுக்கொடு; claim the win = வெற்றியைக் கோரு
## replay a board = மீண்டும் தொடங்கு; watch again = மீண்டும் பார்; review = அலசல்
## player = வீரர்; guest = விருந்தினர்; owner = உரிமையாளர்
## seat = இருக்கை; table = மேசை; away = தொடர்பில் இல்லை
## computer = கணினி; its level = தரம்; position = காய் நிலை
## record = பதிவு; backup = பேக்கப்; restore = மீட்டெடு; file = கோப்பு
## link = லிங்க்; rejoin link = இருக்கை லிங்க்; connection = இணைப்பு
## device = சாதனம்; phone = போன்; browser = பிரவுசர்
## Quick = விரைவு; Family = குடும்பம்; Tournament = போட்டி
## lesson = பாடம்; drill = பயிற்சி; a miss = தவறு; marked = குறித்த; ring = வளையம்; strip = பட்டை
## puzzle = புதிர்; rating = ரேட்டிங்; lesson = பாடம்
## progress = முன்னேற்றம்; provisional = தற்காலிகம்; unrated = ரேட்டிங் இல்லை
## row = வரிசை; column = நெடுவரிசை; heading = தலைப்பு; standings = புள்ளிப் பட்டியல்; score = ஸ்கோர்; bye = பை
## tournament = போட்டி; organiser = அமைப்பாளர்; to pair = மேட்ச்களை அமை; bye = பை; forfeit = ஆடாமல் தோல்வி
## final = இறுதி மேட்ச்; knockout = நாக்அவுட்; Swiss = சுவிஸ்; withdraw = விலகு
## round robin = ரவுண்ட் ராபின்; singles = ஒற்றையர்; doubles = இரட்டையர்; bracket = வரைபடம்; resting = ஓய்வு
##
## Everyday written Tamil, for Tamil Nadu and Sri Lanka alike. Buttons take the bare verb, which is
## short, and sentences the polite one. A name never takes a case ending, and its verb is in the
## respectful form (-ஆர்), which has no gender.

## The language

language-name = தமிழ்
language-direction = ltr

## The shell

commentary = வர்ணனை
back = பின்செல்
cancel = ரத்து
close = மூடு
done = சரி
save = சேமி
delete = அழி
dismiss = மறை
try-again = மீண்டும் முயற்சி
yes = ஆம்
no = இல்லை
on = உண்டு
off = இல்லை
more = மேலும்
carrom = கேரம்
craps = கிராப்ஸ்
you = நீங்கள்
list-and = { $others } மற்றும் { $last }
list-or = { $others } அல்லது { $last }

## Choosing a language

language-title = மொழி
language-button = மொழி: { $name }
language-caution = இவை AI செய்த மொழிபெயர்ப்புகள். அந்த மொழிகளைத் தாய்மொழியாகக் கொண்ட யாரும் சரிபார்க்கவில்லை.
language-unfetched = Parlour-ஐ ஏற்ற முடியவில்லை. இணைப்பைச் சரிபார்த்து, மீண்டும் ஏற்றுங்கள்.
language-failed = { $name } மொழியை ஏற்ற முடியவில்லை.

## The bar on top of a page

shell-rooms = அறைகள்
shell-lab = லேப்
shell-sound-on = ஒலியை இயக்கு
shell-sound-off = ஒலியை நிறுத்து

## Waiting, and things that went wrong

shell-waiting = சற்றுப் பொறுங்கள்…
shell-loading = ஏற்றுகிறது…
shell-stuck = இந்தப் பக்கத்தை இன்னும் திறக்க முடியவில்லை.
shell-list-failed = இந்தப் பட்டியலை ஏற்ற முடியவில்லை.
shell-slow = Parlour அல்லது இணைப்பு மெதுவாக உள்ளது. இன்னும் ஏற்றுகிறது…
shell-unfetched = Parlour-இன் இந்தப் பகுதியை ஏற்ற முடியவில்லை.
shell-bug = Parlour-இல் ஒரு கோளாறு. உங்கள் ஆட்டங்கள் சேமிக்கப்பட்டுள்ளன. ({ $cause })
shell-reload = மீண்டும் ஏற்று
shell-reconnecting = மீண்டும் இணைகிறது…
shell-still-trying = இன்னும் முயல்கிறது…
shell-move-waiting = உங்கள் நகர்வு காத்திருக்கிறது.
shell-no-room = இப்படி ஓர் அறை இல்லை
shell-no-room-why = இந்த முகவரியில் எதுவும் இல்லை. லிங்கைச் சரிபாருங்கள்.
shell-go-home = முகப்புக்குச் செல்

## Links

shell-copy = நகலெடு
shell-copied = லிங்க் நகலெடுக்கப்பட்டது.
shell-copy-by-hand = லிங்க் தேர்வாகியுள்ளது: அதை நகலெடுங்கள்.
shell-owner-pointer = Parlour-ஐ இயக்குவது நீங்களா? அது இப்போது பகிரப்பட்டுள்ளதால், இங்கே நீங்கள் விருந்தினர். Parlour காட்டிய உரிமையாளர் லிங்கைத் திறங்கள்.

## Opening a link that gives this device the players of another

shell-join-failed = லிங்க் திறக்கவில்லை
shell-join-games = சில ஆட்டங்கள்
shell-bring-title = உங்கள் வீரர்களையும் சேர்க்கவா?
shell-bring-why = இந்தச் சாதனத்தில் ஏற்கெனவே { $own } உண்டு. இவர்கள் தங்கள் பணம், இருக்கைகளோடு லிங்கின் வீரர்களுடன் சேரலாம். எதுவும் அழியாது.
shell-bring = சேர்
shell-switch-title = லிங்கின் வீரர்களுக்கு மாறவா?
shell-switch-why = இது உரிமையாளரின் பிரவுசர். இதில் { $own } உண்டு. மாறினால், இவர்கள் Parlour இயங்கும் கணினியிலேயே இருப்பார்கள். உரிமையாளர் லிங்க் மூலம் இவர்களைத் திரும்பப் பெறலாம்.
shell-switch = மாறு

## Home

home-welcome = வாங்க, ஆடலாம்.
home-play = ஆடலாம்
home-carrom-shared = குடும்பத்துடன், கணினியுடன், அல்லது லிங்கில் நண்பருடன்.
home-carrom-here = குடும்பத்துடன், அல்லது கணினிக்கு எதிராக.
home-craps = எல்லாப் பந்தயமும், பொம்மைப் பணம், சரியான வாய்ப்புக் கணக்கு.
home-in-english = ஆங்கிலத்தில்
home-tournaments = போட்டிகள்
home-lab = பந்தய உத்தி ஏதும் கேள்விப்பட்டீர்களா? அதன் பலனை { $link } துல்லியமாகச் சொல்லும் (ஆங்கிலத்தில்).
home-lab-link = லேப்

## Home: unfinished games

home-continue = தொடருங்கள்
home-none-saved = ஒவ்வொரு நகர்வும் சேமிக்கப்படும். பாதியில் விட்ட ஆட்டம் இங்கே காத்திருக்கும்.
home-none-here = பாதியில் விட்ட ஆட்டம் இங்கே காத்திருக்கும். பிரைவேட் விண்டோ அதை மறந்துவிடும்.
home-show-more = மேலும் காட்டு
home-discard = நீக்கு
home-discard-title = இந்த ஆட்டத்தை நீக்கவா?
home-discard-which = { $game }: { $players }.
home-discard-ends = வெற்றி தோல்வி இன்றி ஆட்டம் முடியும். இதைப் பிறகு மாற்ற முடியாது.
home-discard-seat = உங்கள் இருக்கையை இழப்பீர்கள். நண்பர்கள் அதை நிரப்பலாம், அல்லது வெற்றியைக் கோரலாம்.
home-discard-list = ஆட்டம் உங்கள் பட்டியலிலிருந்து நீங்கும். நண்பர்களிடம் அது இருக்கும்.
home-discard-craps = உங்கள் வீரர்கள் பணத்தோடு வெளியேறுவார்கள். எடுக்க முடியாத பந்தயம் வைத்தவர் அங்கேயே இருப்பார்.
home-bet-stays = ஒரு பந்தயத்தை எடுக்க முடியாது, அதனால் மேசையும் இருக்கும். அதைத் திறந்து, பகடையை உருட்டி முடியுங்கள்.

## Home: players

home-players = வீரர்கள்
home-no-players = பெயர் இருந்தால் உங்கள் முடிவுகளும் பொம்மைப் பணமும் சேமிக்கப்படும். பெயர் இல்லாமலும் ஆடலாம்.
home-add-player = வீரரைச் சேர்
home-my-phone = என் போனில் ஆட
home-backup = பேக்கப் / மீட்டெடு
home-name = பெயர்

## Lists of games

home-finished = முடிந்த ஆட்டங்கள்
home-earlier = பழைய ஆட்டங்கள்
home-pair = { $first } · { $second }
home-two = இருவர்
home-three = மூவர்
home-four = நால்வர்
home-versus = { $first } எதிர் { $second }
home-versus-3 = { $first } எதிர் { $second } எதிர் { $third }
home-just-now = சற்று முன்

## How a finished game went for one player

home-won = வெற்றி { $score }
home-lost = தோல்வி { $score }
home-drew = சமம் { $score }
home-won-left = வெற்றி: எதிரணி வெளியேறியது
home-lost-away = தோல்வி: நெடுநேரம் வரவில்லை
home-won-conceded = வெற்றி: எதிரணி விட்டுக்கொடுத்தது
home-lost-conceded = தோல்வி: விட்டுக்கொடுத்ததால்
home-unfinished = முடிக்கவில்லை
home-left-won = பாதியில் விலகல் · வெற்றி
home-left-lost = பாதியில் விலகல் · தோல்வி
home-left-level = பாதியில் விலகல் · யாரும் வெல்லவில்லை
home-played-part = { $result } · ஒரு பகுதி ஆடியது
home-with-hints = யோசனையுடன்
home-with-undo = வாபஸுடன்
home-with-handicap = சலுகையுடன்

## How a game went when both sides played on this device

home-drawn = சமம் { $score }
home-winner =
    { $count ->
       *[other] { $names } வெற்றி { $score }
    }
home-winner-conceded =
    { $count ->
       *[other] எதிரணி விட்டுக்கொடுத்ததால் { $names } வெற்றி
    }

## A player's page

players-rename = பெயர் மாற்று
players-remove = நீக்கு
players-remove-title = { $name }: நீக்கவா?
players-remove-why = இவரது { $money } பணமும் முடிவுகளின் பட்டியலும் நிரந்தரமாக அழியும்.
players-play-craps = கிராப்ஸ் ஆட
players-level = மொத்தம் பெற்ற பொம்மைப் பணம் { $given }. லாபமும் இல்லை, நஷ்டமும் இல்லை.
players-ahead = மொத்தம் பெற்ற பொம்மைப் பணம் { $given }. லாபம் { $amount }.
players-behind = மொத்தம் பெற்ற பொம்மைப் பணம் { $given }. நஷ்டம் { $amount }.
players-missing = இப்படி ஒரு வீரர் இல்லை
players-missing-why = அவர் நீக்கப்பட்டிருக்கலாம்.
players-no-games = முடிந்த ஆட்டம் இன்னும் இல்லை. { $link }, “மேலும்” பகுதியில் ஓர் இருக்கைக்கு இந்தப் பெயரைத் தேர்வு செய்யுங்கள்.
players-start-link = ஆட்டம் தொடங்கும்போது

## Installing, and playing offline

site-steps-phone = Parlour-ஐ நிறுவ, Share-ஐத் தொட்டு, பிறகு Add to Home Screen-ஐத் தொடுங்கள்.
site-steps-mac = Parlour-ஐ நிறுவ, File மெனுவில் Add to Dock-ஐத் தேர்வு செய்யுங்கள்.
site-back-up-first = ஆட்டங்களையும் கொண்டுசெல்ல, முதலில் பேக்கப் எடுங்கள்.
site-offer = Parlour-ஐ இந்தச் சாதனத்தில் வைக்கவா?
site-install = நிறுவு
site-fetching = இணையம் இன்றி ஆடத் தயாராகிறது…
site-ready = இனி இணையம் இன்றியும் ஆடலாம்.
site-stalled = இணையம் இன்றி ஆட இன்னும் தயாரில்லை. Parlour மீண்டும் முயலும்.
site-insecure = இணையம் இன்றி ஆடவோ நிறுவவோ, Parlour-ஐ https முகவரியில் திறங்கள்.
site-unsupported = இந்த பிரவுசர் விண்டோவில் Parlour-ஐ இணையம் இன்றி ஆட முடியாது.

## Home: warnings that games could be lost

home-unsaved = Parlour இங்கே சேமிக்க முடியாது: பிரவுசர் நிரம்பிவிட்டது, அல்லது தடுக்கிறது. ஆடலாம், ஆனால் இந்தப் பக்கத்தை மூடினால் ஆட்டங்கள் அழியும்.
home-private = இது பிரைவேட் விண்டோ போல உள்ளது. இதை மூடினால் உங்கள் ஆட்டங்கள் அழியும்.
home-safari = Parlour-ஐ நிறுவாமல் ஒரு வாரம் வராதிருந்தால், Safari உங்கள் ஆட்டங்களை அழித்துவிடும். { $steps } செயலி முதலில் காலியாக இருக்கும். அதனால் இங்கே பேக்கப் எடுத்து, அங்கே மீட்டெடுங்கள்.
home-ok = சரி

## Back up and restore

backup-title = பேக்கப், மீட்டெடுப்பு
backup-keep = நகல் வைத்திருங்கள்
backup-keep-why = உங்கள் எல்லா வீரர்களும், அவர்களின் பணம், ஆட்டங்கள், பாடங்கள், புதிர்களும், உங்கள் போட்டிகளும் ஒரே கோப்பில் இருக்கும்.
backup-make = பேக்கப் எடு
backup-writing = தயாராகிறது…
backup-saved = உங்கள் பதிவிறக்கங்களில் { $file } கோப்பைப் பாருங்கள்.
backup-last = கடைசி பேக்கப்: { $when }
backup-bring = நகலைக் கொண்டுவாருங்கள்
backup-bring-why = வேறு போன் அல்லது வேறு Parlour-இலிருந்து. இங்கே உள்ளவை அழியாது.
backup-restore = மீட்டெடு
backup-checking = ஒவ்வோர் ஆட்டத்தையும் சரிபார்க்கிறது…
backup-restored = மீட்டெடுக்கப்பட்டது.
backup-unchanged = எதுவும் மாறவில்லை.
backup-play = ஆடப் போகலாம்

## What a restore will do, or has done

backup-ask = இந்த பேக்கப்பை மீட்டெடுக்கவா?
backup-made = எடுத்தது: { $when }
backup-new-player = புதிய வீரர்: { $name }
backup-renamed = ({ $name } என்ற பெயரில் இங்கே வேறொரு வீரர் உண்டு)
backup-updated-player = புதுப்பிப்பு: { $name }
backup-new-games = புதிய ஆட்டங்கள்: { $count }
backup-updated-games = புதுப்பித்த ஆட்டங்கள்: { $count }
backup-replaced = பேக்கப்பில் உள்ளபடி மாற்றியவை: { $count }
backup-kept = இங்கே உள்ளபடியே வைத்தவை: { $count }
backup-newer = இங்கே ஆடிய சில, பேக்கப்பை விடப் புதியவை. அவை அப்படியே இருக்கும்.
backup-all-here = இந்த பேக்கப்பில் உள்ள எல்லாம் ஏற்கெனவே இங்கே உள்ளன.
backup-conflict = இரண்டு நகல்களிலும் ஆட்டம் தொடர்ந்துள்ளது. ஒன்றை மட்டுமே வைக்கலாம்.
backup-here = இங்கே
backup-there = பேக்கப்பில்
backup-moves =
    { $count ->
        [one] { $count } நகர்வு
       *[other] { $count } நகர்வுகள்
    }
backup-use-theirs = பேக்கப்பில் உள்ளதை வை
backup-keep-ours = இங்கே உள்ளதை வை

## Carrom's menu

menu-learn = கேரம் கற்க
menu-how-to-play = எப்படி ஆடுவது
menu-practice = பயிற்சி
menu-open-record = பதிவைத் திற
menu-play = ஆடலாம்
menu-continue = தொடர்
menu-new-game = புது ஆட்டம்
menu-who = யாருடன்?
menu-computer = கணினி
menu-together = நேரில்
menu-by-link = லிங்கில்
menu-level = கணினியின் தரம்
menu-send-link = தொடங்கி, நண்பருக்கு லிங்கை அனுப்புங்கள்.
menu-versus = { $first } எதிர் { $second }
menu-versus-three = { $first } எதிர் { $second } எதிர் { $third }
menu-a-friend = நண்பர்
menu-friend = நண்பர் { $number }
menu-head-start = சலுகை
menu-nobody = இல்லை
menu-head-start-for = சலுகை: { $names }
menu-which = எந்த ஆட்டம்?
menu-our-rules = நம் விதிகள்

## The line above Play

menu-about-quick = ஆளுக்குச் சில காய்கள். முதலில் ஆட ஏற்றது.
menu-about-family = வீட்டில் ஆடுவது போல, ஒரே போர்டு.
menu-about-tournament = ICF விதி, 25 புள்ளி. யோசனை கேட்க முடியாது.
menu-about-freestyle = எந்தக் காயும் சரி. அதிகப் புள்ளிக்கு வெற்றி.
menu-about-disc-pool = ராணி இல்லை. உங்கள் நிறத்தை முதலில் முடியுங்கள்.
menu-about-house = { $game }: உங்கள் சொந்த விதிகள்.
menu-see-all = எல்லாம்
menu-see-them = பார்
menu-see-changes = மாற்றங்களைப் பார்
menu-change-count = மாற்றங்கள்: { $count }

## Lists of changed settings

menu-setting = { $label }: { $value }
menu-setting-of = { $label }: { $value } ({ $name })
menu-seats-mixed = இருக்கைகள்: கலவை
menu-changes = மாற்றங்கள்
menu-changes-lead = “பழையபடி” இவற்றை நீக்கும். பெயர்களும் சேமித்த விதிகளும் இருக்கும்.
menu-reset = பழையபடி
menu-keep = இருக்கட்டும்
menu-conflict = இவை ஒன்றாகப் பொருந்தாது
menu-change-too = இதையும் மாற்று
menu-these-stay = இவை மாறாது:

## More: seats

menu-tab-seats = இருக்கை
menu-tab-help = உதவி
menu-tab-rules = விதிகள்
menu-players = வீரர்கள்
menu-two = இருவர்
menu-three = மூவர்
menu-four = இரு ஜோடி
menu-two-line = எதிரெதிரே அமர்வீர்கள்.
menu-four-line = கூட்டாளிகள் எதிரெதிரே அமர்வார்கள்.
menu-seat = இருக்கை { $number }
menu-on-device = இந்தச் சாதனத்தில்
menu-the-computer = கணினி
menu-elsewhere = வேறு இடத்தில்
menu-friend-by-link = லிங்கில் நண்பர்
menu-new-player = புதிய வீரர்
menu-new-player-option = { menu-new-player }…
menu-breaker = பிரேக் யார்?
menu-breaker-first = அவரே முதலில் அடிப்பார்.
menu-breaker-white = அவருக்கு வெள்ளை. அவரே முதலில் அடிப்பார்.
menu-toss = டாஸ் போடு

## More: help

menu-guide = வழிகாட்டி
menu-guide-long = நீளம்
menu-guide-off-line = ஸ்ட்ரைக்கரின் பாதை மட்டும் தெரியும்.
menu-guide-on-line = காய் எங்கே போகும் என்று காட்டும்.
menu-coins = காய்கள்
menu-team-coins = அணிக் காய்கள்
menu-coins-all = எல்லாம்
menu-coins-some = { $total }-இல் { $count }

## More: rules

menu-game = ஆட்டம்
menu-boards = போர்டுகள்
menu-points = வெற்றிப் புள்ளி
menu-points-most = யார் அதிகமோ
menu-points-freestyle = கறுப்புக்கு 10, வெள்ளைக்கு 20, ராணிக்கு 50.
menu-points-idle = இது 4 அல்லது 8 போர்டு ஆட்டத்துக்கே பொருந்தும்.
menu-no-limit = இல்லை
menu-minutes = { $count } நிமிடம்
menu-cover = ராணி கவர்
menu-cover-any = எந்தக் குழியும்
menu-cover-same = அதே குழி
menu-cover-other = வேறு குழி
menu-cover-any-line = ராணிக்கு அடுத்த காயை எந்தக் குழியிலும் போடலாம்.

## Saved rules

menu-saved = சேமித்த விதிகள்
menu-save-hint = ஒரு விதியை மாற்றினால், விதிகளைப் பெயரிட்டுச் சேமிக்கலாம்.
menu-unsaved = மாற்றம் சேமிக்கப்படவில்லை.
menu-save-rules = விதிகளைச் சேமி
menu-save-changes = மாற்றத்தைச் சேமி
menu-rename = { $name }: பெயர் மாற்று
menu-rename-title = விதிகளின் பெயரை மாற்று
menu-delete = { $name }: அழி
menu-delete-title = { $name }: அழிக்கவா?
menu-delete-warning = அழித்தால் திரும்பக் கிடைக்காது. தொடங்கிய ஆட்டங்களின் விதிகள் மாறாது.
menu-name = விதிகளின் பெயர்
menu-name-limits = { $letters } எழுத்துகள் வரை. இந்த பிரவுசரில் { $sets } விதித் தொகுப்புகளை வைக்கலாம்.
menu-name-replaces = சேமித்த விதிகளுக்குப் பதிலாக இவை வரும். இரண்டையும் வைக்க, புதுப் பெயர் எழுதுங்கள்.
menu-name-of-game = இது ஓர் ஆட்டத்தின் பெயர். வேறு பெயர் வையுங்கள்.
menu-name-taken = இந்தப் பெயரில் வேறு விதிகள் உள்ளன. அவற்றுக்குப் பதிலாக இவற்றை வையுங்கள், அல்லது வேறு பெயர் வையுங்கள்.
menu-replace = பதிலாக வை
menu-too-many = { $limit } விதித் தொகுப்புகளையே வைக்கலாம். ஒன்றை அழியுங்கள், அல்லது அதன் பெயரிலேயே சேமியுங்கள்.

## How to play

how-title = கேரம் ஆடுவது எப்படி
how-colour = உங்கள் நிறக் காயைப் போடுங்கள்
how-colour-text = ஓர் அணிக்கு வெள்ளை, மற்றதற்குக் கறுப்பு. வெள்ளை முதலில் அடிக்கும்: அதுதான் பிரேக். தன் எல்லாக் காய்களையும் முதலில் குழியில் போடும் அணி போர்டை வெல்லும். அணிக்கு ஒன்பது காய்கள்; “விரைவு” ஆட்டத்தில் குறைவு. நால்வர் இரு அணிகளாக ஆடுவார்கள்; கூட்டாளிகள் எதிரெதிரே அமர்வார்கள்.
how-colour-picture = பூ வடிவில் அடுக்கிய காய்களை ஸ்ட்ரைக்கர் குறி வைக்கிறது.
how-place = ஸ்ட்ரைக்கரை வையுங்கள்
how-place-text = உங்கள் இரு கோடுகளுக்கு இடையே எங்கும், அல்லது சரியாகச் சிவப்பு வட்டத்தின் மேல் நகர்த்தி வையுங்கள். காய் மேல் வைக்கக் கூடாது: வைத்தால் அது சிவப்பாக மாறும்.
how-place-picture = கோட்டிலும் சிவப்பு வட்டத்திலும் ஸ்ட்ரைக்கர்கள். காய் மேல் உள்ளதில் தவறுக் குறி.
how-aim = குறி வைத்து அடியுங்கள்
how-aim-text = மூன்று கோடுகள் ஸ்ட்ரைக்கரின் பாதையைக் காட்டும். காய் எங்கே போகும் என்று வழிகாட்டி காட்டும். உங்கள் காயைப் போட்டால் மீண்டும் அடிக்கலாம். இல்லையென்றால் அடுத்தவர் முறை.
how-aim-picture = குறிக் கோடுகள் ஒரு வெள்ளைக் காயைத் தொடுகின்றன. அதிலிருந்து குழிக்கு ஓர் அம்பு செல்கிறது.
how-cover = ராணியைக் கவர் செய்யுங்கள்
how-cover-text = சிவப்புக் காய்தான் ராணி. உங்கள் காய் ஒன்று விழுந்த பிறகு ராணியைப் போடலாம். அடுத்ததாக உங்கள் காய் ஒன்றைப் போடுங்கள்: அதுதான் கவர் (ஃபாலோ). இல்லையென்றால் ராணி போர்டுக்குத் திரும்பும். உங்கள் கடைசிக் காய் விழும் முன், யாராவது ராணியைக் கவர் செய்திருக்க வேண்டும். “விரைவு” ஆட்டத்தில் உங்கள் அடுத்த காய் விழும் வரை ராணி காத்திருக்கும்.
how-cover-picture = ராணி ஒரு குழிக்கு நேராக உள்ளது. இன்னொரு குழி அருகே ஒரு வெள்ளைக் காய் உள்ளது.
how-due = ஸ்ட்ரைக்கர் விழக் கூடாது
how-due-text = ஸ்ட்ரைக்கர் குழியில் விழுந்தால் டியூ (அபராதம்) கட்ட வேண்டும்: நீங்கள் போட்ட ஒரு காய் பெரிய வட்டத்துக்குள் திரும்பும். “போட்டி” ஆட்டத்தில் அதை எங்கே வைப்பது என்று எதிரணி முடிவு செய்யும்.
how-due-picture = ஒரு வெள்ளைக் காய் திரும்புகிறது. அதை வைக்கக்கூடிய இடங்களைப் பொட்டுகள் காட்டுகின்றன.
how-forwards = முன்னோக்கி அடியுங்கள்
how-forwards-text = “குடும்பம்” விதிப்படி, உங்கள் பக்க விளிம்பை நோக்கி அடிப்பது ஃபவுல். அப்போது கோடுகள் சிவப்பாக மாறி எச்சரிக்கும். உங்கள் கோட்டுக்குப் பின் உள்ள காயை, எதிர் விளிம்பில் பட்டு வரும்படி அடியுங்கள்.
how-forwards-picture = விட்டு விட்டு வரைந்த சிவப்புக் கோடுகள், ஆடுபவரின் பக்க விளிம்பை நோக்கி உள்ளன.
how-controls = இயக்குவது எப்படி
how-mouse = மவுஸ்
how-wheel = மவுஸின் சக்கரம் குறியை நுணுக்கமாக மாற்றும்.
how-touch = விரல்
how-call-off = ரத்து செய்ய, விரலைத் தொடங்கிய இடத்துக்கே நகர்த்துங்கள்.
how-keys = கீபோர்டு
how-careful = நிதான ஆட்டம்
how-careful-on = இதை “அமைப்பு” பகுதியில் இயக்கலாம்.
how-back = ஆட்டத்துக்குச் செல்
how-play = ஓர் ஆட்டம் ஆடலாம்
how-practice = பயிற்சி செய்யலாம்

## The board: its controls

board-name = கேரம் போர்டு
board-slider = ஸ்ட்ரைக்கரின் இடம்
board-place = ஸ்ட்ரைக்கரை வை
board-flower-anticlockwise = பூவை இடப்புறம் சுழற்று
board-flower-clockwise = பூவை வலப்புறம் சுழற்று
board-nudge-left = குறியைச் சற்று இடப்புறம் நகர்த்து
board-nudge-right = குறியைச் சற்று வலப்புறம் நகர்த்து
board-power = பலம்
board-last-stroke = உங்கள் முந்தைய ஷாட்
board-strike = அடி
board-line-up = குறி வை
board-skip = தவிர்
board-suggest = இடம் காட்டு
board-put = இங்கே வை
board-add-white = வெள்ளை சேர்
board-add-black = கறுப்பு சேர்
board-add-queen = ராணி சேர்
board-foul-title = இது ஃபவுல். அடிக்கவா?
board-foul-action = ஆனாலும் அடி

## The board: notices

board-blocked = ஸ்ட்ரைக்கர் காய் மேல் உள்ளது. நகர்த்துங்கள்.
board-held = குறி பூட்டியுள்ளது. விடுவிக்க, போர்டில் கிளிக் செய்யுங்கள்.
board-due-refused = டியூவை வெளி வட்டத்துக்குள், நடுவையோ காயையோ தொடாமல் வையுங்கள்.

## The board: settings

board-careful = நிதான ஆட்டம்: முதலில் குறி, பிறகு பலம்
board-mouse-pulls = கவண் போல மவுஸால் பின்னே இழு
board-always-moving = அசைவைக் குறைத்திருந்தாலும் ஷாட்டின் அசைவைக் காட்டு

## The board: instructions

board-keys-strike = A, D ஸ்ட்ரைக்கரை நகர்த்தும். இடது, வலது அம்புகள் குறியை மாற்றும். மேல், கீழ் அம்புகள் பலத்தை மாற்றும். Enter அடிக்கும். நுணுக்கமாக மாற்ற Shift-ஐ அழுத்திப் பிடியுங்கள்.
board-keys-due = அம்புகள் காயை நகர்த்தும். Enter அதை வைக்கும்.
board-keys-arrange = N, P காயைத் தேர்வு செய்யும். அம்புகள் அதை நகர்த்தும். Delete அதை எடுக்கும். நுணுக்கமாக நகர்த்த Shift-ஐ அழுத்திப் பிடியுங்கள்.
board-how-point = ஸ்ட்ரைக்கரைக் கோட்டில் இழுத்து வையுங்கள். மவுஸால் குறி வையுங்கள். பட்டனை அழுத்திப் பிடித்தால் பலம் கூடும்; விட்டால் அடிக்கும். Escape ரத்து செய்யும்.
board-how-pull = ஸ்ட்ரைக்கரைக் கோட்டில் நகர்த்துங்கள். எங்கிருந்தும் பின்னே இழுத்து விட்டால் அடிக்கும். நுணுக்கமாகக் குறி வைக்க, மெதுவாக நகர்த்துங்கள்.
board-how-careful = ஸ்ட்ரைக்கரை வைத்து, போர்டில் குறி வைக்கும் இடத்தைத் தொட்டு, குறியைச் சரிசெய்யுங்கள். பிறகு பலம் வைத்து அடியுங்கள்.
board-how-due = பொட்டு உள்ள இடத்துக்குக் காயை நகர்த்தி வையுங்கள்.
board-how-arrange = காய்களை இழுத்து நகர்த்துங்கள். ஒரு காயை எடுக்க, அதைக் குழியில் போடுங்கள்.
board-brief-point = குறி வைத்து, அழுத்திப் பிடித்து, விடுங்கள்.
board-brief-pull = பின்னே இழுத்து, விடுங்கள்.
board-brief-careful = குறி, பலம் வைத்து அடியுங்கள்.
board-brief-keys = அம்புகள் குறி, பலத்தை மாற்றும். Enter அடிக்கும்.

## The board: when a touch or a key plays no stroke

board-sign-pull = இன்னும் பின்னே இழுத்து, பிறகு விடுங்கள்.
board-sign-flick = பின்னே இழுத்து, பிறகு விடுங்கள். பின் ஷாட் அடிக்க, இழுத்தபடி சற்று நேரம் பிடியுங்கள்.
board-sign-again = விரலை எடுத்து, மீண்டும் இழுங்கள்.
board-sign-hold = பலம் கூட, அதிக நேரம் அழுத்திப் பிடித்து, பிறகு விடுங்கள்.
board-sign-power = முதலில் கொஞ்சம் பலம் வையுங்கள்.
board-sign-slide = ஸ்ட்ரைக்கரைக் கோட்டில் இழுத்து நகர்த்துங்கள்.
board-sign-edge = அது திரையின் ஓரத்துக்கு மிக அருகில். சற்று உள்ளே தொடங்குங்கள்.
board-sign-finger = ஒரு விரலால் மட்டும் தொடுங்கள்.
board-sign-cancelled = ஷாட் ரத்தானது.
board-sign-wait = இது உங்கள் முறை அல்ல.
board-sign-hurry = வேகம் கூடியது.
board-sign-no-stroke = இப்போது அடிக்க ஷாட் இல்லை.
board-sign-not-there = காயை அங்கே வைக்க முடியாது.
board-sign-no-piece = அங்கே நகர்த்தக் காய் இல்லை.

## The board: while the keys aim

board-lined-up = குறி தயார். சரிசெய்யுங்கள், அல்லது அடியுங்கள்.
board-offset =
    { $place ->
        [left-circle] ஸ்ட்ரைக்கர் இடது சிவப்பு வட்டத்தில்.
        [right-circle] ஸ்ட்ரைக்கர் வலது சிவப்பு வட்டத்தில்.
        [left] ஸ்ட்ரைக்கர் நடுவிலிருந்து { $mm } மி.மீ இடப்புறம்.
        [right] ஸ்ட்ரைக்கர் நடுவிலிருந்து { $mm } மி.மீ வலப்புறம்.
       *[middle] ஸ்ட்ரைக்கர் நடுவில்.
    }
board-angle =
    { $side ->
        [left] குறி { $degrees }° இடப்புறம்.
        [right] குறி { $degrees }° வலப்புறம்.
       *[ahead] குறி நேராக உள்ளது.
    }
board-target =
    { $target ->
        [white] வெள்ளைக் காயை நோக்கி உள்ளது.
        [black] கறுப்புக் காயை நோக்கி உள்ளது.
        [queen] ராணியை நோக்கி உள்ளது.
        [pocket] குழியை நோக்கி உள்ளது.
       *[frame] விளிம்பை நோக்கி உள்ளது.
    }
board-pots = ஒரு காய் குழிக்கு நேராகப் போகும்.
board-power-is = பலம் { $percent }%.

## The board: while the keys move a coin

board-holding =
    { $colour ->
        [white] கையில் வெள்ளைக் காய்.
        [black] கையில் கறுப்புக் காய்.
       *[queen] கையில் ராணி.
    }
board-holding-none = எந்தக் காயும் தேர்வாகவில்லை.
board-coin-at =
    { $quarter ->
        [left-up] காய் நடுவிலிருந்து { $x } மி.மீ இடப்புறம், { $y } மி.மீ மேலே உள்ளது.
        [left-down] காய் நடுவிலிருந்து { $x } மி.மீ இடப்புறம், { $y } மி.மீ கீழே உள்ளது.
        [right-down] காய் நடுவிலிருந்து { $x } மி.மீ வலப்புறம், { $y } மி.மீ கீழே உள்ளது.
       *[right-up] காய் நடுவிலிருந்து { $x } மி.மீ வலப்புறம், { $y } மி.மீ மேலே உள்ளது.
    }

## The game: whose turn it is, and the score

game-title = கேரம்: { $rules }
game-cannot-open = இந்த ஆட்டத்தைத் திறக்க முடியவில்லை
game-bar = ஆட்டம்
game-your-turn = உங்கள் முறை
game-computers-turn = கணினி முறை
game-turn-of = { $name }-இன் முறை
game-over = ஆட்டம் முடிந்தது
game-board-over = போர்டு முடிந்தது
game-toss = டாஸ்
game-spoken = { $heading }.
game-past = { $points } தாண்டினால் வெற்றி
game-board-of = போர்டு { $board }/{ $boards }
game-extra-board = கூடுதல் போர்டு
game-games = ஆட்டங்கள் { $score }
game-last-round = கடைசிச் சுற்று
game-away = இல்லை

## The score, for a screen reader

game-score = ஸ்கோர்
game-colour =
    { $colour ->
        [white] வெள்ளை
       *[black] கறுப்பு
    }
game-has-handicap = சலுகை உண்டு
game-pocketed = போட்டவை: { $white } வெள்ளை, { $black } கறுப்பு.
game-queen-covered = ராணி கவர் ஆனது.
game-queen-waits = ராணி கவருக்குக் காத்திருக்கிறது.
game-dues = டியூ பாக்கி: { $count }
game-points = புள்ளிகள்:

## The clocks, for a screen reader

game-clock = மீதி வினாடிகள்
game-clock-paused = கடிகாரம் நிறுத்தப்பட்டுள்ளது
game-time-left = ஆட்டத்தின் மீதி நேரம்
game-hurry = இன்னும் { $count } வினாடி.

## The line of news above the board

game-stroke-again = முந்தைய ஷாட் மீண்டும்
game-wait-seat = இங்கே நண்பர் அமரக் காத்திருக்கிறோம்.
game-wait-join = { $name } சேரக் காத்திருக்கிறோம்.
game-is-away = { $name } தொடர்பில் இல்லை.
game-wait-minutes = { $count } நிமிடம் கழித்துத் தொடரலாம்.
game-see-friends = தொடர, “நண்பர்கள்” பாருங்கள்.
game-hint-looking = நல்ல ஷாட்டைத் தேடுகிறது…
game-hint-none = இங்கே யோசனை கிடைக்கவில்லை.

## Problems

game-not-played = உங்கள் ஷாட் ஆடப்படவில்லை.
game-not-confirmed = உங்கள் ஷாட் உறுதியாகவில்லை.
game-no-log = கடைசித் தீர்ப்புகளைக் காணவில்லை.
game-no-move = கணினியால் ஆட முடியவில்லை.
game-no-rack = காய்களை அடுக்க முடியவில்லை.
game-no-thinking = அது யோசிப்பதை நிறுத்திவிட்டது. இணைப்பைச் சரிபாருங்கள்.
game-no-worker = கணினியால் யோசிக்கத் தொடங்க முடியவில்லை. இணைப்பைச் சரிபாருங்கள்.
game-late-time = உங்கள் நேரம் முடிந்திருந்தது.
game-late-ended = ஆட்டம் முடிந்திருந்தது.
game-late-undo = அதற்கு முன் ஒரு வாபஸ் நடந்தது.
game-late-move = அதற்கு முன் வேறு திரையிலிருந்து ஒரு நகர்வு வந்தது.
game-late-board = போர்டு மாறிவிட்டது.
game-changed = ஆட்டம் மாறிவிட்டது. இதுதான் இப்போதைய போர்டு.

## The list of rulings

game-so-far = இதுவரை நடந்தவை
game-computer = கணினி
game-watching = இந்த ஆட்டத்தில் நீங்கள் பார்வையாளர்.
game-rulings = தீர்ப்புகள், புதியவை முதலில்

## The game's buttons

game-undo = வாபஸ்
game-hint = யோசனை
game-watch-again = மீண்டும் பார்
game-slowly = மெதுவாக
game-stop = நிறுத்து
game-help = உதவி
game-friends = நண்பர்கள்
game-settings = அமைப்பு
game-quit = கைவிடு
game-turn-to-me = என் பக்கம் சுழற்று
game-turn-board = சுழற்று
game-board-turns = ஆடுபவர் பக்கம் போர்டு சுழலும்.
game-board-still = போர்டு சுழலாது.
game-gather = காய்களைக் குவி
game-replay = மீண்டும் தொடங்கு
game-replay-ask = போர்டை மீண்டும் தொடங்கவா?
game-replay-text = போட்ட காய்கள் உட்பட எல்லாக் காய்களும் நடுவுக்குத் திரும்பும்.
game-replay-yes = மீண்டும் தொடங்கு

## Undo, once a game or a board has ended

game-unconcede-ask = விட்டுக்கொடுத்ததை வாபஸ் பெறவா?
game-resume-ask = இந்த ஆட்டத்தைத் தொடரவா?
game-resume-text = நின்ற இடத்திலிருந்து ஆட்டம் தொடரும். எந்த ஷாட்டும் வாபஸ் ஆகாது.
game-resume-yes = தொடர்
game-reopen-ask = முடிந்த போர்டை மீண்டும் திறக்கவா?
game-reopen-text = உங்கள் கடைசி ஷாட்டும், போர்டின் முடிவும், பிறகு நடந்த எல்லாமும் வாபஸ் ஆகும்.
game-reopen-yes = மீண்டும் திற

## Help and settings

game-show-me = செய்து காட்டு
game-help-flower = பிரேக்குக்கு முன், வளைந்த அம்புகள் நடுவில் உள்ள காய்ப் பூவைச் சுழற்றும்.
game-how-to-play = எப்படி ஆடுவது
game-buttons = பட்டன்கள்
game-aim-guide = வழிகாட்டி
game-aim-guide-for = வழிகாட்டி: { $name }
game-turning = ஆடுபவர் பக்கம் போர்டைச் சுழற்று
game-fast = கணினி வேகமாக ஆடட்டும்
game-mute = ஒலி வேண்டாம்
game-review = அலசல்
game-save-record = பதிவைச் சேமி

## Quitting

game-quit-ask = ஆட்டத்தைக் கைவிடவா?
game-quit-text = கைவிட்டால், வெற்றி தோல்வி இன்றி ஆட்டம் முடியும். விட்டுக்கொடுத்தால், எதிரணி வெல்லும்.
game-quit-shared = விட்டுக்கொடுத்தால், எதிரணி வெல்லும். நீங்கள் இல்லாமல் மற்றவர்கள் தொடர, “நண்பர்கள்” பகுதியில் உங்கள் இருக்கையைக் கொடுத்துவிடுங்கள்.
game-quit-keep = ஆட்டத்தைப் பிறகு தொடர விரும்பினால், “{ $back }” அழுத்துங்கள்.
game-keep-playing = தொடர்ந்து ஆடு
game-concede = விட்டுக்கொடு
game-concede-for = { $names } சார்பில் விட்டுக்கொடு
game-abandon = முடிவு இல்லாமல் கைவிடு

## The score sheet

sheet-title = ஸ்கோர் அட்டை
sheet-game = ஆட்டம் { $number }
sheet-board = போர்டு
sheet-total = மொத்தம்
sheet-broke = பிரேக் செய்து, வெள்ளை ஆடியவர்
sheet-queen = ராணியைக் கவர் செய்தவர்

## The result card

ending-result = முடிவு
ending-you-win =
    { $prize ->
        [board] போர்டை வென்றீர்கள்!
        [game] ஆட்டத்தை வென்றீர்கள்!
       *[match] உங்களுக்கே வெற்றி!
    }
ending-board =
    { $count ->
       *[other] போர்டில் { $names } வெற்றி
    }
ending-game =
    { $count ->
       *[other] ஆட்டத்தில் { $names } வெற்றி
    }
ending-match =
    { $count ->
       *[other] { $names } வெற்றி
    }
ending-none = முடிவு இல்லை
ending-draw = சமம்
ending-points = புள்ளிகள்: { $score }
ending-games = ஆட்டங்கள்: { $score }
ending-on-time = நேரம் முடிந்ததால், முன்னிலையில் இருந்தவருக்கு வெற்றி.
ending-early = ஆட்டம் பாதியில் முடிக்கப்பட்டது.
ending-you-conceded = நீங்கள் விட்டுக்கொடுத்தீர்கள்.
ending-conceded =
    { $count ->
        [one] { $names } விட்டுக்கொடுத்தார்.
       *[other] { $names } விட்டுக்கொடுத்தனர்.
    }
ending-claimed =
    { $count ->
       *[other] { $names } வெளியேறியதால், எதிரணி வெற்றியைக் கோரிப் பெற்றது.
    }
ending-help = பெற்ற உதவி
ending-hints = யோசனை: { $count }
ending-undos = வாபஸ்: { $count }
ending-handicap = சலுகை
ending-waiting = { $name } தொடரக் காத்திருக்கிறோம்…
ending-next-board = அடுத்த போர்டு
ending-next-game = அடுத்த ஆட்டம்
ending-rematch = மறு ஆட்டம்
ending-to-rematch = மறு ஆட்டத்துக்குச் செல்
ending-no-rematch = மறு ஆட்டம் நடக்கவில்லை.
ending-harder = தரம் கூட்டு: { $level }
ending-easier = தரம் குறை: { $level }

## Pieces

piece-striker = ஸ்ட்ரைக்கர்
piece-queen = ராணி
piece-count = { $count }
piece-whites =
    { $count ->
        [one] ஒரு வெள்ளை
       *[other] { piece-count } வெள்ளை
    }
piece-blacks =
    { $count ->
        [one] ஒரு கறுப்பு
       *[other] { piece-count } கறுப்பு
    }
piece-last =
    { $colour ->
        [white] கடைசி வெள்ளை
       *[black] கடைசிக் கறுப்பு
    }

## A ruling's first sentence: what a stroke did

ruling-in =
    { $what ->
        [none] எதுவும் விழவில்லை.
        [several] { $pieces } விழுந்தன.
       *[coin] { $pieces } விழுந்தது.
    }
ruling-back-shot =
    { $what ->
        [none] பின் ஷாட் அடிப்பது ஃபவுல்.
        [several] பின் ஷாட்டில் { $pieces } விழுந்தன. பின் ஷாட் ஃபவுல்.
       *[coin] பின் ஷாட்டில் { $pieces } விழுந்தது. பின் ஷாட் ஃபவுல்.
    }
ruling-direct-hit =
    { $what ->
        [none] கோட்டுக்குப் பின் உள்ள காயை நேரடியாக அடிப்பது ஃபவுல்.
        [several] கோட்டுக்குப் பின் உள்ள காயை நேரடியாக அடித்ததில் { $pieces } விழுந்தன. அப்படி அடிப்பது ஃபவுல்.
       *[coin] கோட்டுக்குப் பின் உள்ள காயை நேரடியாக அடித்ததில் { $pieces } விழுந்தது. அப்படி அடிப்பது ஃபவுல்.
    }
ruling-wrong-pocket =
    { $what ->
        [several] { $pieces } விழுந்தன, ஆனால் அந்தக் குழியில் விழுந்தால் ராணி கவர் ஆகாது.
       *[coin] { $pieces } விழுந்தது, ஆனால் அந்தக் குழியில் விழுந்தால் ராணி கவர் ஆகாது.
    }
ruling-before-white =
    { $what ->
        [several] வெள்ளை எதுவும் விழும் முன்பே { $pieces } விழுந்தன.
       *[queen] வெள்ளை எதுவும் விழும் முன்பே { $pieces } விழுந்தது.
    }
ruling-before-black =
    { $what ->
        [several] கறுப்பு எதுவும் விழும் முன்பே { $pieces } விழுந்தன.
       *[queen] கறுப்பு எதுவும் விழும் முன்பே { $pieces } விழுந்தது.
    }
ruling-while-owing =
    { $what ->
        [several] டியூ பாக்கி இருக்கும்போது { $pieces } விழுந்தன.
       *[queen] டியூ பாக்கி இருக்கும்போது { $pieces } விழுந்தது.
    }
ruling-no-white =
    { $what ->
        [several] { $pieces } விழுந்தன, ஆனால் வெள்ளை விழவில்லை.
       *[coin] { $pieces } விழுந்தது, ஆனால் வெள்ளை விழவில்லை.
    }
ruling-no-black =
    { $what ->
        [several] { $pieces } விழுந்தன, ஆனால் கறுப்பு விழவில்லை.
       *[coin] { $pieces } விழுந்தது, ஆனால் கறுப்பு விழவில்லை.
    }
ruling-no-cover =
    { $what ->
        [none] எதுவும் விழவில்லை, அதனால் கவர் இல்லை.
        [several] { $pieces } விழுந்தன, அதனால் கவர் இல்லை.
       *[coin] { $pieces } விழுந்தது, அதனால் கவர் இல்லை.
    }
ruling-no-touch = ஸ்ட்ரைக்கர் எந்தக் காயிலும் படவில்லை.
ruling-three-tries = மூன்று வாய்ப்பிலும் எந்தக் காயிலும் படவில்லை.
ruling-before-break = பிரேக் ஆகும் முன்பே ஸ்ட்ரைக்கர் விழுந்தது.
ruling-last-early =
    { $colour ->
        [white] ராணிக்கு முன்பே கடைசி வெள்ளை விழுந்தது.
       *[black] ராணிக்கு முன்பே கடைசிக் கறுப்பு விழுந்தது.
    }

## What follows from a stroke, when play goes on

ruling-back =
    { $what ->
        [several] { $pieces } போர்டுக்குத் திரும்புகின்றன.
       *[coin] { $pieces } போர்டுக்குத் திரும்புகிறது.
    }
ruling-pays =
    { $what ->
        [several] டியூ கட்ட, { $pieces } போர்டுக்குத் திரும்புகின்றன.
       *[coin] டியூ கட்ட, { $pieces } போர்டுக்குத் திரும்புகிறது.
    }
ruling-it-back = அந்தக் காய் போர்டுக்குத் திரும்புகிறது.
ruling-owed =
    { $count ->
        [one] ஒரு டியூ பாக்கி.
       *[other] { piece-count } டியூ பாக்கி.
    }
ruling-covered = ராணி கவர் ஆனது.
ruling-queen-waits = ராணி கவருக்குக் காத்திருக்கிறது.
ruling-next-covers =
    { $colour ->
        [white] அடுத்த வெள்ளை விழும்போது ராணி கவர் ஆகும்.
       *[black] அடுத்த கறுப்பு விழும்போது ராணி கவர் ஆகும்.
    }
ruling-next-same =
    { $colour ->
        [white] அடுத்த வெள்ளை அதே குழியில் விழுந்தால் ராணி கவர் ஆகும்.
       *[black] அடுத்த கறுப்பு அதே குழியில் விழுந்தால் ராணி கவர் ஆகும்.
    }
ruling-next-other =
    { $colour ->
        [white] அடுத்த வெள்ளை வேறு குழியில் விழுந்தால் ராணி கவர் ஆகும்.
       *[black] அடுத்த கறுப்பு வேறு குழியில் விழுந்தால் ராணி கவர் ஆகும்.
    }
ruling-cover-next = அடுத்த ஷாட்டில் ராணியைக் கவர் செய்யுங்கள்.
ruling-must-cover =
    { $who ->
        [you] நீங்கள் அடுத்த ஷாட்டில் ராணியைக் கவர் செய்ய வேண்டும்.
       *[other] { $name } அடுத்த ஷாட்டில் ராணியைக் கவர் செய்ய வேண்டும்.
    }
ruling-must-same =
    { $who ->
        [you] நீங்கள் அடுத்த ஷாட்டில், அதே குழியில் ராணியைக் கவர் செய்ய வேண்டும்.
       *[other] { $name } அடுத்த ஷாட்டில், அதே குழியில் ராணியைக் கவர் செய்ய வேண்டும்.
    }
ruling-must-other =
    { $who ->
        [you] நீங்கள் அடுத்த ஷாட்டில், வேறு குழியில் ராணியைக் கவர் செய்ய வேண்டும்.
       *[other] { $name } அடுத்த ஷாட்டில், வேறு குழியில் ராணியைக் கவர் செய்ய வேண்டும்.
    }
ruling-second-try =
    { $who ->
        [you] உங்களுக்கு மறு வாய்ப்பு உண்டு.
       *[other] { $name } மறு வாய்ப்பு பெறுகிறார்.
    }
ruling-one-try =
    { $who ->
        [you] உங்களுக்கு இன்னும் ஒரு வாய்ப்பு உண்டு.
       *[other] { $name } இன்னும் ஒரு தடவை முயலலாம்.
    }
ruling-two-tries =
    { $who ->
        [you] உங்களுக்கு இன்னும் இரண்டு வாய்ப்பு உண்டு.
       *[other] { $name } இன்னும் இரண்டு தடவை முயலலாம்.
    }
ruling-plays-on =
    { $who ->
        [you] உங்கள் முறை தொடர்கிறது.
       *[other] { $name }-இன் முறை தொடர்கிறது.
    }
ruling-turn-ends =
    { $who ->
        [you] உங்கள் முறை முடிந்தது.
       *[other] { $name }-இன் முறை முடிந்தது.
    }
ruling-turn-passes = இனி அடுத்தவர் முறை.

## What follows from a stroke that ends a board

ruling-last =
    { $colour ->
        [white] அதுதான் கடைசி வெள்ளை.
       *[black] அதுதான் கடைசிக் கறுப்பு.
    }
ruling-last-covers = அதனால் ராணி கவர் ஆனது.
ruling-last-loses =
    { $colour ->
        [white] ராணிக்கு முன் கடைசி வெள்ளையைப் போட்டவருக்கு இந்த போர்டில் தோல்வி.
       *[black] ராணிக்கு முன் கடைசிக் கறுப்பைப் போட்டவருக்கு இந்த போர்டில் தோல்வி.
    }
ruling-queen-first =
    { $colour ->
        [white] கடைசி வெள்ளைக்கு முன் ராணி விழ வேண்டும்.
       *[black] கடைசிக் கறுப்புக்கு முன் ராணி விழ வேண்டும்.
    }
ruling-last-gives =
    { $colour ->
        [white] எதிரணியின் கடைசி வெள்ளையைப் போட்டவருக்கு இந்த போர்டில் தோல்வி.
       *[black] எதிரணியின் கடைசிக் கறுப்பைப் போட்டவருக்கு இந்த போர்டில் தோல்வி.
    }
ruling-striker-point = ஸ்ட்ரைக்கர் விழுந்ததால், வென்றவருக்கு மேலும் ஒரு புள்ளி.
ruling-both = இரு நிறத்திலும் அவைதான் கடைசிக் காய்கள்.
ruling-both-win = இரு கடைசிக் காய்களையும் ஒரே ஷாட்டில் போட்டவருக்கு இந்த போர்டில் வெற்றி.
ruling-both-lose = இரு கடைசிக் காய்களோடு ஸ்ட்ரைக்கரையும் போட்டவருக்கு இந்த போர்டில் தோல்வி.
ruling-past-half = இதோடு மொத்தப் புள்ளிகளில் பாதிக்கு மேல் கிடைத்துவிட்டது.
ruling-out-of-reach = முன்னிலையில் இருப்பவரை இனி யாரும் எட்ட முடியாது.
ruling-empty = போர்டில் காய்கள் இல்லை.
ruling-level = புள்ளிகள் சமம்.

## How a board's points add up

ruling-for-whites =
    { $count ->
        [one] மீதி வெள்ளைக்கு { $count }
       *[other] மீதி வெள்ளைகளுக்கு { $count }
    }
ruling-for-blacks =
    { $count ->
        [one] மீதிக் கறுப்புக்கு { $count }
       *[other] மீதிக் கறுப்புகளுக்கு { $count }
    }
ruling-for-queen = ராணிக்கு { $count }
ruling-for-striker = ஸ்ட்ரைக்கருக்கு 1
ruling-points = போர்டின் புள்ளிகள்: { $parts }.
ruling-points-most = போர்டின் புள்ளிகள்: { $parts }. ஆனால் அதிகபட்சம் { $most } மட்டுமே.
ruling-points-past = போர்டின் புள்ளிகள்: { $parts }. ஏற்கெனவே { $score } புள்ளியைத் தாண்டியதால், ராணிக்குப் புள்ளி இல்லை.
ruling-uncovered = ராணி கவர் ஆகாததால், அதன் புள்ளி யாருக்கும் இல்லை.

## Other events

event-toss =
    { $who ->
        [you] நீங்கள் டாஸ் வென்றீர்கள்.
       *[other] { $name } டாஸ் வென்றார்.
    }
event-break =
    { $who ->
        [you] நீங்கள் பிரேக் செய்யுங்கள்.
       *[other] { $name } பிரேக் செய்வார்.
    }
event-break-extra =
    { $who ->
        [you] புள்ளிகள் சமம்: கூடுதல் போர்டில் நீங்கள் பிரேக் செய்யுங்கள்.
       *[other] புள்ளிகள் சமம்: கூடுதல் போர்டில் { $name } பிரேக் செய்வார்.
    }
event-break-board =
    { $who ->
        [you] போர்டு { $board }: நீங்கள் பிரேக் செய்யுங்கள். உங்களுக்கு வெள்ளை.
       *[other] போர்டு { $board }: { $name } பிரேக் செய்வார். அவருக்கு வெள்ளை.
    }
event-put-white =
    { $who ->
        [you] நீங்கள் ஒரு வெள்ளையை போர்டில் திரும்ப வைத்தீர்கள்.
       *[other] { $name } ஒரு வெள்ளையை போர்டில் திரும்ப வைத்தார்.
    }
event-put-black =
    { $who ->
        [you] நீங்கள் ஒரு கறுப்பை போர்டில் திரும்ப வைத்தீர்கள்.
       *[other] { $name } ஒரு கறுப்பை போர்டில் திரும்ப வைத்தார்.
    }
event-timed-out =
    { $who ->
        [you] நீங்கள் நேரத்துக்குள் அடிக்கவில்லை.
       *[other] { $name } நேரத்துக்குள் அடிக்கவில்லை.
    }
event-guide-on =
    { $who ->
        [you] நீங்கள் வழிகாட்டியை இயக்கினீர்கள்.
       *[other] { $name } வழிகாட்டியை இயக்கினார்.
    }
event-guide-off =
    { $who ->
        [you] நீங்கள் வழிகாட்டியை நிறுத்தினீர்கள்.
       *[other] { $name } வழிகாட்டியை நிறுத்தினார்.
    }
event-blocked-gather = விதிப்படி ஸ்ட்ரைக்கரை வைக்க இடமின்றிக் காய்கள் மறிக்கின்றன. அதனால் காய்களை நடுவில் குவிக்க வேண்டும்.
event-blocked-replay = விதிப்படி ஸ்ட்ரைக்கரை வைக்க இடமின்றிக் காய்கள் மறிக்கின்றன. அதனால் போர்டை மீண்டும் தொடங்க வேண்டும்.
event-stuck-gather = { $turns } முறைகளாக எந்தக் காயும் விழவில்லை. விரும்பினால் மீதிக் காய்களை நடுவில் குவிக்கலாம்.
event-stuck-replay = { $turns } முறைகளாக எந்தக் காயும் விழவில்லை. விரும்பினால் போர்டை மீண்டும் தொடங்கலாம்.
event-gathered = மீதிக் காய்கள் நடுவுக்குத் திரும்புகின்றன.
event-replayed =
    { $who ->
        [you] நீங்கள் கேட்டதால், பூ அடுக்கி போர்டு மீண்டும் தொடங்குகிறது.
       *[other] { $name } கேட்டதால், பூ அடுக்கி போர்டு மீண்டும் தொடங்குகிறது.
    }
event-white-slam =
    { $who ->
        [you] வெள்ளை ஸ்லாம்: நீங்கள் முதல் முறையிலேயே ஒன்பது காய்களையும் ராணியையும் போட்டீர்கள்.
       *[other] வெள்ளை ஸ்லாம்: { $name } முதல் முறையிலேயே ஒன்பது காய்களையும் ராணியையும் போட்டார்.
    }
event-black-slam =
    { $who ->
        [you] கறுப்பு ஸ்லாம்: நீங்கள் கறுப்பின் முதல் முறையிலேயே மீதிக் கறுப்பு எல்லாவற்றையும் போட்டீர்கள்.
       *[other] கறுப்பு ஸ்லாம்: { $name } கறுப்பின் முதல் முறையிலேயே மீதிக் கறுப்பு எல்லாவற்றையும் போட்டார்.
    }
event-sweep =
    { $who ->
        [you] கிளீன் ஸ்வீப்: நீங்கள் ஒரே முறையில் { piece-count } காய்களையும் போட்டு போர்டை முடித்தீர்கள்.
       *[other] கிளீன் ஸ்வீப்: { $name } ஒரே முறையில் { piece-count } காய்களையும் போட்டு போர்டை முடித்தார்.
    }
event-time-up = நேரம் முடிந்ததால், முன்னிலையில் இருப்பவருக்கு வெற்றி.
event-last-round = நேரம் முடிந்தது: இந்தச் சுற்றை ஆடி முடித்ததும், முன்னிலையில் இருப்பவருக்கு வெற்றி.
event-extra-round = புள்ளிகள் சமம், அதனால் இன்னும் ஒரு சுற்று உண்டு.
event-round-over = கடைசிச் சுற்று முடிந்தது. போர்டில் இப்போது உள்ளபடி புள்ளிகள் கணக்கிடப்படும்.
event-undo = ஷாட் வாபஸ் ஆனது.
event-undo-concession = விட்டுக்கொடுத்தது வாபஸ் ஆனது.
event-undo-ending = ஆட்டம் மீண்டும் தொடர்கிறது.
event-concede =
    { $who ->
        [you] நீங்கள் விட்டுக்கொடுத்தீர்கள்.
       *[other] { $name } விட்டுக்கொடுத்தார்.
    }
event-claimed =
    { $who ->
        [you] நீங்கள் வெளியேறியதால், எதிரணி வெற்றியைக் கோரிப் பெற்றது.
       *[other] { $name } வெளியேறியதால், எதிரணி வெற்றியைக் கோரிப் பெற்றது.
    }
event-abandoned = வெற்றி தோல்வி இன்றி ஆட்டம் முடிக்கப்பட்டது.
event-finished = போர்டு முடிந்தது.
event-drawn = போர்டு சமத்தில் முடிந்தது: தலா { $score } புள்ளி.
event-drawn-three = போர்டு சமத்தில் முடிந்தது: குறைந்தது இருவருக்கு { $score } புள்ளி.
event-match =
    { $who ->
        [you] { $names } மேட்சை { $won }–{ $lost } என்ற ஆட்டக் கணக்கில் வென்றீர்கள்.
        [other] { $names } மேட்சை { $won }–{ $lost } என்ற ஆட்டக் கணக்கில் வென்றார்.
       *[others] { $names } மேட்சை { $won }–{ $lost } என்ற ஆட்டக் கணக்கில் வென்றனர்.
    }
event-game =
    { $who ->
        [you] { $names } ஆட்டத்தை { $won }–{ $lost } என வென்றீர்கள்.
        [other] { $names } ஆட்டத்தை { $won }–{ $lost } என வென்றார்.
       *[others] { $names } ஆட்டத்தை { $won }–{ $lost } என வென்றனர்.
    }
event-board =
    { $who ->
        [you] { $names } போர்டை { $won }–{ $lost } என வென்றீர்கள்.
        [other] { $names } போர்டை { $won }–{ $lost } என வென்றார்.
       *[others] { $names } போர்டை { $won }–{ $lost } என வென்றனர்.
    }
event-board-three =
    { $who ->
        [you] { $names } போர்டை { $won }–{ $lost }–{ $third } என வென்றீர்கள்.
        [other] { $names } போர்டை { $won }–{ $lost }–{ $third } என வென்றார்.
       *[others] { $names } போர்டை { $won }–{ $lost }–{ $third } என வென்றனர்.
    }
event-board-points =
    { $who ->
        [you] { $names } போர்டை வென்று, { $won } புள்ளி பெற்றீர்கள்.
        [other] { $names } போர்டை வென்று, { $won } புள்ளி பெற்றார்.
       *[others] { $names } போர்டை வென்று, { $won } புள்ளி பெற்றனர்.
    }
event-uncovered = கவர் ஆகாத ராணியின் புள்ளி யாருக்கும் இல்லை.

## Headlines

headline-no-touch = படவில்லை. மீண்டும்!
headline-three-tries = 3 தடவையும் படவில்லை.
headline-back-shot = ஃபவுல்: பின் ஷாட்.
headline-direct-hit = ஃபவுல்: நேரடி அடி.
headline-too-soon = அதற்குள்ளா! ராணி திரும்பும்.
headline-owing = டியூ பாக்கி. ராணி திரும்பும்.
headline-covered = ராணி கவர் ஆனது!
headline-no-cover = கவர் இல்லை. ராணி திரும்பும்.
headline-wrong-pocket = குழி தவறு. ராணி திரும்பும்.
headline-both-back = குழி தவறு. இரண்டும் திரும்பும்.
headline-queen-first = முதலில் ராணி! காய் திரும்பும்.
headline-second-try = தவறியது. மறு வாய்ப்பு!
headline-last-coin = கடைசிக் காய் விழுந்தது!
headline-last-early = ராணிக்கு முன் கடைசிக் காய்!
headline-their-last =
    { $colour ->
        [white] அது கடைசி வெள்ளை.
       *[black] அது கடைசிக் கறுப்பு.
    }
headline-both = இரு கடைசிக் காயும் குழியில்!
headline-both-striker = இரு கடைசிக் காய், ஸ்ட்ரைக்கரும்.
headline-past-half = பாதிக்கு மேல் புள்ளிகள்!
headline-out-of-reach = எட்ட முடியாத முன்னிலை.
headline-cover = ராணி விழுந்தது! இனி கவர்.
headline-cover-same = அதே குழியில் கவர் தேவை!
headline-cover-other = வேறு குழியில் கவர் தேவை!
headline-next-covers =
    { $colour ->
        [white] ராணி! அடுத்த வெள்ளை கவர்.
       *[black] ராணி! அடுத்த கறுப்பு கவர்.
    }
headline-striker = ஸ்ட்ரைக்கர் விழுந்தது.
headline-striker-coins = ஸ்ட்ரைக்கர் குழியில். { $count } காய் திரும்பும்.
headline-striker-queen = ஸ்ட்ரைக்கர் குழியில். ராணி திரும்பும்.
headline-striker-owed = ஸ்ட்ரைக்கர் குழியில். டியூ பாக்கி.
headline-last-back =
    { $colour ->
        [white] கடைசி வெள்ளை திரும்பும்.
       *[black] கடைசிக் கறுப்பு திரும்பும்.
    }
headline-pays = விழுந்த காய் டியூவுக்குப் போனது.
headline-nothing = எதுவும் விழவில்லை.
headline-only-whites =
    { $count ->
        [one] விழுந்தது வெள்ளைதான்.
       *[other] விழுந்த { $count } காயும் வெள்ளை.
    }
headline-only-blacks =
    { $count ->
        [one] விழுந்தது கறுப்புதான்.
       *[other] விழுந்த { $count } காயும் கறுப்பு.
    }
headline-count = { $count }
headline-whites =
    { $count ->
        [one] ஒரு வெள்ளை விழுந்தது!
       *[other] { headline-count } வெள்ளை விழுந்தன!
    }
headline-blacks =
    { $count ->
        [one] ஒரு கறுப்பு விழுந்தது!
       *[other] { headline-count } கறுப்பு விழுந்தன!
    }
headline-coins = { headline-count } காய்கள் விழுந்தன!
headline-placed =
    { $colour ->
        [white] ஒரு வெள்ளை திரும்பியது.
       *[black] ஒரு கறுப்பு திரும்பியது.
    }
headline-timed-out = ஷாட் நேரம் முடிந்தது.
headline-guide-on = இனி வழிகாட்டி உண்டு.
headline-guide-off = இனி வழிகாட்டி இல்லை.
headline-blocked = ஸ்ட்ரைக்கருக்கு இடமில்லை.
headline-stuck = போர்டில் இழுபறி.
headline-gathered = காய்கள் மீண்டும் நடுவில்.
headline-replayed = போர்டு மீண்டும் தொடங்கும்.
headline-slam = { $slam }!
headline-time-up = நேரம் முடிந்தது!
headline-last-round = நேரம் முடிந்தது! கடைசிச் சுற்று.
headline-level = சமம்! இன்னும் ஒரு சுற்று.
headline-round-over = கடைசிச் சுற்று முடிந்தது.
headline-left =
    { $who ->
        [you] நீங்கள் வெளியேறினீர்கள்.
       *[other] { $name } வெளியேறினார்.
    }
headline-abandoned = வெற்றி தோல்வி இல்லை.
headline-drawn = போர்டு சமத்தில் முடிந்தது.
headline-board =
    { $who ->
       *[others] போர்டில் { $names } வெற்றி!
    }
headline-game =
    { $who ->
       *[others] ஆட்டத்தில் { $names } வெற்றி!
    }
headline-match =
    { $who ->
       *[others] மேட்சில் { $names } வெற்றி!
    }

## Slams

slam-white = வெள்ளை ஸ்லாம்
slam-black = கறுப்பு ஸ்லாம்
slam-sweep = கிளீன் ஸ்வீப்

## Hints and warnings

hint-try = இப்படி அடியுங்கள்.
hint-rebound = ஸ்ட்ரைக்கர் விளிம்பில் படட்டும்.
hint-double = காய் விளிம்பில் படட்டும்.
hint-combination = காயால் காயை அடியுங்கள்.
hint-scatter = காய்களைக் கலையுங்கள்.
hint-chance = வாய்ப்பு: { $chance }.
hint-percent = { $percent }%
hint-under = 1%-க்குக் கீழ்
hint-over = 99%-க்கு மேல்
hint-direct-hit = உங்கள் கோட்டின் பின் நேரடி அடி ஃபவுல்: முதலில் விளிம்பில் படட்டும்.
hint-back-shot = பின் ஷாட் ஃபவுல்: ஒரு காய் திரும்பும், முறையும் போகும்.
hint-back-shot-practice = பின் ஷாட் ஃபவுல்: ஒரு காய் திரும்பும்.

## The names of the rule sets

rules-quick = விரைவு
rules-family = குடும்பம்
rules-tournament = போட்டி
rules-freestyle = ஃப்ரீஸ்டைல்
rules-disc-pool = டிஸ்க் பூல்

## House rules and handicaps

rule-points-label = { $points } புள்ளி
rule-points-queen = முதலில் { $points } புள்ளி எடுப்பவருக்கு வெற்றி. உங்கள் புள்ளிகள் { $below }-க்குக் கீழ் இருக்கும் வரை, ராணிக்கு { $queen } புள்ளி.
rule-points = முதலில் { $count } புள்ளி எடுப்பவருக்கு வெற்றி.
rule-queen-worth = ராணிக்கு { $count } புள்ளி.
rule-queen-until = { $points } அல்லது அதற்கு மேல் புள்ளி உள்ள அணிக்கு ராணியின் புள்ளி கிடைக்காது.
rule-no-queen = ராணி இல்லை.
rule-boards-label = { $count } போர்டு
rule-boards =
    { $count ->
        [one] ஒரே போர்டில் ஆட்டம் முடிவாகும்.
       *[other] { $count } போர்டுகளுக்குப் பிறகு முன்னிலையில் இருப்பவருக்கு வெற்றி.
    }
rule-time-label = நேர வரம்பு
rule-time = நேரம் முடிந்ததும், சுற்றை ஆடி முடியுங்கள். பிறகு முன்னிலையில் இருப்பவருக்கு வெற்றி.
rule-time-off = ஆட்டம் எவ்வளவு நேரமும் நடக்கலாம்.
rule-minutes = { $count } நிமிடம் ஆன பிறகு, சுற்று முடிந்ததும் முன்னிலையில் இருப்பவருக்கு வெற்றி.
rule-bounce-label = நேரடி அடிக்குத் தடை
rule-bounce = உங்கள் கோட்டுக்குப் பின் உள்ள காயை அடிக்க, ஸ்ட்ரைக்கர் முதலில் விளிம்பில் பட வேண்டும்.
rule-bounce-off = உங்கள் கோட்டுக்குப் பின் உள்ள காயை அடிக்க, விளிம்பில் படத் தேவையில்லை.
rule-same-label = அதே குழி
rule-same = ராணி விழுந்த அதே குழியில் கவர் செய்ய வேண்டும்.
rule-other-label = வேறு குழி
rule-other = ராணி விழுந்த குழியில் அல்லாமல், வேறு குழியில் கவர் செய்ய வேண்டும்.
rule-six-label = ஆறு காய்கள்
rule-coins = ஒவ்வொரு நிறத்திலும் { $count } காய்கள்.
rule-coins-off = வழக்கமான எண்ணிக்கையில் காய்கள் இருக்கும்.
rule-three-label = மூவர்
rule-three = மூவர் ஆடுவார்கள். அவரவர் புள்ளி அவரவருக்கு.
rule-back-label = பின் ஷாட்
rule-back = பின்னோக்கி அடிக்கலாம்.
rule-back-off = பின்னோக்கி அடிப்பது ஃபவுல்.
rule-fewer-label = குறைந்த காய்கள்
rule-fewer = போட வேண்டிய காய்கள் குறைவாக இருக்கும்.
rule-fewer-off = எல்லாக் காய்களோடும் தொடங்கும்.
rule-fewer-for =
    { $who ->
       *[others] { $names } போட வேண்டியது { $count } காய்கள் மட்டுமே.
    }
rule-guide-label = நீள வழிகாட்டி
rule-guide = பட்டுத் திரும்பும் பாதையை வழிகாட்டி இன்னும் நீளமாகக் காட்டும்.
rule-guide-for =
    { $who ->
        [you] உங்களுக்கு நீள வழிகாட்டி உண்டு.
       *[other] { $name } நீள வழிகாட்டி பெறுவார்.
    }
rule-try-label = மறு வாய்ப்பு
rule-try = எதுவும் விழாவிட்டால் மீண்டும் அடிக்கலாம். ஒவ்வொரு முறையிலும் ஒரே மறு வாய்ப்பு.
rule-try-off = தவறினால் முறை முடியும்.
rule-try-for =
    { $who ->
        [you] நீங்கள் தவறினால் மீண்டும் அடிக்கலாம்; ஒவ்வொரு முறையிலும் ஒரே மறு வாய்ப்பு.
       *[other] { $name } தவறினால் மீண்டும் அடிக்கலாம்; ஒவ்வொரு முறையிலும் ஒரே மறு வாய்ப்பு.
    }
rule-match-label = 3 ஆட்ட மேட்ச்
rule-match = முதலில் இரண்டு ஆட்டங்களை வெல்பவருக்கு வெற்றி.
rule-match-off = ஒரே ஆட்டத்தில் வெற்றி முடிவாகும்.
rule-match-is = மூன்றில் இரண்டு ஆட்டங்களை வென்றால் மேட்சில் வெற்றி.
rule-clock-label = ஷாட்டுக்கு { $seconds } வினாடி
rule-clock = ஒரு ஷாட்டுக்கு இதைவிட அதிக நேரம் எடுத்தால் ஃபவுல்.
rule-clock-off = ஒரு ஷாட்டுக்கு எவ்வளவு நேரமும் எடுக்கலாம்.
rule-seconds = ஒவ்வொரு ஷாட்டையும் { $count } வினாடிக்குள் அடிக்க வேண்டும்.
rule-hints-label = யோசனை
rule-hints = நல்ல ஷாட்டைக் காட்டும்படி யாரும் கேட்கலாம்.
rule-hints-off = யாரும் யோசனை கேட்க முடியாது.
rule-dues-by-hand = டியூ காய்களை வீரர்களே வைப்பார்கள்.
rule-dues-placed = டியூ காய்களை Parlour வைக்கும்.
rule-stuck = { $turns } முறைகளாகக் காய் விழாவிட்டால், அந்த போர்டு இழுபறி ஆகும்.
rule-player = வீரர் { $number }

## Moves that are refused

illegal-rack-first = முதலில் காய்களை அடுக்க வேண்டும்.
illegal-stroke-first = இப்போது ஷாட் அடிக்க வேண்டும்.
illegal-due-first = முதலில் டியூ காயை வைக்க வேண்டும்.
illegal-over = ஆட்டம் முடிந்துவிட்டது.
illegal-turn = இது உங்கள் முறை அல்ல.
illegal-off-line = ஸ்ட்ரைக்கர் உங்கள் கோட்டில் இருக்க வேண்டும்: சிவப்பு வட்டத்தைத் தொடாமல், அல்லது சரியாக அதன் மேல்.
illegal-on-coin = ஸ்ட்ரைக்கரைக் காய் மேல் வைக்கக் கூடாது.
illegal-speed = ஷாட்டின் வேகம் 0-க்கு மேல், அதிகபட்சம் { $speed } மி.மீ/வினாடி இருக்க வேண்டும்.
illegal-claim = எதிரணி மட்டுமே வெற்றியைக் கோரலாம்.
illegal-seat = இந்த போர்டில் அப்படி ஓர் இருக்கை இல்லை.
illegal-flower = முதல் ஷாட்டுக்கு முன் மட்டுமே பூவைச் சுழற்றலாம்.
illegal-angle = கோணம் ஓர் எண்ணாக இருக்க வேண்டும்.
illegal-due-place = டியூவை வெளி வட்டத்துக்குள், நடு வட்டத்தையோ எந்தக் காயையோ தொடாமல் வைக்க வேண்டும்.
illegal-replay = இழுபறியான போர்டை மட்டுமே மீண்டும் தொடங்கலாம்.
illegal-no-clock = கடிகாரம் எதுவும் ஓடவில்லை.
illegal-no-limit = நேர வரம்பு எதுவும் நடப்பில் இல்லை.
illegal-arrange = பயிற்சியில் மட்டுமே காய்களை மாற்றி வைக்கலாம்.
illegal-move = கேரமில் அப்படி ஒரு நகர்வு இல்லை.
illegal-outcome = இந்த விளைவு அந்த நகர்வுக்கு உரியதல்ல.

## Rules and positions that can't be played

setup-breaker = வீரர்களில் ஒருவரே பிரேக் செய்ய வேண்டும்.
setup-guides = ஒவ்வோர் இருக்கைக்கும் வழிகாட்டி அமைப்பு தேவை.
setup-three = இரண்டு நிறங்களை மூவர் பகிர முடியாது. “ஃப்ரீஸ்டைல்” தேர்வு செய்யுங்கள்: அதில் எந்தக் காயையும் போடலாம்.
setup-freestyle-boards = “ஃப்ரீஸ்டைல்” ஆட்டத்தில் ஒரே போர்டுதான்.
setup-freestyle-points = “ஃப்ரீஸ்டைல்” ஆட்டத்துக்குத் தனிப் புள்ளிகள் உண்டு: 10, 20, 50.
setup-match = 3 ஆட்ட மேட்சுக்கு, ஒவ்வோர் ஆட்டத்திலும் ஒன்றுக்கு மேல் போர்டுகள் தேவை.
setup-points = ஒரே போர்டில் { $points } புள்ளி எடுக்க முடியாது. 4 அல்லது 8 போர்டுகளைத் தேர்வு செய்யுங்கள்.
setup-time = நேர வரம்பு ஒற்றை ஆட்டத்துக்கே; 3 ஆட்ட மேட்சுக்கு அல்ல.
setup-no-queen = இந்த ஆட்டத்தில் கவர் செய்ய ராணி இல்லை.
setup-quick = “விரைவு” ஆட்டத்தில் அணிக்கு ஒரு நிறமும், ராணியும் உண்டு.
setup-based-on = இவை “குடும்பம்” அல்லது “போட்டி” ஆட்டத்தின் விதிகள் அல்ல.
setup-handicaps = ஒவ்வோர் இருக்கைக்கும் சலுகை அமைப்பு தேவை; அது காலியாகவும் இருக்கலாம்.
setup-freestyle-fewer = “ஃப்ரீஸ்டைல்” ஆட்டத்தில் காய்கள் எல்லாருக்கும் பொது. அதனால் யாருக்கும் குறைக்க முடியாது.
setup-too-few = ஓர் அணிக்குக் குறைந்தது இரண்டு காய்கள் தேவை.
setup-partners = கூட்டாளிகளுக்குக் காய்கள் பொது. அதனால் இருவருக்கும் ஒரே எண்ணிக்கை வேண்டும்.
setup-name-long = விதிகளின் பெயரில் அதிகபட்சம் { $limit } எழுத்துகள் இருக்கலாம்.
setup-name-empty = விதிகளுக்குப் பெயர் இல்லை.
setup-nine = ஒரு நிறத்தில் ஒன்பது காய்கள்தான் உண்டு.
setup-one-queen = ஒரே ஒரு ராணிதான் உண்டு.
setup-off-board = ஒரு காய் போர்டுக்கு வெளியே அல்லது குழி மேல் உள்ளது.
setup-overlap = இரண்டு காய்கள் ஒன்றின் மேல் ஒன்று உள்ளன.
setup-seat = அப்படி ஓர் இருக்கை இல்லை.
setup-sides = இந்தக் காய் நிலை வேறு எண்ணிக்கை அணிகளுக்கு உரியது.
setup-count = போர்டிலும் வெளியிலும் உள்ள காய்களின் கணக்கு சரியில்லை.
setup-queen = இந்தக் காய் நிலை சொல்லும் இடத்தில் ராணி இருக்க முடியாது.
setup-trays = ஓர் அணியிடம் அந்தக் காய்கள் கையிலோ பாக்கியாகவோ இருக்க முடியாது.
setup-decided = அந்த போர்டின் வெற்றி ஏற்கெனவே முடிவாகிவிட்டது.

## Who sits at a table

level-learner = புதியவர்
level-beginner = மாணவர்
level-club = கிளப்
level-master = மாஸ்டர்
level-champion = சாம்பியன்
seat-player = வீரர் { $number }
seat-computer = கணினி ({ $level })
seat-computer-numbered = கணினி { $number } ({ $level })
seat-open = காலி இருக்கை
seat-numbered = இருக்கை { $number }
seat-numbered-with = இருக்கை { $number }, கூட்டாளி { $partner }

## The list of seats

seat-list = இருக்கைகள்
seat-choice = இருக்கை
seat-with = கூட்டாளி: { $partner }
seat-here = இந்தச் சாதனத்தில்
seat-connected = தொடர்பில்
seat-away = தொடர்பில் இல்லை
seat-give-to = கொடு…
seat-new-guest = புதிய விருந்தினர்
seat-give-title = இந்த இருக்கையைக் கொடுத்துவிடவா?
seat-give = கொடுத்துவிடு
seat-give-guest = { $name } இருக்கையை இழப்பார். லிங்க் உள்ள யாரும் அதில் அமரலாம். இங்குள்ள எல்லாருக்கும் தெரிவிக்கப்படும்.
seat-give-computer = { $name } இருக்கையை இழப்பார். { $computer } தொடர்ந்து ஆடும். இங்குள்ள எல்லாருக்கும் தெரிவிக்கப்படும்.

## News of the seats

seat-sat = { $name } அமர்ந்தார்.
seat-opened = { $former } இருந்த இருக்கை இப்போது காலி.
seat-passed = { $former } இருந்த இருக்கையில் இப்போது { $name }.
seat-back = { $name } மீண்டும் வந்துவிட்டார்.
seat-are-away =
    { $count ->
       *[other] { $names } தொடர்பில் இல்லை.
    }
seat-side-left = எதிரணி வெளியேறிவிட்டது.
seat-wait = { $minutes } நிமிடம் கழித்து, வராதவர் இல்லாமலே தொடரலாம்.
seat-may-claim = வெற்றியைக் கோருங்கள், அல்லது இருக்கையை வேறொருவருக்குக் கொடுங்கள்.
seat-may-give = இருக்கையை வேறொருவருக்குக் கொடுக்கலாம்.
seat-choose = வழிகள்
seat-yours-taken = உங்கள் இருக்கையில் இப்போது { $name }.
seat-yours-gone = இனி உங்களுக்கு இங்கே இருக்கை இல்லை.
seat-watching = நீங்கள் பார்வையாளர்.

## Things to say to friends

reaction-list = சொல்லுங்கள்
reaction-hello = ஹலோ!
reaction-nice = சூப்பர்!
reaction-unlucky = அடடா!
reaction-wow = ஆஹா!
reaction-thanks = நன்றி!
reaction-good-game = நல்ல ஆட்டம்!
reaction-said = { $name }: “{ $words }”

## Inviting friends

friends-title = நண்பர்கள்
friends-invitation = அழைப்பு லிங்க்
friends-invite = இந்த லிங்கை அனுப்புங்கள், அல்லது நண்பரை ஸ்கேன் செய்யச் சொல்லுங்கள். அவருக்குக் கணக்கு தேவையில்லை; எதையும் நிறுவவும் வேண்டாம்.
friends-invite-over = ஆட்டம் முடிந்துவிட்டது. இந்த லிங்கைத் திறப்பவர் பார்க்க மட்டுமே முடியும்.
friends-invite-full = இருக்கைகள் நிரம்பிவிட்டன. இந்த லிங்கைத் திறப்பவர் பார்க்க மட்டுமே முடியும்.
friends-qr = QR குறியீடு
friends-making-link = லிங்க் தயாராகிறது…
friends-waiting = Parlour-க்குக் காத்திருக்கிறோம்…
friends-share-about = இப்போது இந்தக் கணினியில் மட்டுமே Parlour திறக்கும். பகிர்ந்தால், Parlour நிற்கும் வரை உங்கள் வீட்டு நெட்வொர்க்கில் உள்ள போன்களும் கணினிகளும் சேரலாம். நீங்கள் லிங்க் கொடுத்த மேசைகள் மட்டுமே அவர்களுக்குத் தெரியும்.
friends-share = என் நெட்வொர்க்கில் பகிர்
friends-seat-another = இந்தச் சாதனத்தில் ஒருவரைச் சேர்
friends-take-seat = இருக்கையில் அமர்
friends-claim = வெற்றியைக் கோரு
friends-claim-title = வெற்றியைக் கோரவா?
friends-claim-about = ஆட்டம் இப்போதே முடியும். தொடர்பில் இல்லாத அணி தோற்கும். இதைப் பிறகு மாற்ற முடியாது.
friends-needs-server = லிங்கில் ஆட Parlour சர்வர் தேவை. அதை இயக்க, ஒரு கணினியில் Parlour-இன் மூல நிரலையும் Node.js-ஐயும் பெற்று, { $command } என்று டைப் செய்யுங்கள்.
friends-play-here = இந்தச் சாதனத்தில் ஆட

## Joining a friend's game

friends-join-title = இந்தக் கேரம் ஆட்டத்தில் சேருங்கள்
friends-your-name = உங்கள் பெயர்
friends-watch = பார்க்கிறேன்
friends-sit = ஆடுகிறேன்
friends-company = மேசையில்: { $names }.
friends-own-seat = இங்கே ஏற்கெனவே இருக்கை உள்ளதா? உங்கள் இருக்கை லிங்கைத் திறங்கள். Parlour-ஐ இயக்குவது நீங்கள் என்றால், உரிமையாளர் லிங்கைத் திறங்கள்.
friends-rules = விதிகள்
friends-hints = யோசனை கேட்கலாம்.
friends-no-hints = யோசனை கிடையாது.
friends-keep-rules = என் மெனுவில் சேமி
friends-keep-title = விதிகளைச் சேமி
friends-kept = உங்கள் மெனுவில் “{ $name }” என்று சேமிக்கப்பட்டது.

## A rejoin link

friends-rejoin = என் இருக்கை லிங்க்
friends-rejoin-title = வேறு இடத்தில் தொடருங்கள்
friends-rejoin-link = உங்கள் இருக்கை லிங்க்
friends-rejoin-about = வேறு பிரவுசரில் தொடர்ந்து ஆட, இதை அங்கே திறங்கள். இது உள்ள யாரும் உங்கள் இருக்கையில் ஆடலாம். அதனால் யாருக்கும் கொடுக்காதீர்கள்.
friends-rejoin-earlier = முன்பு லிங்க் உருவாக்கியிருந்தால், அது இன்னும் வேலை செய்யும்.
friends-stop-links = பழைய லிங்குகளை முடக்கு
friends-stop-title = பழைய லிங்குகளை முடக்கவா?
friends-stop = முடக்கு
friends-stop-about = புதிய லிங்க் கிடைக்கும். பழையதை ஏற்கெனவே பயன்படுத்திய பிரவுசர் இருக்கையை இழக்காது.
friends-stopped = இது புதிய லிங்க். பழையவை முடக்கப்பட்டன.

## Opening Parlour on one's own phone

friends-phone-title = என் போனில் ஆட
friends-phone-link = உங்கள் போனுக்கான லிங்க்
friends-phone-site = இந்த லிங்கை உங்கள் போனில் திறங்கள். ஆட்டங்களையும் கொண்டுசெல்ல, இங்கே பேக்கப் எடுத்து, அங்கே மீட்டெடுங்கள்.
friends-phone-backup = பேக்கப் எடு
friends-phone-about = உங்கள் போன் கேமராவை இதன் பக்கம் காட்டுங்கள். உங்கள் வீரர்கள், அவர்களின் பணம், ஆட்டங்கள் எல்லாம் அந்த போனுக்குக் கிடைக்கும். அதனால் இந்த லிங்கை யாருக்கும் கொடுக்காதீர்கள். இது 15 நிமிடம் வேலை செய்யும்.

## The practice board

practice-tab = கேரம் பயிற்சி
practice-title = பயிற்சி
practice-colour =
    { $colour ->
        [white] நீங்கள் வெள்ளை
        [black] நீங்கள் கறுப்பு
       *[any] எந்த நிறமும்
    }
practice-board = பயிற்சி போர்டு
practice-again = அதே ஷாட்
practice-arrange = அடுக்கு
practice-flower = பூ
practice-scatter = பரப்பு
practice-clear = அகற்று
practice-swap = நிறம் மாற்று
practice-share = நிலையைப் பகிர்
practice-share-about = எல்லாக் காய்களின் நிலையும் இந்த லிங்கில் உள்ளது.
practice-link = இந்தக் காய் நிலையின் லிங்க்
practice-unsaved = இந்த பிரவுசர் பயிற்சியின் காய் நிலைகளைச் சேமிக்கவில்லை. ஒன்றை வைத்திருக்க, “நிலையைப் பகிர்” அழுத்துங்கள்.
practice-link-damaged = இந்த லிங்கின் காய் நிலை சேதமடைந்துள்ளது, அல்லது முழுமையாக இல்லை. லிங்கை மீண்டும் கேளுங்கள்.
practice-link-long = இந்த லிங்க் மிக நீளம். இது காய் நிலையாக இருக்க முடியாது.
practice-link-new = இது Parlour-இன் புதிய பதிப்பின் லிங்க். திறக்க, Parlour-ஐப் புதுப்பியுங்கள்.

## Why a stroke missed: said in lessons, puzzles and the review

miss-soft = குறி சரி, ஆனால் பலம் போதவில்லை.
miss-hard = குறி சரி, ஆனால் பலம் அதிகம்.
miss-blocked = வழியில் வேறு காய் இருந்தது.
miss-striker = ஸ்ட்ரைக்கரும் விழுந்தது.
miss-foul = அந்த ஷாட் ஃபவுல்.
miss-way = வேறு வழியைத் தேடுங்கள்.
miss-also-soft = பலம் கூட்டுங்கள்.
miss-also-hard = பலம் குறையுங்கள்.
miss-side =
    { $side ->
        [up] மேலே
        [down] கீழே
        [left] இடப்பக்கம்
       *[right] வலப்பக்கம்
    }
miss-aim = இன்னும் { miss-side } குறி வையுங்கள்.
miss-aim-little = சற்று { miss-side } குறி வையுங்கள்.
miss-too-thin = ஓரமாகப் பட்டது: சற்று { miss-side } அடியுங்கள்.
miss-too-thick = நடுவில் பட்டது: சற்று { miss-side } அடியுங்கள்.
miss-wide = காயில் படவில்லை: { miss-side } குறி வையுங்கள்.
miss-too-soft = பலம் போதவில்லை: பலம் கூட்டுங்கள்.
miss-soft-and-aim = பலம் குறைவு: பலமாக, { miss-side } அடியுங்கள்.
miss-slide = ஸ்ட்ரைக்கரை { miss-side } நகர்த்துங்கள்.
miss-short = குறித்த காயை எட்டப் பலம் போதவில்லை.
miss-untouched = குறித்த காயில் படவில்லை.
miss-one-way = யோசனை: { $kind }.

## Choosing a game to review

review-open-tab = கேரம் பதிவைத் திற
review-open-title = ஆட்டத்தை அலசுங்கள்
review-open-about = கோப்பாகச் சேமித்த ஆட்டமே பதிவு. ஒன்றைத் தேர்வு செய்யுங்கள், அல்லது இங்கே இழுத்து விடுங்கள்.
review-choose = பதிவைத் தேர்வு செய்
review-bad-file = { $file }: { $problem }
review-no-game = இந்த ஆட்டத்தைத் திறக்க முடியவில்லை

## Review: the few moments of a board that are worth a look

moment-list = முக்கிய ஷாட்கள்
moment-studying = உங்கள் ஷாட்களைப் பார்க்கிறது…
moment-none = இந்த போர்டில் குறிப்பாகச் சொல்ல எதுவும் இல்லை.
moment-whose = யாருடைய ஷாட்கள்?
moment-board = போர்டு { $board }
moment-stroke = ஷாட் { $number }
moment-of = முக்கிய ஷாட் { $number } / { $count }
moment-next = அடுத்த முக்கிய ஷாட்
moment-lesson = பாடம்: { $title }
moment-steadiness = உங்கள் குறி, கணினியின் { $level } தரத்தைப் போல உள்ளது.
moment-title-best = சிறந்த ஷாட்
moment-title-miss = இதைப் பழகுங்கள்
moment-title-try = நல்ல முயற்சி
moment-title-choice = எளிய வழி
moment-title-place = வேறு இடம்
moment-title-rule = ஒரு விதி
moment-coin =
    { $colour ->
        [white] வெள்ளை
        [black] கறுப்பு
       *[queen] ராணி
    }
moment-pocket =
    { $pocket ->
        [near-left] கீழ் இடது குழியில்
        [near-right] கீழ் வலது குழியில்
        [far-right] மேல் வலது குழியில்
       *[far-left] மேல் இடது குழியில்
    }
moment-pot-made = அருமை: { moment-coin }, { moment-pocket }.
moment-pot-easy = உங்களால் முடியும்: { moment-coin }, { moment-pocket }.
moment-pot-easier = அடுத்த முறை இது: { moment-coin }, { moment-pocket }.
moment-pot-sound = சரியாகத் தேர்ந்தீர்கள்: { moment-coin }, { moment-pocket }.
moment-pot-tried = முயன்றது: { moment-coin }, { moment-pocket }.
moment-pot-guess = இதையா முயன்றீர்கள்: { moment-coin }, { moment-pocket }?
moment-pot-retry = இதைப் போடுங்கள்: { moment-coin }, { moment-pocket }.
moment-fine-direct = நேரான அடி.
moment-fine-cut = நல்ல கட்.
moment-fine-rebound = நல்ல ரீபவுண்ட்.
moment-fine-double = நல்ல டபுள்.
moment-fine-cover = ராணி கவர் ஆனது.
moment-followed-in = பலம் அதிகம்: ஸ்ட்ரைக்கரும் விழுந்தது.
moment-from-ring = குறித்த இடத்திலிருந்து எளிது.
moment-chance = 10-இல் { $count } முறை போடுவீர்கள்.
moment-unclear = உங்கள் குறி எது என்று தெரியவில்லை.
moment-queen-too-soon = ராணிக்கு முன் உங்கள் காய் ஒன்றைப் போடுங்கள்.
moment-last-too-soon = உங்கள் கடைசிக் காய்க்கு முன் ராணி விழ வேண்டும்.
moment-retry-any = இதைவிட நல்ல ஷாட்டைத் தேடுங்கள்.
moment-retry-done = போட்டுவிட்டீர்கள்!
moment-retry-other = காய் விழுந்தது, ஆனால் குறித்தபடி அல்ல.
moment-summary = சுருக்கம்
moment-practise = அடுத்த பயிற்சி: { $title }.

## Review

review-tab = கேரம் அலசல்
review-stroke-of = ஷாட் { $number }/{ $count }
review-end = முடிந்தது
review-so-far = இதுவரை
review-spoken = { $heading }. { $story }
review-no-strokes = எந்த ஷாட்டும் அடிக்கப்படவில்லை.
review-play = ஓடவிடு
review-pause = இடைநிறுத்து
review-previous = முந்தைய ஷாட்
review-next = அடுத்த ஷாட்
review-slider = ஷாட்
review-list = ஷாட்கள்
review-list-title = ஒவ்வொரு ஷாட்டாக
review-terms = { $name }: { $terms }
review-undone = இந்த ஷாட் வாபஸ் ஆனது.
review-undone-short = வாபஸ் ஆனது.
review-try = இங்கிருந்து ஆடு
review-slow = மெதுவாக
review-show = காட்டு
review-no-advice = இந்த ஆட்டத்தில் யோசனை கிடையாது. அதனால் நல்ல ஷாட்கள் ஆட்டம் முடிந்த பிறகே காட்டப்படும்.

## Why a player's name is refused

name-empty = பெயரில் ஓர் எழுத்தாவது வேண்டும்.
name-too-long = பெயரில் அதிகபட்சம் { $most } எழுத்துகள் இருக்கலாம்.
name-control = பெயரில் கண்ணுக்குத் தெரியாத கட்டுப்பாட்டுக் குறியீடுகள் இருக்கக் கூடாது.
name-taken = { $name } என்ற பெயரில் ஏற்கெனவே ஒரு வீரர் உண்டு.

## Why something can't be done at a table

refused-no-player = இங்கே அப்படி ஒரு வீரர் இல்லை. அவர் நீக்கப்பட்டிருக்கலாம்.
refused-no-table = அப்படி ஒரு மேசை இல்லை. லிங்கைச் சரிபாருங்கள்.
refused-not-here = இந்த ஆட்டம் இந்த பிரவுசரில் இல்லை. வேறு பிரவுசரிலிருந்து கொண்டுவர, அங்கே “பேக்கப் எடு”, இங்கே “மீட்டெடு” அழுத்துங்கள்.
refused-other-game =
    { $game ->
        [craps] அது கிராப்ஸ் ஆடும் மேசை.
       *[carrom] அது கேரம் ஆடும் மேசை.
    }
refused-table-changed = நீங்கள் பார்த்த பிறகு மேசை மாறிவிட்டது. மீண்டும் பாருங்கள்.
refused-board-changed = நீங்கள் பார்த்த பிறகு போர்டு மாறிவிட்டது. மீண்டும் பாருங்கள்.
refused-finished = இந்த ஆட்டம் முடிந்துவிட்டது.
refused-unfinished = முதலில் இந்த ஆட்டத்தை முடியுங்கள்.
refused-all-seats-taken = இருக்கைகள் நிரம்பிவிட்டன. ஆனால் ஆட்டத்தைப் பார்க்கலாம்.
refused-seat-taken = அந்த இருக்கையில் ஆள் உண்டு. ஆனால் ஆட்டத்தைப் பார்க்கலாம்.
refused-not-seated = உங்களுக்கு இங்கே இருக்கை இல்லை.
refused-not-your-seat = அது உங்கள் இருக்கை அல்ல.
refused-second-seat = { $name } ஓர் இருக்கையில் மட்டுமே அமரலாம்.
refused-rejoin = இந்த இருக்கை லிங்க் இனி வேலை செய்யாது: அது முடக்கப்பட்டது, அல்லது இருக்கை கைமாறிவிட்டது.
refused-not-creator = ஒருவர் { $minutes } நிமிடம் தொடர்பில் இல்லாமல் போகும் வரை, மேசையை உருவாக்கியவர் மட்டுமே இதைச் செய்யலாம்.
refused-still-here = { $name } இன்னும் இங்கே இருக்கிறார்.
refused-player-here = அந்த வீரர் இன்னும் இங்கே இருக்கிறார்.
refused-no-undo = வாபஸ் பெற உங்கள் ஷாட் எதுவும் இல்லை.
refused-shared-undo = நண்பர்களுடன் ஆடும்போது வாபஸ் கிடையாது.
refused-shared-pause = நண்பர்களுடன் ஆடும்போது கடிகாரம் நிற்காது.
refused-shared-quit = இங்கே மற்றவர்களும் ஆடுகிறார்கள். ஆட்டத்தை முடிக்க, விட்டுக்கொடுங்கள்.
refused-no-hints = இந்த ஆட்டத்தில் யோசனை கிடையாது.
refused-hint-turn = நீங்கள் அடிக்க வேண்டியபோது மட்டுமே யோசனை கிடைக்கும்.
refused-claim = எதிரணி தொடர்பில் இல்லாதபோது மட்டுமே வெற்றியைக் கோரலாம்.
refused-rematch = ஆடியவர்கள் மட்டுமே மறு ஆட்டம் கேட்கலாம்.
refused-rematch-begun = மறு ஆட்டம் ஏற்கெனவே வேறு தரத்தில் தொடங்கிவிட்டது.
refused-level = மேசையை உருவாக்கியவர் மட்டுமே கணினியின் தரத்தை மாற்றலாம்.

## Limits

refused-many-players = ஒரு விருந்தினர் { $most } வீரர்கள் வரையே வைத்திருக்கலாம். முதலில் ஒருவரை நீக்குங்கள்.
refused-many-games = உங்களிடம் முடிக்காத ஆட்டங்கள் { $most } உள்ளன. முதலில் ஒன்றை முடியுங்கள், அல்லது கைவிடுங்கள்.
refused-many-open = ஒரே நேரத்தில் { $most } மேசைகள் வரையே திறந்திருக்கலாம்.
refused-guest-quota = இங்கே ஒரு விருந்தினர் நாளுக்கு { $megabytes } MB ஆட்டங்களைச் சேமிக்கலாம். அது தீர்ந்துவிட்டது. ஒவ்வொரு நிமிடமும் கொஞ்சம் திரும்பக் கிடைக்கும்; சற்று நேரத்தில் மீண்டும் முயலுங்கள்.
refused-network-quota = இங்கே உங்கள் நெட்வொர்க்கின் விருந்தினர்கள் நாளுக்கு { $megabytes } MB ஆட்டங்களைச் சேமிக்கலாம். அது தீர்ந்துவிட்டது. ஒவ்வொரு நிமிடமும் கொஞ்சம் திரும்பக் கிடைக்கும்; சற்று நேரத்தில் மீண்டும் முயலுங்கள்.
refused-server-tabs = இந்தச் சர்வரில் அளவுக்கு அதிகமான Parlour டேப்கள் திறந்துள்ளன.
refused-network-tabs = உங்கள் நெட்வொர்க்கில் அளவுக்கு அதிகமான Parlour டேப்கள் திறந்துள்ளன.
refused-many-visitors = உங்கள் நெட்வொர்க்கிலிருந்து அளவுக்கு அதிகமான புதியவர்கள் வந்துள்ளனர். ஒரு மணி நேரம் கழித்து முயலுங்கள்.
refused-many-requests =
    { $seconds ->
        [60] அளவுக்கு அதிகமான கோரிக்கைகள். 1 நிமிடம் கழித்து முயலுங்கள்.
       *[other] அளவுக்கு அதிகமான கோரிக்கைகள். { $seconds } வினாடி கழித்து முயலுங்கள்.
    }

## The connection to a server

refused-offline = Parlour-உடன் இணைய முடியவில்லை.
refused-no-socket = Parlour-இன் பக்கங்கள் திறக்கின்றன, ஆனால் ஆடுவதற்கு இணைய முடியவில்லை. ஒரு proxy, WebSockets-ஐத் தடுத்துக்கொண்டிருக்கலாம்.
refused-slow = Parlour-இல் நெரிசல், அல்லது இணைப்பு மெதுவாக உள்ளது.
refused-not-sent = Parlour-உடன் இணைய முடியாததால், அது செய்யப்படவில்லை.
refused-unanswered = Parlour பதில் தரவில்லை. மீண்டும் இணைந்ததும் பாருங்கள்: நீங்கள் செய்தது சேமிக்கப்பட்டிருக்கலாம்.
refused-closed = இணைப்பு துண்டிக்கப்பட்டது.
refused-busy = சர்வரில் நெரிசல். சற்று நேரத்தில் மீண்டும் முயலுங்கள்.
refused-server-error = சர்வரில் ஏதோ கோளாறு. விவரம் அதன் log-இல் உள்ளது.
refused-no-cookies = உங்கள் வீரர்களையும் இருக்கைகளையும் அறிய Parlour-க்குக் குக்கீ தேவை. இந்தத் தளத்துக்குக் குக்கீகளை அனுமதியுங்கள்.
refused-no-session = Parlour-க்கு அதன் குக்கீ தேவை. அனுமதித்து, மீண்டும் ஏற்றுங்கள்.
refused-old-link = அந்த லிங்க் தவறானது, அல்லது மிகப் பழையது. புதியதைப் பெறுங்கள்.
refused-has-own = இந்த பிரவுசருக்கென்று வீரர்களோ ஆட்டங்களோ உண்டு.
refused-origin = Parlour-இன் சொந்தப் பக்கங்கள் மட்டுமே அதனுடன் தொடர்புகொள்ளலாம்.
refused-not-shared = இந்த முகவரியில் Parlour பகிரப்படவில்லை. அதன் உரிமையாளர் --share அல்லது --public-url பயன்படுத்தலாம்.
refused-share = Parlour-ஐ இயக்குபவர் மட்டுமே அதைப் பகிரலாம்.
refused-port-taken = போர்ட் { $port } வேறொரு நிரலின் பயன்பாட்டில் உள்ளது. --port மூலம் வேறொன்றைத் தேர்வு செய்யுங்கள்.
refused-port = போர்ட் { $port } இங்கே வேலை செய்யாது ({ $cause }). --port மூலம் வேறொன்றைத் தேர்வு செய்யுங்கள்.

## Saving on a server

storage-lost = Parlour-க்கு அதன் தரவுத்தளம் கிடைக்கவில்லை; அது மீண்டும் தொடங்கிக்கொண்டிருக்கலாம். சற்று நேரத்தில் முயலுங்கள்.
storage-disk-full = Parlour-இன் டிஸ்க் நிரம்பிவிட்டது. அதை இயக்குபவரிடம் இடம் ஒதுக்கச் சொல்லுங்கள்.
storage-damaged = Parlour-இன் தரவுத்தளம் சேதமடைந்துள்ளது. Parlour-ஐ இயக்குபவர் அதற்குப் பதிலாக ஒரு பேக்கப்பை வைக்கலாம்.
storage-unavailable = Parlour-ஆல் சேமிக்க முடியவில்லை. அதன் டிஸ்க் நிரம்பியிருக்கலாம். அதை இயக்குபவரிடம் சொல்லுங்கள்.

## Saving in the browser

storage-device-full = இந்தச் சாதனம் நிரம்பிவிட்டதால், Parlour-ஆல் சேமிக்க முடியவில்லை.
storage-refused = இந்த பிரவுசர் Parlour-ஐச் சேமிக்க விடவில்லை.
storage-newer = இங்குள்ள ஆட்டங்களை Parlour-இன் புதிய பதிப்பு சேமித்துள்ளது. மூடி, மீண்டும் திறங்கள்.
storage-slow = சேமித்த ஆட்டங்களை இன்னும் திறக்க முடியவில்லை. Parlour-இன் மற்ற டேப்களை மூடுங்கள்.
storage-unsaved = Parlour இங்கே சேமிக்க முடியாது. ஆடலாம், ஆனால் இந்தப் பக்கத்தை மூடினால் ஆடியது அழியும்.
storage-cleared = Parlour சேமித்த ஆட்டங்களை இந்த பிரவுசர் அழித்துவிட்டது.
storage-play-unsaved = சேமிக்காமல் ஆடு
storage-restore = மீட்டெடு

## Opening a file

file-unreadable = இந்தக் கோப்பைப் படிக்க முடியவில்லை.
file-not-record = இந்தக் கோப்பு Parlour கேரம் பதிவு அல்ல.
file-not-backup = இந்தக் கோப்பு Parlour பேக்கப் அல்ல.
file-is-record = இந்தக் கோப்பு ஓர் ஆட்டத்தின் பதிவு. கேரமில் “பதிவைத் திற” மூலம் திறங்கள்.
file-record-newer = இது Parlour-இன் புதிய பதிப்பில் செய்த பதிவு. திறக்க, Parlour-ஐப் புதுப்பியுங்கள்.
file-backup-newer = இது Parlour-இன் புதிய பதிப்பில் எடுத்த பேக்கப். மீட்டெடுக்க, Parlour-ஐப் புதுப்பியுங்கள்.
file-record-large = கேரம் பதிவுக்கு இந்தக் கோப்பு மிகப் பெரியது: வரம்பு { $megabytes } MB.
file-backup-large = மீட்டெடுக்க இந்தக் கோப்பு மிகப் பெரியது: இங்கே வரம்பு { $megabytes } MB.
file-games-large = ஒரு பேக்கப்பில் { $megabytes } MB மட்டுமே அடங்கும். இந்த ஆட்டங்கள் அதைவிட அதிகம்.
file-guest-limits = இங்கே ஒரு விருந்தினர் { $players } வீரர்கள், முடிக்காத ஆட்டங்கள் { $games } வரையே வைத்திருக்கலாம். இந்த பேக்கப் சேர்ந்தால் அதைத் தாண்டிவிடும்.
file-played-meanwhile = மீட்டெடுக்கும்போதே ஓர் ஆட்டம் ஆடப்பட்டது. மீண்டும் முயலுங்கள்.

## A damaged file

file-record-damaged = இந்தப் பதிவு சேதமடைந்துள்ளது. { $cause }
file-backup-damaged = இந்த பேக்கப் சேதமடைந்துள்ளது. { $cause }
file-bad-game =
    { $game ->
        [craps] ஆட்டம் { $number } (கிராப்ஸ்) தவறாக உள்ளது. { $cause }
       *[carrom] ஆட்டம் { $number } (கேரம்) தவறாக உள்ளது. { $cause }
    }
file-bad-move = { $number }-ஆவது நகர்வை ஆட முடியாது. { $cause }
file-bad-part = { $place } பகுதியில்: { $detail }.
file-bad-contents = அதன் உள்ளடக்கத்தில்: { $detail }.
file-bad-setup = { $place } பகுதியில்: { $cause }
file-cut-short = அது முழுமையாக இல்லை, அல்லது JSON வடிவில் இல்லை.
file-changed = சேமித்த பிறகு அதில் ஏதோ மாறியுள்ளது.
file-twice = ஒரு வீரரோ ஆட்டமோ அதில் இரண்டு தடவை உண்டு.
file-names = ஒவ்வோர் இருக்கைக்கும் ஒரு பெயர் தேவை.
file-moves = அதன் சில நகர்வுகள் இல்லை, அல்லது இரண்டு தடவை உள்ளன.
file-seats = அதன் இருக்கைகள் அதன் விதிகளுக்குப் பொருந்தவில்லை.
file-money = வீரர்களின் பணம், அதன் பந்தயம் மற்றும் பகடைக் கணக்கோடு பொருந்தவில்லை.
file-two-seats = ஒரே வீரருக்கு இரண்டு இருக்கைகள் உள்ளன.
file-undo = இன்னும் ஆடாத ஒரு நகர்வுக்கு வாபஸ் செல்கிறது.

## The lessons' titles

lesson-straight = நேர் ஷாட்
lesson-cut = கட்
lesson-placing = ஸ்ட்ரைக்கர் இடம்
lesson-power = பலம்
lesson-rebound = ரீபவுண்ட்
lesson-double = டபுள்
lesson-glance = கிளான்ஸ்
lesson-cannon = கேனன்
lesson-back-coin = பின் காய்
lesson-queen = ராணியும் கவரும்
lesson-break = பிரேக்
lesson-safety = தடுப்பாட்டம்

## A set position: a lesson, a puzzle or a drill

marks-coin =
    { $colour ->
        [white] ஒரு வெள்ளை குறிக்கப்பட்டுள்ளது.
        [black] ஒரு கறுப்பு குறிக்கப்பட்டுள்ளது.
       *[queen] ராணி குறிக்கப்பட்டுள்ளது.
    } { $place }
marks-pocket =
    { $pocket ->
        [near-left] அருகிலுள்ள இடது குழி குறிக்கப்பட்டுள்ளது.
        [near-right] அருகிலுள்ள வலது குழி குறிக்கப்பட்டுள்ளது.
        [far-right] தூரத்து வலது குழி குறிக்கப்பட்டுள்ளது.
       *[far-left] தூரத்து இடது குழி குறிக்கப்பட்டுள்ளது.
    }
marks-place = ஸ்ட்ரைக்கரின் இடம் குறிக்கப்பட்டுள்ளது. { $place }
marks-circle = நடுவிலுள்ள பெரிய வட்டம் குறிக்கப்பட்டுள்ளது.
marks-strip = எதிர்க் கோட்டுக்குப் பின் உள்ள பட்டை குறிக்கப்பட்டுள்ளது.

## What each lesson teaches. Each has two short lines on a phone.

lesson-straight-text = ஸ்ட்ரைக்கர், காய், குழி ஒரே நேரில் இருக்கட்டும். காயின் நடுவில் அடியுங்கள்.
lesson-cut-text = காயில், குழிக்கு எதிர்ப்புற ஓரத்தை அடியுங்கள்.
lesson-placing-text = நடுவிலிருந்து இந்தக் காய் விழாது. ஸ்ட்ரைக்கரை எளிய இடத்துக்கு நகர்த்துங்கள்.
lesson-power-text = அளவாக அடியுங்கள்: காய் விழட்டும், ஸ்ட்ரைக்கர் விளிம்புக்கு முன் நிற்கட்டும்.
lesson-rebound-text = ஸ்ட்ரைக்கர் முதலில் விளிம்பில் பட்டு, பிறகு காயில் படட்டும்.
lesson-double-text = காய் விளிம்பில் பட்டுக் குழியில் விழும்படி பலமாக அடியுங்கள்.
lesson-glance-text = ஸ்ட்ரைக்கர் மற்றக் காயை உரசி, குறித்த காயில் படட்டும்.
lesson-cannon-text = மற்றக் காயால் குறித்த காயை அடியுங்கள்.
lesson-back-coin-text = கோட்டுக்குப் பின் உள்ள காயைப் பின்னோக்கி அடியுங்கள். “குடும்பம்” விதியில் இது ஃபவுல்.
lesson-queen-text = ராணியைப் போடுங்கள். அடுத்த ஷாட்டிலேயே வெள்ளையால் கவர் செய்யுங்கள்.
lesson-break-text = பலமாக அடியுங்கள். { $count } வெள்ளைகள் பெரிய வட்டத்தை விட்டு வெளியேறட்டும்.
lesson-safety-text = எளிய ஷாட் இல்லையா? எதிரணியின் எளிய காயைப் பட்டைக்குள் தள்ளுங்கள்.
lesson-back-coin-note = பின் ஷாட் ஃபவுல் என்றால் ரீபவுண்ட் ஆடுங்கள். உங்கள் கோட்டுக்குப் பின் நேரடி அடியையும் வீட்டு விதி தடுக்கலாம்.
lesson-queen-note = ஆட்டத்தில், ராணிக்கு முன் உங்கள் காய் ஒன்றைப் போடுங்கள்.
lesson-safety-note = எதிரணியின் கோட்டுக்குப் பின், குழியிலிருந்து தள்ளி உள்ள காய் அவர்களுக்குக் கடினம்.

## How a stroke in a lesson went

lesson-passed = அருமை!
lesson-passed-less = அருமை! இனி வழிகாட்டி குறையும்.
lesson-learnt = இந்த ஷாட்டைக் கற்றுவிட்டீர்கள்!
lesson-course-done = எல்லாப் பாடங்களும் முடிந்தன!
lesson-cover-now = ராணி விழுந்தது. இப்போது வெள்ளையால் கவர் செய்யுங்கள்.
lesson-uncovered = கவர் இல்லை, ராணி திரும்பும்.
lesson-queen-first = முதலில் ராணி, பிறகு வெள்ளை.
lesson-good-pot = நல்ல ஷாட்!
lesson-pocket = இப்போது குறித்த குழியில் போடுங்கள்.
lesson-from-ring = ஸ்ட்ரைக்கரை வளையத்தில் வைத்து அடியுங்கள்.
lesson-way =
    { $way ->
        [straight] காயின் நடுவில் அடியுங்கள்.
        [cut] காயின் ஓரத்தில் அடியுங்கள்.
        [gentle] ஸ்ட்ரைக்கர் விளிம்புக்கு முன் நிற்க, இன்னும் மெதுவாக அடியுங்கள்.
        [backwards] பின்னோக்கி, நேராகக் காயை அடியுங்கள்.
        [rebound] ஸ்ட்ரைக்கர் முதலில் விளிம்பில் பட வேண்டும்.
        [double] காய் ஒரு தடவை விளிம்பில் பட வேண்டும்.
        [glance] ஸ்ட்ரைக்கர் முதலில் மற்றக் காயை உரச வேண்டும்.
        [cannon] மற்றக் காய்தான் இதைப் போட வேண்டும்.
       *[direct] நேராகக் காயை அடியுங்கள்.
    }
lesson-foul = “குடும்பம்” விதியில் பின் ஷாட் ஃபவுல். முன்னோக்கி அடியுங்கள்.
lesson-striker-in = ஸ்ட்ரைக்கர் விழுந்தது.
lesson-not-hidden = கறுப்பு பட்டையில் நிற்கவில்லை.
lesson-scattered = வெளியேறிய வெள்ளை: { $count } / { $wanted }.

## A lesson's buttons

lesson-show = காட்டு
lesson-help = உதவி
lesson-skip = தவிர்
lesson-next = அடுத்து
lesson-next-lesson = அடுத்த பாடம்
lesson-all = பாடங்கள்
lesson-step-of = காய் நிலை { $step }, மொத்தம் { $count }.
lesson-steps-passed = முடித்தவை { $passed }, மொத்தம் { $count }.
lesson-unknown = அப்படி ஒரு பாடம் இல்லை

## The drills

drill-slam = ஸ்லாம் சவால்
drill-clearance = போர்டு காலி
drill-slam-text = பிரேக் செய்து, ஒரே முறையில் அதிக வெள்ளைகளைப் போடுங்கள். ராணியும் கணக்கில் சேரும்.
drill-clearance-text = முடிந்தவரை தவறாமல், எல்லா நிறக் காய்களையும் போடுங்கள்.
drill-clearance-note = எதுவும் விழாத ஷாட்டும், ஸ்ட்ரைக்கர் விழும் ஷாட்டும் தவறு. ராணிக்குக் கவர் வேண்டும்.
drill-potted = போட்டவை: { $count }
drill-misses = தவறு: { $count }
drill-best = சாதனை: { $count }
drill-missed = தவறியது. தொடருங்கள்.
drill-play-on = தொடருங்கள்.
drill-cover = இப்போது ராணியைக் கவர் செய்யுங்கள்.
drill-slam-over = முறை முடிந்தது. போட்டவை: { $count }.
drill-slam-full = ஸ்லாம்: ஒன்பதும் ராணியும்!
drill-cleared = போர்டு காலி. தவறு: { $count }.
drill-new-best = உங்கள் புதிய சாதனை!
drill-again = மீண்டும் தொடங்கு
drill-again-why = இந்த முயற்சி கணக்கில் சேராது.
drill-unsaved = இந்த பிரவுசர் பயிற்சியைச் சேமிக்கவில்லை. ரீலோட் செய்தால் மீண்டும் தொடங்கும்.

## The academy's front page

learn-lesson-number = பாடம் { $number }
learn-lessons = பாடங்கள்
learn-puzzles = புதிர்கள்
learn-days = { $count } நாள்
learn-streak = தொடர்ந்த நாட்கள்: { $count }
learn-today-solved = இன்று தீர்த்தாயிற்று.
learn-rating = புதிர் ரேட்டிங்: { $rating }
learn-take-lessons = பாடங்களைத் தொடங்கு
learn-best-streak = அதிகபட்சத் தொடர் நாட்கள்: { $count }

## Puzzles' themes

theme-straight = நேர் ஷாட்
theme-cut = கட்
theme-long = நீள ஷாட்
theme-rebound = ரீபவுண்ட்
theme-double = டபுள்
theme-glance = கிளான்ஸ்
theme-cannon = கேனன்
theme-back-coin = பின் காய்
theme-two = ஒரே ஷாட்டில் இரண்டு
theme-queen = ராணியும் கவரும்
theme-finish = முடித்தல்

## Puzzles

puzzle-title = புதிர் { $number }
puzzle-daily = இன்றைய புதிர்
puzzle-goal-pot = குறித்த வெள்ளையைப் போடுங்கள்.
puzzle-goal-two = ஒரே ஷாட்டில் இரு வெள்ளை போடுங்கள்.
puzzle-goal-queen = ராணியைப் போட்டு, கவர் செய்யுங்கள்.
puzzle-goal-cover = இனி வெள்ளையால் கவர் செய்யுங்கள்.
puzzle-goal-finish =
    { $count ->
        [1] இனி போர்டை வெல்லுங்கள்.
       *[other] { $count } ஷாட்டில் போர்டை வெல்லுங்கள்.
    }
puzzle-solved = தீர்த்துவிட்டீர்கள்!
puzzle-only-one = ஒரு வெள்ளைதான் விழுந்தது.
puzzle-showing = இதோ ஒரு வழி.
puzzle-answer = விடை
puzzle-next = அடுத்து
puzzle-again = மீண்டும்
puzzle-share = பகிர்
puzzle-new-day = இன்றையது
puzzle-answer-ask = விடையைப் பார்க்கவா?
puzzle-answer-cost = ரேட்டிங்கில் இது தவறவிட்டதாகக் கணக்காகும்.
puzzle-streak = தொடர்ந்த நாட்கள்: { $count }.
puzzle-rating = உங்கள் ரேட்டிங்: { $rating }
puzzle-rating-provisional = உங்கள் ரேட்டிங், இன்னும் உறுதியில்லை: { $rating }
puzzle-grade = கடின அளவு: { $grade }. இது கணினியின் மாதிரி வீரர்களை வைத்துக் கணித்தது, மனிதர்களை வைத்து அல்ல.
puzzle-rules = எந்த வழியும் சரி. ஆனால் பின் ஷாட் கூடாது, ஸ்ட்ரைக்கர் விழக் கூடாது. முதல் முயற்சி மட்டுமே ரேட்டிங்கில் சேரும்.
puzzle-themes = புதிர் வகை
puzzle-any-theme = எல்லா வகையும்
puzzle-share-ask = கேரம் புதிர் { $number }: உங்களால் தீர்க்க முடியுமா?
puzzle-share-solved = { $date } அன்றைய கேரம் புதிரைத் தீர்த்தேன்.
puzzle-share-text = பகிர வேண்டிய செய்தியும் லிங்கும்
puzzle-unknown = அப்படி ஒரு புதிர் இல்லை
puzzle-unknown-why = லிங்க் முழுமையாக இல்லாமல் இருக்கலாம், அல்லது புதிய Parlour பதிப்பினுடையதாக இருக்கலாம்.
puzzle-more = வேறு புதிர்கள்
puzzle-solved-with-answer = விடையைப் பார்த்து முடித்தீர்கள்.
puzzle-share-with-answer = { $date } அன்றைய கேரம் புதிரை விடையைப் பார்த்து முடித்தேன்.
puzzle-returned = மறு வாய்ப்பு!
puzzle-solved-count = தீர்த்தவை: { $count }

## Who is learning

learner-who = யார் கற்கிறார்?
learner-is = கற்பவர்: { $name }
learner-no-name = பெயர் இல்லை
learner-page = என் முன்னேற்றம்
learner-carry-title = இது உங்களுடையதா?
learner-carry-why = சில பாடங்களோ புதிர்களோ பெயர் இல்லாமல் செய்யப்பட்டன. அவற்றைச் செய்தவர் { $name } தானா? இல்லையென்றால், அவை வேறொருவருக்காக அப்படியே இருக்கும்.
learner-unsaved = உங்கள் முன்னேற்றம் சேமிக்கப்படவில்லை. { $cause }
learner-carry-no = நான் இல்லை
learner-carry-yes = நான்தான்
refused-many-attempts = ஒரு பெயரில் பாடங்கள், புதிர்களின் { $most } முயற்சிகள் வரையே இருக்கும். தொடர ஒரு வீரரைச் சேருங்கள்.
backup-new-attempts = பாடங்கள், புதிர்களில் புதிய முயற்சிகள்: { $count }

## Ratings

rating-verdict =
    { $why ->
        [rated] ரேட்டிங்கில் சேரும்
        [tournament] ரேட்டிங் இல்லை: போட்டியின் மேட்ச்
        [unplayed] ரேட்டிங் இல்லை: ஆடி முடிக்கவில்லை
        [not-singles] ரேட்டிங் இல்லை: இருவருக்கு மேல்
        [position] ரேட்டிங் இல்லை: அமைத்த நிலை
        [handicap] ரேட்டிங் இல்லை: சலுகை
        [hints] ரேட்டிங் இல்லை: யோசனை
        [undo] ரேட்டிங் இல்லை: வாபஸ்
        [seats] ரேட்டிங் இல்லை: வீரர் மாறினார்
        [guides] ரேட்டிங் இல்லை: வழிகாட்டி சமமில்லை
       *[no-name] ரேட்டிங் இல்லை: பெயர் இல்லை
    }
rating-get = ரேட்டிங் பெறு
rating-get-why = பெயரோடு ஆடினால் ரேட்டிங் கிடைக்கும். திறமை வளர்ந்தால் அதுவும் உயரும்.
rating-games = ஆட்டங்கள்
rating-provisional = தற்காலிகம்
rating-none = இன்னும் இல்லை
rating-games-how = ரேட்டிங் பெற, யோசனையோ வாபஸோ இல்லாமல் ஒருவருக்கு ஒருவர் ஆடுங்கள்.
rating-puzzles-how = ரேட்டிங் பெற ஒரு புதிரை முயலுங்கள்.
rating-story = { $first } முதல் { $now } வரை. முடிவுகள்: { $count }.

## A player's page

player-pots = ஒரு ஷாட்டுக்குக் காய்கள்
player-queens = ராணி
player-fouls = ஃபவுல்
player-slams = ஸ்லாம், ஸ்வீப்
player-strokes = ஷாட்கள்: { $count }
player-counting = ஆட்டங்கள் எண்ணப்படுகின்றன… மீதி { $count }.
player-opponent = எதிராளி
player-won = வெற்றி
player-lost = தோல்வி
player-drawn = சமம்: { $count }
player-practise = அடுத்துப் பழக
player-lesson = பாடம்
player-lessons = பாடங்கள்: { $done } / { $count }
player-carry = பெயர் இல்லாத முன்னேற்றம்
player-remove-progress = இவரது ரேட்டிங், பாடங்கள், புதிர்களும் அழியும்.
player-helped = யோசனை அல்லது வாபஸ் இருந்ததால் இங்கே சேராத ஆட்டங்கள்: { $count }
player-practise-why = சமீபத்தில் இந்த வகைப் புதிர்களைத் தவறவிட்டீர்கள்.

## The score sheet for a real board

scorer-prompt = போர்டை வென்றவரைத் தொடுங்கள்
scorer-breaks = பிரேக்
scorer-coins-left = போர்டில் மீதமுள்ள காய்கள்
scorer-queen = ராணியைக் கவர் செய்தது யார்?
scorer-nobody = யாரும் இல்லை
scorer-queen-spent = இந்த ஸ்கோரில் ராணிக்குப் புள்ளி இல்லை.
scorer-odd = வேறு வகை முடிவு
scorer-striker = தோற்றவரின் ஸ்ட்ரைக்கரும் விழுந்தது
scorer-odd-who = எதிரணியின் கடைசிக் காயையோ, ராணிக்கு முன் உங்கள் கடைசிக் காயையோ போட்டால் போர்டை இழப்பீர்கள். இரு கடைசிக் காய்களும் விழுந்தால் வெல்வீர்கள்; ஆனால் ராணி போர்டில் இருந்தாலோ ஸ்ட்ரைக்கர் விழுந்தாலோ தோற்பீர்கள்.
scorer-add = புள்ளிகளைச் சேர்: { $points }
scorer-redo = போர்டை மீண்டும் சேர்
scorer-terms = பெயர்கள், விதிகள்
scorer-games = ஆட்டங்கள்
scorer-too-late = இதுவரை ஆடிய போர்டுகளுக்குச் சில தேர்வுகள் பொருந்தாது.
scorer-new-ask = புது ஆட்டம் தொடங்கவா?
scorer-new-text = இந்த ஆட்டம் முடியவில்லை. இதன் ஸ்கோர் அழிந்துவிடும்.
scorer-stop-ask = இந்த ஸ்கோரில் மேட்சை முடிக்கவா?
scorer-changed = வேறொரு டேப் ஸ்கோரை மாற்றியது. இப்போதைய ஸ்கோர் இது.

## A file of results, from a spreadsheet

results-row = வரிசை { NUMBER($row, useGrouping: 0) }: { $problem }
results-too-large = இந்தக் கோப்பு மிகப் பெரியது. வரம்பு { $megabytes } MB.
results-many-rows = இந்தக் கோப்பில் வரிசைகள் மிக அதிகம். வரம்பு { $most }.
results-many-players = இந்தக் கோப்பில் வீரர்கள் மிக அதிகம். வரம்பு { $most }.
results-not-csv = இது CSV கோப்பு அல்ல. விரிதாளில் இதை CSV UTF-8 ஆகச் சேமியுங்கள்.
results-empty = இந்தக் கோப்பில் மேட்ச் எதுவும் இல்லை.
results-no-header = வீரர், ஸ்கோர் நெடுவரிசைகளைக் காணவில்லை. ஒரு மேட்சுக்கு ஒரு வரிசையும், ஒவ்வொரு பெயருக்கும் ஸ்கோருக்கும் தனிக் கட்டமும் இந்தத் தலைப்புகளின் கீழ் இருக்க வேண்டும்: { $header }
results-unclear = எந்த ஸ்கோர் யாருடையது என்று இந்தத் தலைப்புகளில் தெரியவில்லை. இவை ஒவ்வொன்றையும் ஒரு தடவை மட்டும் எழுதுங்கள்: { $header }
results-quote = ஒரு மேற்கோள் குறி மூடப்படவில்லை, அல்லது தவறான இடத்தில் உள்ளது.
results-too-wide = தலைப்புகளை விடக் கட்டங்கள் அதிகம். கூடுதல் காற்புள்ளி உள்ளதா என்று பாருங்கள்.
results-lost = இதில் எழுத்துகள் தொலைந்துவிட்டன: { $cell }. விரிதாளில் கோப்பை CSV UTF-8 ஆகச் சேமியுங்கள்.
results-formula = { $cell } ஒரு பெயர் அல்ல, சூத்திரப் பிழை.
results-negative = ஸ்கோர் { $cell } பூஜ்ஜியத்தை விடக் குறைவு.
results-date = விரிதாள் ஒரு ஸ்கோரைத் தேதியாகவோ நேரமாகவோ மாற்றியது போல் தெரிகிறது: { $cell }. ஒவ்வொரு ஸ்கோரையும் தனி நெடுவரிசையில் எழுதுங்கள்.
results-not-score = { $cell } ஒரு ஸ்கோர் அல்ல. ஸ்கோர் 0 முதல் { $most } வரையான முழு எண்.
results-half-score = { $name }, { $other } மேட்ச்: ஆளுக்கு ஒரு ஸ்கோர் எழுதுங்கள், அல்லது இரண்டையும் காலியாக விடுங்கள்.
results-nobody = ஸ்கோர் உள்ளது, ஆனால் வீரர்கள் இல்லை.
results-no-opponent = { $name }: எதிராளி இல்லை. ஒருவரைச் சேருங்கள், அல்லது “bye” என்று எழுதுங்கள்.
results-self = { $name } தமக்கு எதிராகவே ஆட முடியாது.
results-twice = { $name } ஒரே சுற்றில் இருமுறை ஆடுகிறார்: இங்கும், வரிசை { NUMBER($earlier, useGrouping: 0) }-இலும்.
results-unplayed = { $name }, { $other } மேட்சுக்கு இன்னும் ஸ்கோர் இல்லை; அது சேர்க்கப்படவில்லை.
results-skipped = { $cell } ஒரு மேட்ச் அல்ல; அது சேர்க்கப்படவில்லை.
results-nil = { $name }, { $other } மேட்ச் 0–0; அது சமமாகக் கணக்கிடப்படுகிறது.
results-bye-score = { $name } பெற்ற பை, எழுதியபடி அல்லாமல் { $score }–0 எனக் கணக்கிடப்படுகிறது.
results-repeat = இது வரிசை { NUMBER($earlier, useGrouping: 0) } போலவே உள்ளது. இரண்டும் கணக்கில் சேரும்.
results-alike = { $name }, { $other } பெயர்கள் ஒத்துள்ளன; ஆனாலும் இரு வீரர்களாகக் கணக்கிடப்படுகின்றன.
results-unheaded = தலைப்புகள் இல்லாததால் இப்படிப் படிக்கப்பட்டது: { $name }, { $other } மேட்ச், { $score }.
results-not-carried = இறுதி மேட்சையோ, இருவரும் வராத மேட்சையோ கொண்டு தொடர முடியாது.
results-unread = நெடுவரிசை { $column } படிக்கப்படவில்லை. அதில் இங்கே { $cell } உள்ளது.
results-more-names = நெடுவரிசை { $column }-இல் மேலும் வீரர்கள் இருப்பதாகத் தெரிகிறது. ஒவ்வொரு அணியையும் ஒரே கட்டத்தில், பெயர்களுக்கு இடையே & இட்டு எழுதுங்கள்; அல்லது அந்த நெடுவரிசையை நீக்குங்கள்.
results-more-scores = நெடுவரிசை { $column }-இல் மேலும் ஸ்கோர்கள் இருப்பதாகத் தெரிகிறது. ஒரு மேட்சுக்கு ஒரு வரிசையும், ஓர் அணிக்கு ஒரு ஸ்கோரும் எழுதுங்கள்; அல்லது அந்த நெடுவரிசையை நீக்குங்கள்.
results-winner = நெடுவரிசை { $column }-இல் உள்ள { $cell } ஸ்கோருடன் பொருந்தவில்லை. முதலில் { $name } ஸ்கோரையும், பிறகு { $other } ஸ்கோரையும் எழுதுங்கள்.
results-no-partner = { $name }: கூட்டாளியின் பெயர் இல்லை.
results-both-sides = ஒவ்வொரு மேட்சும் இரு அணிகளின் சார்பிலும் எழுதப்பட்டுள்ளது; ஒரு தடவை மட்டுமே கணக்கில் சேரும்.
results-high = ஸ்கோர் { $score } மிக அதிகம்; ஆனாலும் எழுதியபடியே கணக்கில் சேரும்.
results-namesake = { $name } பெயருடன் இங்கே { $cell }, மேலே { $other } உள்ளது; ஆனாலும் ஒரே வீரராகக் கணக்கிடப்படுகிறார்.
results-final = இந்த இறுதி மேட்ச் மற்ற சுற்றுகளைப் போலவே கணக்கில் சேரும். முதல் இரு இடங்களை மட்டும் தீர்மானிக்க, சுற்றின் பெயரை { $label } என்று எழுதுங்கள்.
results-second-final = வரிசை { NUMBER($earlier, useGrouping: 0) }-இல் ஏற்கெனவே ஓர் இறுதி மேட்ச் உள்ளது.
results-no-round = இதற்குச் சுற்று இல்லை, ஆனாலும் கணக்கில் சேரும். யாரும் ஒரே சுற்றில் இருமுறை ஆடவில்லையா என்று பாருங்கள்.
results-maybe-bye = { $name } ஒரு வீரராகக் கணக்கிடப்படுகிறது. இது பை என்றால் “bye” என்று எழுதுங்கள்.
results-bye-column = நெடுவரிசை { $column } படிக்கப்படவில்லை. ஒவ்வொரு பைக்கும் தனி வரிசையில், எதிராளியின் இடத்தில் “bye” என்று எழுதுங்கள்; அந்த நெடுவரிசையை நீக்குங்கள்.

## The page that reads such a file

import-title = விரிதாளிலிருந்து
import-choose = கோப்பைத் திற
import-paste = அல்லது இங்கே ஒட்டுங்கள்
import-carry-on = போட்டியாகத் தொடர்
import-plan = இது சுவிஸ் முறையில் நடக்கும். இந்தக் கோப்பிலுள்ள சுற்றுகள்: { $filed }. மொத்தச் சுற்றுகள்: { $rounds }.

## A tournament's table

standings-title = புள்ளிப் பட்டியல்
standings-place = இடம்
standings-name = பெயர்
standings-played = ஆடியவை
standings-points = புள்ளி
standings-buchholz = புக்கோல்ஸ்
standings-net = நிகரம்
standings-scored = ஸ்கோர்
standings-on-buchholz = வலுவான எதிராளிகளால் முன்னிலை
standings-on-net = நிகர ஸ்கோரில் முன்னிலை
standings-on-scored = அதிக ஸ்கோரால் முன்னிலை
standings-on-final = இறுதி மேட்சால் கிடைத்த இடம்
standings-on-knockout = நாக்அவுட்டில் அதிகம் முன்னேறினார்
standings-level = அடுத்தவருடன் சமம்
standings-key = வெற்றிக்கு 2 புள்ளி, சமத்துக்கு 1. புள்ளிகள் சமமானால் முதலில் புக்கோல்ஸ் (எதிராளிகளின் மொத்தப் புள்ளிகள்), பிறகு நிகர ஸ்கோர் (எடுத்ததில் கொடுத்ததைக் கழித்தது), பிறகு மொத்த ஸ்கோர்.

## Tournaments

tourney-paired = சுற்று { $round } மேட்ச்கள் அமைக்கப்பட்டன.
tourney-unpaired = சுற்று { $round } வாபஸ் பெறப்பட்டது.
tourney-final-paired = இறுதி மேட்ச் அமைக்கப்பட்டது.
tourney-final-unpaired = இறுதி மேட்ச் வாபஸ் பெறப்பட்டது.
tourney-score = { $name } { $score }, { $other } { $otherScore }.
tourney-forfeit = { $name }: ஆடாமல் தோல்வி.
tourney-both-forfeit = { $name }, { $other }: இரு தரப்பும் ஆடாமல் தோல்வி.
tourney-cleared = { $name } – { $other } மேட்சின் ஸ்கோர் நீக்கப்பட்டது.
tourney-swapped = { $name }, { $other } இடம் மாறினர்.
tourney-renamed = { $name } என்ற பெயர் { $other } என மாறியது.
tourney-board-set = { $name } – { $other } மேட்சுக்கு போர்டு { $board }.
tourney-entered = { $name } சேர்ந்தார்.
tourney-came-back = { $name } திரும்பி வந்தார்.
tourney-joins-round = { $name } இந்தச் சுற்றில் சேர்ந்தார். எதிரணி: { $other }.
tourney-withdrew = { $name } விலகினார்.
tourney-rounds-set = சுற்றுகளின் எண்ணிக்கை இப்போது { $rounds }.
tourney-retitled = தலைப்பு மாற்றப்பட்டது.
tourney-ended = போட்டி முடிக்கப்பட்டது.
tourney-undone = வாபஸ்: { $step }
tourney-drops-screen = திரையில் ஆடிய ஆட்டத்தின் முடிவை இது நீக்கும். { $result }
tourney-drops-scores = இந்தச் சுற்றின் ஸ்கோர்கள் நீக்கப்படும். இதுவரை பதிவானவை: { $count }.
tourney-live-game = { $name } – { $other } மேட்ச் திரையில் நடக்கிறது. இது அந்த ஆட்டத்தை நிறுத்திவிடும்.
tourney-rematch = { $name }, { $other } ஏற்கெனவே மோதிவிட்டனர்.
tourney-second-bye = { $name } ஏற்கெனவே பை பெற்றுவிட்டார்.
tourney-no-legal-round = அதே இருவர் மீண்டும் மோதாமலும், யாருக்கும் இரண்டாவது பை தராமலும் இனி சுற்று அமைக்க முடியாது.
tourney-changed = போட்டி இப்போதுதான் மாறியது. மீண்டும் பாருங்கள்.
tourney-no-change = இதனால் எதுவும் மாறாது.
tourney-no-undo = வாபஸ் பெற எதுவும் இல்லை.
tourney-over = இந்தப் போட்டி முடிந்துவிட்டது.
tourney-not-organiser = அமைப்பாளர் மட்டுமே இந்தப் போட்டியை மாற்றலாம்.
tourney-scores-missing = முதலில் எல்லா ஸ்கோர்களையும் பதியுங்கள். மீதி மேட்ச்கள்: { $count }.
tourney-no-more-rounds = எல்லாச் சுற்றுகளும் முடிந்துவிட்டன.
tourney-too-few-left = மேட்சுக்குப் போதுமான வீரர்கள் இல்லை.
tourney-not-in-knockout = நாக்அவுட்டில் இதைச் செய்ய முடியாது.
tourney-only-swiss = சுவிஸ் போட்டியில் மட்டுமே சுற்றுகளின் எண்ணிக்கையைத் தேர்வு செய்யலாம்.
tourney-tied = { $names } சமமாக உள்ளனர். இறுதி மேட்சில் யார் ஆடுவது என்று தேர்வு செய்யுங்கள்.
tourney-not-finalists = இறுதி மேட்ச் முதல் இருவருக்கு இடையேதான்.
tourney-late-final = இறுதி மேட்ச் அமைக்கப்பட்டுவிட்டது. முதலில் அதை வாபஸ் பெறுங்கள்.
tourney-late-knockout = நாக்அவுட்டில் தாமதமாக வருபவர் முதல் சுற்றின் பை இடத்தில் மட்டுமே சேரலாம்.
tourney-no-draws = இந்த மேட்சில் ஒருவர் வென்றாக வேண்டும்.
tourney-advanced = அடுத்த சுற்று இந்த முடிவை வைத்து அமைக்கப்பட்டது. வென்றவரை மாற்ற, முதலில் பிந்தைய சுற்றுகளை வாபஸ் பெறுங்கள்.
tourney-swap-scored = அந்த மேட்சுக்கு ஸ்கோர் உள்ளது. முதலில் அதை நீக்குங்கள்.
tourney-not-playing = { $name } இந்தச் சுற்றில் ஆட முடியாது.
tourney-bad-score = ஸ்கோர் 0 முதல் { $most } வரையிலான முழு எண்.
tourney-bad-board = போர்டு எண் 1 முதல் { $most } வரை.
tourney-bad-rounds = { $least } முதல் { $most } சுற்றுகள் வரை தேர்வு செய்யுங்கள்.
tourney-bad-clock = ஒரு சுற்று 1 முதல் { $most } நிமிடம் வரை. எச்சரிக்கை நேரம் அதைவிடக் குறைவாக இருக்க வேண்டும்.
tourney-bad-game = போட்டி ஒற்றையர் அல்லது இரட்டையருக்கானது. சலுகையோ அமைத்த காய் நிலையோ கிடையாது.
tourney-bad-import = சுற்று { $round } காலியாக உள்ளது, அல்லது அதில் ஒருவர் இருமுறை உள்ளார், அல்லது பட்டியலில் இல்லாதவர் உள்ளார்.
tourney-count = ஒரு போட்டியில் { $least } முதல் { $most } வரை வீரர்கள் அல்லது அணிகள் இருக்கலாம்.
tourney-title-long = தலைப்பில் அதிகபட்சம் { $most } எழுத்துகள் இருக்கலாம்.
tourney-too-large = இந்தப் போட்டி சேமிக்க முடியாத அளவு பெரியது. வரம்பு { $megabytes } MB.
tourney-cut-off = போட்டியை அனுப்பும்போது இணைப்பு துண்டானது. மீண்டும் முயலுங்கள்.
tourney-no-clock = இப்போது எந்தச் சுற்றுக்கும் நேரம் கணக்கிடப்படவில்லை.
tourney-other-game = அந்த லிங்க் ஒரு போட்டிக்கானது.
tourney-has-result = இந்த மேட்சுக்கு ஏற்கெனவே முடிவு உள்ளது.
tourney-match-only = போட்டி மேட்சில் இதைச் செய்ய முடியாது.
tourney-match-quit = போட்டி மேட்சுக்கு முடிவு தேவை. விட்டுக்கொடுங்கள், அல்லது அமைப்பாளரிடம் நிறுத்தச் சொல்லுங்கள்.
tourney-on-line = வரி { $line }: { $problem }
tourney-name-twice = { $name } ஏற்கெனவே பட்டியலில் உள்ளார். இவர் வேறொருவர் என்றால் முதலெழுத்தைச் சேருங்கள்.
tourney-needs-one = “{ $name }” ஓர் அணி போல உள்ளது. இரட்டையரைத் தேர்வு செய்யுங்கள், அல்லது ஒரு பெயரை எழுதுங்கள்.
tourney-needs-two = “{ $name }” இருவர் அணி அல்ல. இரண்டு பெயர்களை இடையில் & போட்டு எழுதுங்கள்.
tourney-one-a-line = இது ஒருவரா, பலரா? காற்புள்ளியோ நெடுவரிசையோ இல்லாமல், வரிக்கு ஒருவராக எழுதுங்கள்.
tourney-not-a-name = “{ $name }” ஓர் எண், பெயர் அல்ல.
tourney-correct = இந்த மேட்சுக்கு ஏற்கெனவே முடிவு உள்ளது. { $result } இப்படி மாற்றவா? { $next }
tourney-removed = { $name } நீக்கப்பட்டார்.
tourney-removed-paired = { $name } நீக்கப்பட்டார். இப்போது { $first }, { $second } மோதுகிறார்கள்.
tourney-has-played = { $name } ஒரு மேட்ச் ஆடிவிட்டார். விலக மட்டுமே முடியும்.
tourney-on-number = எண் { $number }: { $problem }

## Running a tournament

club-under-way = நடப்பவை
club-finished = முடிந்தவை
club-won-by = வெற்றி: { $names }
club-delete-text = இதன் சுற்றுகளும் ஸ்கோர்களும் நிரந்தரமாக அழிந்துவிடும்.
club-new = புதிய போட்டி
club-singles = ஒற்றையர்
club-doubles = இரட்டையர்
club-names = பெயர்கள்
club-names-hint = வரிக்கு ஒன்றாகப் பெயர்களை எழுதுங்கள், அல்லது ஒட்டுங்கள்.
club-teams-hint = வரிக்கு ஓர் அணி. இரு பெயர்களுக்கும் இடையே & இடுங்கள்.
club-last-names = சென்ற முறையின் பெயர்கள்
club-player-count =
    { $count ->
        [one] { $count } வீரர்
       *[other] { $count } வீரர்கள்
    }
club-team-count =
    { $count ->
        [one] { $count } அணி
       *[other] { $count } அணிகள்
    }
club-round-count =
    { $count ->
        [one] { $count } சுற்று
       *[other] { $count } சுற்றுகள்
    }
club-format = போட்டியின் வகை
club-swiss = சுவிஸ்
club-swiss-line = வென்றவரோடு வென்றவர். வெளியேற்றம் இல்லை.
club-round-robin = ரவுண்ட் ராபின்
club-round-robin-line = எல்லோரும் எல்லோருடனும்.
club-knockout = நாக்அவுட்
club-knockout-line = ஒருமுறை தோற்றால் வெளியே.
club-title = தலைப்பு
club-rounds = சுற்றுகளின் எண்ணிக்கை
club-with-final = முதல் இருவருக்கு இறுதி மேட்ச்
club-draw = பெயர்களைக் குலுக்கு
club-as-listed = வரிசைப்படி
club-listed-line = சிறந்த வீரரை முதலில் எழுதுங்கள்.
club-timed = ஒவ்வொரு சுற்றுக்கும் நேர வரம்பு
club-minutes = நிமிடங்கள்
club-warning = எச்சரிக்கை, எத்தனை நிமிடம் முன்
club-start = தொடங்கு
club-cannot-open = இந்தப் போட்டியைத் திறக்க முடியவில்லை
club-gone = இது அழிக்கப்பட்டது, அல்லது வேறு சாதனத்தில் உள்ளது.
club-matches = மேட்ச்கள்
club-bracket = வரைபடம்
club-round = சுற்று { $round }
club-round-of = சுற்று { $round } / { $rounds }
club-semi-finals = அரையிறுதி
club-final = இறுதி மேட்ச்
club-not-paired = இன்னும் எந்தச் சுற்றும் அமைக்கப்படவில்லை.
club-awaited = வர வேண்டியவை: { $count }
club-all-in = எல்லா ஸ்கோரும் வந்தன.
club-only-awaited = மீதி
club-find = பெயரைத் தேடு
club-not-found = அந்தப் பெயரில் யாரும் இல்லை.
club-bye = பை
club-resting = ஓய்வு
club-resting-names = ஓய்வு: { $names }
club-pair-round = சுற்று { $round } அமை
club-pair-final = இறுதி மேட்சை அமை
club-choose-finalists = சமநிலை உள்ளது. இறுதி மேட்சில் ஆடுபவர்களைத் தேர்வு செய்யுங்கள்.
club-score-missing = சுற்று { $round }: ஸ்கோர் தேவை
club-winner = வெற்றியாளர்
club-joint-winners = கூட்டு வெற்றியாளர்கள்
club-sure = உறுதியா?
club-go-ahead = தொடர்
club-stop-here = இனி சுற்று வேண்டாம்
club-allow-repeats = மீண்டும் மோதட்டும்
club-match-more = போர்டு { $board }: மேலும்
club-both-scores = இரு ஸ்கோர்களையும் எழுதுங்கள்.
club-odd-score = இந்த விதிகளுக்கு இது வழக்கமான ஸ்கோர் அல்ல. { $result }
club-forfeit = ஆடாமல் தோல்வி
club-absent = ஆடாமல் தோல்வி: { $name }
club-both-absent = இருவரும் ஆடாமல் தோல்வி
club-clear = ஸ்கோரை நீக்கு
club-set-board = போர்டை மாற்று
club-swap = வீரர்களை இடம் மாற்று
club-swap-with = { $name } இவருடன் இடம் மாறுவார்:
club-swap-nobody = மற்ற எல்லா மேட்ச்களுக்கும் ஸ்கோர் உள்ளது.
club-on-screen = திரையில்
club-screen-drawn = ஆட்டம் சமமானது. மீண்டும் ஆடுங்கள், அல்லது ஸ்கோரை எழுதுங்கள்.
club-stop-game = திரை ஆட்டத்தை நிறுத்து
club-see-game = ஆட்டத்தைப் பார்
club-link-for = லிங்க்: { $name }
club-link-about = { $name } மட்டுமே இதைப் பயன்படுத்த வேண்டும். இது அவரது இருக்கையைத் திறக்கும்.
club-side-here = { $name } இந்தச் சாதனத்தில் ஆடுவார்
club-clock = கடிகாரம்
club-clock-start = கடிகாரத்தை ஓட்டு
club-clock-pause = இடைநிறுத்து
club-minute-more = ஒரு நிமிடம் கூட்டு
club-minute-less = ஒரு நிமிடம் குறை
club-minutes-left = மீதி நிமிடங்கள்: { $minutes }
club-late-entry = புதிதாகச் சேர்
club-wait = அடுத்த சுற்று வரை காத்திரு
club-withdraw = விலகு
club-withdraw-forfeit = விலகு; இந்த மேட்சில் தோல்வி
club-withdrawn = விலகினார்
club-come-back = மீண்டும் சேர்
club-tv = டிவி காட்சி
club-print = அச்சிடு
club-watch-link = பார்க்க லிங்க்
club-watch-about = வீரர்கள் மேட்ச்களையும் பட்டியலையும் இங்கே பார்க்கலாம். எதையும் மாற்ற முடியாது.
club-unpair = கடைசிச் சுற்றை வாபஸ் பெறு
club-end = போட்டியை முடி
club-end-text = இப்போதைய புள்ளிப் பட்டியலே முடிவாகும்.
club-results-csv = மேட்ச்கள் (CSV)
club-standings-csv = புள்ளிப் பட்டியல் (CSV)
club-saved-as = சேமிக்கப்பட்டது: { $file }
club-left-out = சேர்க்காதவை:
club-take-in = சேர்: { $name }
club-not-saved = சேமிக்கவில்லை
club-pair-semi-finals = அரையிறுதியை அமை
club-make-links = லிங்க்குகளை உருவாக்கு
club-links-about = இந்த மேட்ச் திரையில் ஆடப்படும். ஒவ்வோர் அணிக்கும் தனி லிங்க் கிடைக்கும்.
club-stop-links-about = { $name }: புதிய லிங்க் கிடைக்கும். பழையதைப் பயன்படுத்தியவர் இருக்கையை இழப்பார்.
club-all-play = இவர்கள் எல்லாரும் ஆடுகிறார்களா?
club-leave-out = சேர்க்காதே
club-next-round = அடுத்த சுற்று முதல்
club-next-round-names = அடுத்த சுற்று முதல்: { $names }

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
file-guest-tournaments = இந்தப் போட்டிகள் மிகப் பெரியவை; விருந்தினரால் மீட்டெடுக்க முடியாது.
