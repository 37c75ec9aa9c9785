### Parlour in Sinhala (සිංහල).
### Model-translated and not checked by a native speaker. docs/translating.md says how to correct it.

## Glossary
##
## coin = ඉත්තා (ඉත්තෙක්, ඉත්තෝ); white = සුදු; black = කළු
## queen = රතා ("the red one")
## striker = ස්ට්‍රයිකර් එක
## pocket = වළ; to pocket = දානවා; go in = වැටෙනවා
## come back = ආපහු එනවා
## cover = කවර් කරනවා
## due = දඩය, and its coin = දඩ ඉත්තා; owed = ණයයි
## foul = ෆවුල්; back shot = බැක් ෂොට්
## stroke = ෂොට් එක; strike = ගහනවා; try = චාන්ස් එක
## turn = වාරය; round = වටය
## break = බ්‍රේක් එක; toss = ටොස් එක; flower = මල
## board = බෝඩ් එක; game = ගේම් එක; match = මැච් එක
## frame = රාමුව; base line = ඉර; base circle = කෙළවරේ රවුම
## aim = එල්ලය; aim guide = ගයිඩ් එක; power = හයිය
## points = ලකුණු; level, drawn = සමයි
## side = පැත්ත; partner = පාට්නර්
## player = ක්‍රීඩකයා; computer = කම්පියුටර්
## seat = පුටුව; table = මේසය; guest = අමුත්තා
## hint = ඉඟිය; handicap = සහනය; head start = වාසිය
## rules = නීති; practice = පුහුණුව; position = පිහිටීම; move = පියවර
## Quick = ඉක්මන්; Family = පවුලේ; Tournament = තරගාවලි
## Undo = අහෝසි; Back = ආපසු; Cancel = එපා
## Quit = අත්හරින්න; concede = පරාදය භාරගන්නවා; claim the win = දිනුම ගන්නවා
## replay a board = මුල ඉඳන් ගහනවා; watch again = ආයෙ බලනවා; Review = රීප්ලේ
## backup = බැකප්; restore = රිස්ටෝර්; record = රෙකෝඩ්; save = සේව්
## link = ලින්ක් එක; rejoin link = ආයෙ එන ලින්ක් එක; share = ෂෙයා
## More = තව; Friends = යාළුවෝ; Settings = සැකසුම්; Reset = රීසෙට්
## lesson = පාඩම; drill = පුහුණුව; a miss = වැරැද්ද; mark = සලකුණ; ring = වළල්ල; strip = තීරුව
## puzzle = ප්‍රහේලිකාව; rating = රේටින් එක; lesson = පාඩම
## progress = දියුණුව; provisional = තාවකාලිකයි; unrated = රේටින් නැහැ
## row = පේළිය; column = තීරුව; heading = මාතෘකාව; standings = ලකුණු සටහන; score = ස්කෝර් එක; bye = බයි
## tournament = තරගාවලිය; organiser = සංවිධායක; to pair = මැච් බෙදනවා; bye = බයි එක; forfeit = නොගහා පරාදයි
## final = ෆයිනල් එක; knockout = නොක්අවුට්; Swiss = ස්විස්; withdraw = ඉවත් වෙනවා
## round robin = රවුන්ඩ් රොබින්; singles = කේවල; doubles = යුගල; bracket = සටහන; resting = විවේකය
##
## This is spoken Sinhala: "you" is ඔයා, and verbs don't change with person, number or gender.
## A name takes only ට or ගේ. Keep the zero-width joiner (U+200D) in conjuncts such as ක්‍ර and න්‍ය.

## The language

language-name = සිංහල
language-direction = ltr

## The shell

commentary = විස්තරය
back = ආපසු
cancel = එපා
close = වහන්න
done = හරි
save = සේව්
delete = මකන්න
dismiss = වහන්න
try-again = ආයෙ කරන්න
yes = ඔව්
no = නෑ
on = ඔන්
off = ඕෆ්
more = තව
carrom = කැරම්
craps = ක්‍රැප්ස්
you = ඔයා
list-and = { $others } සහ { $last }
list-or = { $others } හෝ { $last }

## Choosing a language

language-title = භාෂාව
language-button = භාෂාව: { $name }
language-caution = පරිවර්තන කළේ AI එකක්. ඒ භාෂා මව්බස විදිහට කතා කරන කවුරුත් ඒවා පරීක්ෂා කරලා නෑ.
language-unfetched = Parlour ලෝඩ් කරන්න බැරි වුණා. නෙට්වර්ක් එක බලලා රීලෝඩ් කරන්න.
language-failed = { $name } ලෝඩ් කරන්න බැරි වුණා.

## The bar on top of a page

shell-rooms = කාමර
shell-lab = ලැබ්
shell-sound-on = සද්දෙ ඔන් කරන්න
shell-sound-off = සද්දෙ ඕෆ් කරන්න

## Waiting, and things that went wrong

shell-waiting = පොඩ්ඩක් ඉන්න…
shell-loading = ලෝඩ් වෙනවා…
shell-stuck = මේ පිටුව තාම අරින්න බෑ.
shell-list-failed = මේ ලැයිස්තුව ලෝඩ් කරන්න බැරි වුණා.
shell-slow = Parlour එකේ හරි නෙට්වර්ක් එකේ හරි වේගය අඩුයි. තාම ලෝඩ් වෙනවා…
shell-unfetched = Parlour එකේ මේ කොටස ලෝඩ් කරන්න බැරි වුණා.
shell-bug = Parlour එකේ දෝෂයක්. ඔයාගේ ගේම් සේව් වෙලා තියෙනවා. ({ $cause })
shell-reload = රීලෝඩ්
shell-reconnecting = ආයෙ සම්බන්ධ වෙනවා…
shell-still-trying = තාම උත්සාහ කරනවා…
shell-move-waiting = ඔයාගේ පියවර තාම යවන්න තියෙනවා.
shell-no-room = එහෙම කාමරයක් නෑ
shell-no-room-why = මේ ලිපිනයේ මොකුත් නෑ. ලින්ක් එක හරිද බලන්න.
shell-go-home = මුල් පිටුවට

## Links

shell-copy = කොපි
shell-copied = ලින්ක් එක කොපි වුණා.
shell-copy-by-hand = ලින්ක් එක තෝරලා තියෙන්නේ. ඒක කොපි කරන්න.
shell-owner-pointer = Parlour දුවවන්නේ ඔයාද? දැන් ඒක ෂෙයා කරලා නිසා ඔයා මෙතන අමුත්තෙක්. Parlour පෙන්නපු අයිතිකාරයාගේ ලින්ක් එක අරින්න.

## Opening a link with another device's players

shell-join-failed = ලින්ක් එක ඇරුණේ නෑ
shell-join-games = ගේම් ටිකක්
shell-bring-title = ඔයාගේ ක්‍රීඩකයොත් ගේන්නද?
shell-bring-why = දැනටමත් මේ උපාංගයේ: { $own }. ඒ අයට සල්ලියි පුටුයි එක්කම ලින්ක් එකේ ක්‍රීඩකයන්ට එකතු වෙන්න පුළුවන්. මොකුත් නැති වෙන්නේ නෑ.
shell-bring = ගේන්න
shell-switch-title = ලින්ක් එකේ ක්‍රීඩකයන්ට මාරු වෙන්නද?
shell-switch-why = මේ අයිතිකාරයාගේ බ්‍රවුසරය. දැනට මෙතන: { $own }. ඔයා මාරු වුණොත්, ඒ අය Parlour දුවන කම්පියුටරයේ ඉතුරු වෙනවා. අයිතිකාරයාගේ ලින්ක් එකෙන් ආපහු ගන්න පුළුවන්.
shell-switch = මාරු වෙන්න

## Home

home-welcome = එන්න, වාඩි වෙන්න.
home-play = ගහමු
home-carrom-shared = ගෙදර අය එක්ක, කම්පියුටර් එක්ක, නැත්නම් ලින්ක් එකකින් යාළුවෝ එක්ක.
home-carrom-here = ගෙදර අය එක්ක, නැත්නම් කම්පියුටර් එක්ක.
home-craps = හැම ඔට්ටුවක්ම, සෙල්ලම් සල්ලි, දිනන්න තියෙන ඇත්තම ඉඩ.
home-in-english = ඉංග්‍රීසියෙන්
home-tournaments = තරගාවලි
home-lab = ඔට්ටු දාන ක්‍රමයක් ගැන අහලා තියෙනවද? ඒකෙන් වෙන දේ { $link } (ඉංග්‍රීසියෙන්) හරියටම කියනවා.
home-lab-link = ලැබ් එක

## Home: unfinished games

home-continue = දිගටම ගහමු
home-none-saved = හැම පියවරක්ම සේව් වෙනවා. ඔයා අතරමඟ නවත්තන ගේම් මෙතනට එනවා.
home-none-here = ඔයා අතරමඟ නවත්තන ගේම් මෙතනට එනවා. ප්‍රයිවට් වින්ඩෝ එකක නම් ඒවා මැකෙනවා.
home-show-more = තව පෙන්නන්න
home-discard = අයින් කරන්න
home-discard-title = මේ ගේම් එක අයින් කරන්නද?
home-discard-which = { $game }: { $players }.
home-discard-ends = ගේම් එක ප්‍රතිඵලයක් නැතුව ඉවර වෙනවා. මේක ආපහු හරවන්න බෑ.
home-discard-seat = ඔයාගේ පුටුව නැති වෙනවා. යාළුවන්ට ඒක වෙන කෙනෙකුට දෙන්න හරි දිනුම ගන්න හරි පුළුවන්.
home-discard-list = ඒක ඔයාගේ ලැයිස්තුවෙන් අයින් වෙනවා. යාළුවන්ට ගේම් එක තියෙනවා.
home-discard-craps = ඔයාගේ ක්‍රීඩකයෝ සල්ලිත් අරගෙන යනවා. ආපහු ගන්න බැරි ඔට්ටුවක් තියෙන කෙනා එතනම ඉන්නවා.
home-bet-stays = ආපහු ගන්න බැරි ඔට්ටුවක් නිසා මේසයත් තියෙනවා. ඒක ඇරලා, දාදු දාලා ඉවර කරන්න.

## Home: players

home-players = ක්‍රීඩකයෝ
home-no-players = නමක් දැම්මොත් ඔයාගේ ප්‍රතිඵලයි සෙල්ලම් සල්ලියි ඒ නමට තියෙනවා. නමක් නැතුවත් සෙල්ලම් කරන්න පුළුවන්.
home-add-player = කෙනෙක් එකතු කරන්න
home-my-phone = මගේ ෆෝන් එකෙන් ගහන්න
home-backup = බැකප් / රිස්ටෝර්
home-name = නම

## Lists of games

home-finished = ඉවර වුණු ගේම්
home-earlier = පරණ ගේම්
home-pair = { $first } · { $second }
home-two = දෙන්නයි
home-three = තුන්දෙනයි
home-four = හතරදෙනයි
home-versus = { $first } එදිරිව { $second }
home-versus-3 = { $first } එදිරිව { $second } එදිරිව { $third }
home-just-now = මේ දැන්

## How a game went for one player

home-won = දිනුවා { $score }
home-lost = පැරදුණා { $score }
home-drew = සමයි { $score }
home-won-left = දිනුවා: අනිත් පැත්ත යන්න ගියා
home-lost-away = පැරදුණා: වෙලාවට ආපහු ආවේ නෑ
home-won-conceded = දිනුවා: අනිත් පැත්ත පරාදය භාරගත්තා
home-lost-conceded = පැරදුණා: පරාදය භාරගත්තා
home-unfinished = ඉවර කළේ නෑ
home-left-won = කලින් ගියා · දිනුවා
home-left-lost = කලින් ගියා · පැරදුණා
home-left-level = කලින් ගියා · කවුරුත් දිනුවේ නෑ
home-played-part = { $result } · ගැහුවේ කොටසයි
home-with-hints = ඉඟි එක්ක
home-with-undo = ෂොට් අහෝසි කරලා
home-with-handicap = සහනයක් එක්ක

## How a game went on this device

home-drawn = සමයි { $score }
home-winner =
    { $count ->
       *[other] { $names } දිනුවා { $score }
    }
home-winner-conceded =
    { $count ->
       *[other] අනිත් පැත්ත පරාදය භාරගත්ත නිසා { $names } දිනුවා
    }

## A player's page

players-rename = නම මාරු කරන්න
players-remove = අයින් කරන්න
players-remove-title = { $name } අයින් කරන්නද?
players-remove-why = එයාගේ { $money } සහ ප්‍රතිඵල ලැයිස්තුව හැමදාටම නැති වෙනවා.
players-play-craps = ක්‍රැප්ස් ගහමු
players-level = ලැබුණු මුළු සෙල්ලම් සල්ලි { $given }. ලාභයක් පාඩුවක් නෑ.
players-ahead = ලැබුණු මුළු සෙල්ලම් සල්ලි { $given }. ලාභය { $amount }.
players-behind = ලැබුණු මුළු සෙල්ලම් සල්ලි { $given }. පාඩුව { $amount }.
players-missing = එහෙම ක්‍රීඩකයෙක් නෑ
players-missing-why = එයාව අයින් කරලා වෙන්න පුළුවන්.
players-no-games = ඉවර වුණු ගේම් තාම නෑ. { $link }, “තව” එකට ගිහින් පුටුවකට මේ නම තෝරන්න.
players-start-link = ගේම් එකක් පටන් ගන්නකොට

## Installing, and playing offline

site-steps-phone = Parlour ඉන්ස්ටෝල් කරන්න නම්, Share ඔබලා Add to Home Screen ඔබන්න.
site-steps-mac = Parlour ඉන්ස්ටෝල් කරන්න නම්, File තෝරලා Add to Dock තෝරන්න.
site-back-up-first = ඔයාගේ ගේම් ගෙනියන්න නම් මුලින්ම බැකප් කරන්න.
site-offer = Parlour මේ උපාංගයේ තියාගන්නද?
site-install = ඉන්ස්ටෝල්
site-fetching = ඉන්ටර්නෙට් නැතුව ගහන්න ලෑස්ති වෙනවා…
site-ready = ඉන්ටර්නෙට් නැතුව ගහන්න ලෑස්තියි.
site-stalled = ඉන්ටර්නෙට් නැතුව ගහන්න තාම ලෑස්ති නෑ. Parlour ආයෙ උත්සාහ කරනවා.
site-insecure = ඉන්ටර්නෙට් නැතුව ගහන්න හරි ඉන්ස්ටෝල් කරන්න හරි, Parlour https ලිපිනයකින් අරින්න.
site-unsupported = ඉන්ටර්නෙට් නැතුව ගහන්න Parlour තියාගන්න මේ බ්‍රවුසර් වින්ඩෝ එකට බෑ.

## Warnings that games could be lost

home-unsaved = Parlour එකට මෙතන සේව් කරන්න බෑ: බ්‍රවුසරය පිරිලා, නැත්නම් ඉඩ දෙන්නේ නෑ. ගහන්න පුළුවන්, ඒත් මේ පිටුව වැහුවොත් ගේම් නැති වෙනවා.
home-private = මේක ප්‍රයිවට් වින්ඩෝ එකක් වගේ. වැහුවම ඔයාගේ ගේම් නැති වෙනවා.
home-safari = Parlour ඉන්ස්ටෝල් කරලා නැත්නම්, සතියක් ආවේ නැති වුණාම Safari ඔයාගේ ගේම් මකනවා. { $steps } ඇප් එක මුලදී හිස් නිසා, මෙතන බැකප් කරලා එතන රිස්ටෝර් කරන්න.
home-ok = හරි

## Back up and restore

backup-title = බැකප් සහ රිස්ටෝර්
backup-keep = කොපියක් තියාගන්න
backup-keep-why = ඔයාගේ ක්‍රීඩකයෝ, ඒ අයගේ සල්ලි, ගේම්, පාඩම්, ප්‍රහේලිකා, ඔයාගේ තරගාවලි ඔක්කොම එක ෆයිල් එකක.
backup-make = බැකප්
backup-writing = ලියනවා…
backup-saved = ඔයාගේ ඩවුන්ලෝඩ් අතරේ { $file } හොයන්න.
backup-last = අන්තිම බැකප් එක: { $when }
backup-bring = කොපියක් ගේන්න
backup-bring-why = වෙන ෆෝන් එකකින්, නැත්නම් වෙන Parlour එකකින්. මෙතන තියෙන දේ නැති වෙන්නේ නෑ.
backup-restore = රිස්ටෝර්
backup-checking = හැම ගේම් එකක්ම බලනවා…
backup-restored = රිස්ටෝර් කළා.
backup-unchanged = මොකුත් වෙනස් වුණේ නෑ.
backup-play = ගහන්න යමු

## What a restore will do, or has done

backup-ask = මේ බැකප් එක රිස්ටෝර් කරන්නද?
backup-made = හැදුවේ: { $when }
backup-new-player = අලුත් ක්‍රීඩකයා: { $name }
backup-renamed = ({ $name } කියලා වෙන කෙනෙක් මෙතන ඉන්නවා)
backup-updated-player = අප්ඩේට්: { $name }
backup-new-games = අලුත් ගේම්: { $count }
backup-updated-games = ගේම් අප්ඩේට්: { $count }
backup-replaced = බැකප් එකේ ඒවාට මාරු කළා: { $count }
backup-kept = මෙතන තිබුණු විදිහටම තිබ්බා: { $count }
backup-newer = මෙතන ගහපු සමහර ඒවා බැකප් එකට වඩා අලුත්. ඒවා එහෙමම තියෙනවා.
backup-all-here = මේ බැකප් එකේ හැම දේම දැනටමත් මෙතන තියෙනවා.
backup-conflict = කොපි දෙකේම දිගටම ගහලා තියෙනවා. තියාගන්න පුළුවන් එකයි.
backup-here = මෙතන
backup-there = බැකප් එකේ
backup-moves = පියවර { $count }
backup-use-theirs = බැකප් එකේ එක ගන්න
backup-keep-ours = මෙතන එක තියාගන්න

## Carrom's menu

menu-learn = කැරම් ඉගෙන ගන්න
menu-how-to-play = ගහන හැටි
menu-practice = පුහුණුව
menu-open-record = රෙකෝඩ් අරින්න
menu-play = ගහමු
menu-continue = දිගටම
menu-new-game = අලුත් ගේම්
menu-who = කවුද ගහන්නේ?
menu-computer = කම්පියුටර්
menu-together = එකට
menu-by-link = ලින්ක් එකෙන්
menu-level = කම්පියුටර් මට්ටම
menu-send-link = පටන් අරන්, යාළුවාට ලින්ක් එක යවන්න.
menu-versus = { $first } එදිරිව { $second }
menu-versus-three = { $first } එදිරිව { $second } එදිරිව { $third }
menu-a-friend = යාළුවෙක්
menu-friend = යාළුවා { $number }
menu-head-start = වාසිය
menu-nobody = නෑ
menu-head-start-for = වාසිය: { $names }
menu-which = මොන ගේම් එකද?
menu-our-rules = අපේ නීති

## The line above Play

menu-about-quick = ඉත්තෝ ටිකයි. පටන් ගන්න හොඳයි.
menu-about-family = ගෙදර ගහන විදිහට, එක බෝඩ් එකයි.
menu-about-tournament = ICF නීතිවලට, ලකුණු 25ට. ඉඟි නෑ.
menu-about-freestyle = ඕනම ඉත්තෙක් දාන්න. ලකුණු වැඩි කෙනා දිනුම්.
menu-about-disc-pool = රතා නෑ. ඔයාගේ පාට මුලින්ම ඉවර කරන්න.
menu-about-house = “{ $game }” ගේම් එකට ඔයාගේම නීති.
menu-see-all = ඔක්කොම
menu-see-them = බලන්න
menu-see-changes = වෙනස්කම් බලන්න
menu-change-count = වෙනස්කම්: { $count }

## Lists of changed settings

menu-setting = { $label }: { $value }
menu-setting-of = { $label }: { $value } ({ $name })
menu-seats-mixed = පුටු: කලවම්
menu-changes = වෙනස්කම්
menu-changes-lead = “රීසෙට්” කළාම මේවා අයින් වෙනවා. නම් සහ සේව් කරපු නීති ඉතුරු වෙනවා.
menu-reset = රීසෙට්
menu-keep = තියාගන්න
menu-conflict = මේවා එකට ගැළපෙන්නේ නෑ
menu-change-too = මේකත් වෙනස් කරන්න
menu-these-stay = මේවා වෙනස් වෙන්නේ නෑ:

## More: seats

menu-tab-seats = පුටු
menu-tab-help = උදව්
menu-tab-rules = නීති
menu-players = ක්‍රීඩකයෝ
menu-two = දෙකයි
menu-three = තුනයි
menu-four = ජෝඩු දෙකයි
menu-two-line = දෙන්නා ඉන්නේ මූණට මූණ.
menu-four-line = පාට්නර්ලා ඉන්නේ මූණට මූණ.
menu-seat = පුටුව { $number }
menu-on-device = මේ උපාංගයේ
menu-the-computer = කම්පියුටර්
menu-elsewhere = වෙන තැනක
menu-friend-by-link = ලින්ක් එකෙන් යාළුවෙක්
menu-new-player = අලුත් ක්‍රීඩකයෙක්
menu-new-player-option = { menu-new-player }…
menu-breaker = බ්‍රේක් එක කාටද
menu-breaker-first = එයා මුලින්ම ගහනවා.
menu-breaker-white = එයාට සුදු. මුලින්ම ගහන්නෙත් එයා.
menu-toss = ටොස් දාමු

## More: help

menu-guide = ගයිඩ් එක
menu-guide-long = දිග
menu-guide-off-line = පේන්නේ ස්ට්‍රයිකර් එක යන පාර විතරයි.
menu-guide-on-line = ඉත්තා යන තැන පෙන්නනවා.
menu-coins = ඉත්තෝ
menu-team-coins = ජෝඩුවේ ඉත්තෝ
menu-coins-all = ඔක්කොම
menu-coins-some = { $total }න් { $count }

## More: rules

menu-game = ගේම් එක
menu-boards = බෝඩ් ගණන
menu-points = දිනන්න ලකුණු
menu-points-most = වැඩිම
menu-points-freestyle = කළුවලට 10යි, සුදුවලට 20යි, රතාට 50යි.
menu-points-idle = මේක අදාළ බෝඩ් 4ක හරි 8ක හරි ගේම් එකකට.
menu-no-limit = නෑ
menu-minutes = විනාඩි { $count }
menu-cover = රතා කවර් කිරීම
menu-cover-any = ඕනම වළක්
menu-cover-same = ඒ වළම
menu-cover-other = වෙන වළක්
menu-cover-any-line = රතාට පස්සේ දාන ඉත්තා ඕනම වළකට දාන්න පුළුවන්.

## Saved rules

menu-saved = සේව් කරපු නීති
menu-save-hint = නීතියක් වෙනස් කළාම, නීති ටික නමක් දාලා සේව් කරන්න පුළුවන්.
menu-unsaved = වෙනස් කළා, තාම සේව් කළේ නෑ.
menu-save-rules = මේ නීති සේව් කරන්න
menu-save-changes = වෙනස්කම් සේව් කරන්න
menu-rename = { $name }: නම මාරු කරන්න
menu-rename-title = මේ නීතිවල නම මාරු කරන්න
menu-delete = { $name } මකන්න
menu-delete-title = { $name } මකන්නද?
menu-delete-warning = මේක ආපහු හරවන්න බෑ. දැනටමත් පටන් ගත්ත ගේම්වල නීති වෙනස් වෙන්නේ නෑ.
menu-name = නීතිවල නම
menu-name-limits = උපරිම අකුරු { $letters }යි. මේ බ්‍රවුසරයේ නීති සෙට් { $sets }ක් තියාගන්න පුළුවන්.
menu-name-replaces = කලින් නීති වෙනුවට මේවා සේව් වෙනවා. දෙකම තියාගන්න නම් අලුත් නමක් ලියන්න.
menu-name-of-game = ඒ නමින් ගේම් එකක් තියෙනවා. වෙන නමක් දාන්න.
menu-name-taken = ඒ නමින් වෙන නීති තියෙනවා. ඒවා වෙනුවට මේවා දාන්න, නැත්නම් මේවාට වෙන නමක් දෙන්න.
menu-replace = ඒවා වෙනුවට දාන්න
menu-too-many = තියාගන්න පුළුවන් නීති සෙට් { $limit }යි. එකක් මකන්න, නැත්නම් එකක නම ආයෙ පාවිච්චි කරන්න.

## How to play

how-title = කැරම් ගහන හැටි
how-colour = ඔයාගේ පාට ඉත්තෝ දාන්න
how-colour-text = එක පැත්තකට සුදු, අනිත් පැත්තට කළු. බ්‍රේක් කරන්නේ සුදු. තමන්ගේ ඉත්තෝ ඔක්කොම මුලින්ම වළට දාන පැත්ත බෝඩ් එක දිනනවා. ඉත්තෝ නවයයි; “ඉක්මන්” ගේම් එකේ ඊට අඩුයි. හතරදෙනෙක් ගහන්නේ ජෝඩු දෙකක් විදිහට, පාට්නර්ලා මූණට මූණ ඉඳගෙන.
how-colour-picture = මුලදී මලක් වගේ තියපු ඉත්තෝ. ස්ට්‍රයිකර් එක ඒකට එල්ල කරලා.
how-place = ස්ට්‍රයිකර් එක තියන්න
how-place-text = ස්ට්‍රයිකර් එක (ඩිස්ක් එක) ඔයාගේ ඉරි දෙක අතරේ ඕනම තැනකට, නැත්නම් හරියටම රතු රවුමක් උඩට අදින්න. ඉත්තෙක් උඩ තියන්න බෑ: එතනදී ඒක රතු වෙනවා.
how-place-picture = ඉර උඩයි කෙළවරේ රවුම උඩයි ස්ට්‍රයිකර්. ඉත්තෙක් උඩ තියෙන එකට කතිරයක් දාලා.
how-aim = එල්ල කරලා ගහන්න
how-aim-text = ස්ට්‍රයිකර් එක යන පාර ඉරි තුනකින් පේනවා. ඉත්තා යන තැන ගයිඩ් එකෙන් පේනවා. ඔයාගේ ඉත්තෙක් දැම්මොත් ආයෙ ගහන්න ලැබෙනවා. නැත්නම් වාරය මාරු වෙනවා.
how-aim-picture = එල්ලයේ ඉරි සුදු ඉත්තෙක් ළඟට යනවා. එතන ඉඳන් වළකට ඊතලයක් තියෙනවා.
how-cover = රතා කවර් කරන්න
how-cover-text = ඔයාගේ ඉත්තෙක් දැම්මට පස්සේ රතා (රතු ඉත්තා, ක්වීන්) දාන්න පුළුවන්. ඊළඟටම ඔයාගේ ඉත්තෙක් දාන්න. නැත්නම් රතා ආපහු එනවා. ඔයාගේ අන්තිම ඉත්තා වැටෙන්න කලින් කවුරු හරි රතා කවර් කරන්න ඕන. “ඉක්මන්” ගේම් එකේදී ඔයාගේ ඊළඟ ඉත්තා වැටෙනකම් රතා වළේ ඉන්නවා.
how-cover-picture = රතා එක වළකට කෙළින් ඉන්නවා. තව වළක් ළඟ සුදු ඉත්තෙක් ඉන්නවා.
how-due = ස්ට්‍රයිකර් එක වළට දාන්න එපා
how-due-text = ස්ට්‍රයිකර් එක වළට වැටුණොත් දඩයක් (ඩියු එකක්) ගෙවන්න ඕන: ඔයාගේ ඉත්තෙක් ආපහු ලොකු රවුම ඇතුළට එනවා. “තරගාවලි” ගේම් එකේදී තැන තෝරන්නේ අනිත් පැත්ත.
how-due-picture = සුදු ඉත්තෙක් ආපහු එනවා. තියන්න පුළුවන් තැන් තිත්වලින් පෙන්නලා.
how-forwards = ඉස්සරහට ගහන්න
how-forwards-text = “පවුලේ” නීතිවලට අනුව, ඔයාගේ පැත්තේ රාමුව දිහාට ගහන එක ෆවුල්. ඒ බව කියන්න ඉරි රතු වෙනවා. ඔයාගේ ඉරට පිටිපස්සේ ඉත්තෙකුට ගහන්න ඕන ඈත රාමුවේ වද්දලා.
how-forwards-picture = රතු පාට කඩ ඉරි, ගහන කෙනාගේ පැත්තේ රාමුව දිහාට හැරිලා.
how-controls = පාලනය කරන හැටි
how-mouse = මවුස්
how-wheel = රෝදයෙන් එල්ලය චුට්ට චුට්ට හදන්න.
how-touch = ටච්
how-call-off = නොගහා ඉන්න නම්, ඇඟිල්ල පටන් ගත්ත තැනටම ගේන්න.
how-keys = කීබෝඩ්
how-careful = පරිස්සම් ක්‍රමය
how-careful-on = “සැකසුම්” එකෙන් ඔන් කරන්න.
how-back = ආපහු ගේම් එකට
how-play = ගේම් එකක් ගහමු
how-practice = පුහුණු වෙමු

## The board: its controls

board-name = කැරම් බෝඩ් එක
board-slider = ස්ට්‍රයිකර් එකේ තැන
board-place = ස්ට්‍රයිකර් එක තියන්න
board-flower-anticlockwise = මල වමට කරකවන්න
board-flower-clockwise = මල දකුණට කරකවන්න
board-nudge-left = එල්ලය චුට්ටක් වමට
board-nudge-right = එල්ලය චුට්ටක් දකුණට
board-power = හයිය
board-last-stroke = ඔයාගේ කලින් ෂොට් එක
board-strike = ගහන්න
board-line-up = එල්ල කරන්න
board-skip = මඟහරින්න
board-suggest = තැනක් කියන්න
board-put = මෙතන තියන්න
board-add-white = සුදු තියන්න
board-add-black = කළු තියන්න
board-add-queen = රතා තියන්න
board-foul-title = ෆවුල් එකක් ගහන්නද?
board-foul-action = කමක් නෑ, ගහන්න

## The board: notices

board-blocked = ස්ට්‍රයිකර් එක ඉත්තෙක් උඩ. පැත්තකට අදින්න.
board-held = එල්ලය ලොක් වෙලා. අරින්න බෝඩ් එක ක්ලික් කරන්න.
board-due-refused = දඩ ඉත්තා ලොකු රවුම ඇතුළේ, මැදවත් ඉත්තෙකුගේවත් නොගෑවී තියන්න.

## The board: settings

board-careful = පරිස්සම් ක්‍රමය: මුලින් එල්ලය, ඊට පස්සේ හයිය
board-mouse-pulls = කැටපෝලයක් වගේ, මවුස් එකෙන් පස්සට අදින්න
board-always-moving = චලන අඩු කරලා තිබුණත් ෂොට් යන හැටි පෙන්නන්න

## The board: instructions

board-keys-strike = A සහ D වලින් ස්ට්‍රයිකර් එක තියන්න. වම්, දකුණු ඊතලවලින් එල්ල කරන්න. උඩ, යට ඊතලවලින් හයිය හදන්න. Enter එකෙන් ගහන්න. චුට්ට චුට්ට හදන්න Shift ඔබාගෙන ඉන්න.
board-keys-due = ඊතල යතුරුවලින් ඉත්තා ගෙනියන්න. Enter එකෙන් තියන්න.
board-keys-arrange = N සහ P වලින් ඉත්තෙක් තෝරන්න. ඊතල යතුරුවලින් ගෙනියන්න. Delete එකෙන් අයින් කරන්න. චුට්ට චුට්ට ගෙනියන්න Shift ඔබාගෙන ඉන්න.
board-how-point = ස්ට්‍රයිකර් එක ඉර දිගේ අදින්න. මවුස් එකෙන් එල්ල කරලා, හයිය ගන්න බොත්තම ඔබාගෙන ඉඳලා, ගහන්න අතාරින්න. එපා නම් Escape ඔබන්න.
board-how-pull = ස්ට්‍රයිකර් එක ඉර දිගේ අදින්න. ඕනම තැනකින් පස්සට ඇදලා අතෑරියාම ෂොට් එක යනවා. හරියටම එල්ල කරන්න නම් හෙමින් අදින්න.
board-how-careful = ස්ට්‍රයිකර් එක තියලා, බෝඩ් එකේ එල්ල කරන තැන ඔබලා, එල්ලය චුට්ට චුට්ට හදන්න. ඊට පස්සේ හයිය හදලා ගහන්න.
board-how-due = ඉත්තා තිත් තියෙන තැනකට ගෙනිහින් තියන්න.
board-how-arrange = ඉත්තෝ එහා මෙහා අදින්න. ඉත්තෙක් අයින් කරන්න නම් වළකට දාන්න.
board-brief-point = එල්ල කරලා, ඔබාගෙන ඉඳලා, අතාරින්න.
board-brief-pull = පස්සට ඇදලා අතාරින්න.
board-brief-careful = එල්ල කරලා, හයිය හදලා, ගහන්න.
board-brief-keys = ඊතලවලින් එල්ල කරලා හයිය හදන්න. Enter එකෙන් ගහන්න.

## The board: when no stroke is played

board-sign-pull = තව ටිකක් පස්සට ඇදලා අතාරින්න.
board-sign-flick = පස්සට ඇදලා අතාරින්න. බැක් ෂොට් එකකට නම් පොඩ්ඩක් වෙලා ඇදගෙන ඉන්න.
board-sign-again = ඇඟිල්ල උස්සලා ආයෙ අදින්න.
board-sign-hold = හයිය ගන්න තව ටිකක් වෙලා ඔබාගෙන ඉඳලා අතාරින්න.
board-sign-power = මුලින්ම හයිය ටිකක් දෙන්න.
board-sign-slide = ස්ට්‍රයිකර් එක ඉර දිගේ අදින්න.
board-sign-edge = තිරයේ අයිනට ළං වැඩියි. තව ටිකක් ඇතුළෙන් පටන් ගන්න.
board-sign-finger = එක ඇඟිල්ලක් පාවිච්චි කරන්න.
board-sign-cancelled = ෂොට් එක නැවැත්තුවා.
board-sign-wait = මේ ඔයාගේ වාරය නෙවෙයි.
board-sign-hurry = වේගය වැඩි කළා.
board-sign-no-stroke = දැන් ගහන්න ෂොට් එකක් නෑ.
board-sign-not-there = ඉත්තා එතන තියන්න බෑ.
board-sign-no-piece = ගෙනියන්න ඉත්තෙක් එතන නෑ.

## The board: aiming with the keys

board-lined-up = එල්ල කළා. චුට්ටක් හදන්න, නැත්නම් ගහන්න.
board-offset =
    { $place ->
        [left-circle] ස්ට්‍රයිකර් එක වම් කෙළවරේ රවුම උඩ.
        [right-circle] ස්ට්‍රයිකර් එක දකුණු කෙළවරේ රවුම උඩ.
        [left] ස්ට්‍රයිකර් එක මැද ඉඳන් මිලිමීටර් { $mm }ක් වමට.
        [right] ස්ට්‍රයිකර් එක මැද ඉඳන් මිලිමීටර් { $mm }ක් දකුණට.
       *[middle] ස්ට්‍රයිකර් එක හරි මැද.
    }
board-angle =
    { $side ->
        [left] එල්ලය { $degrees }° වමට.
        [right] එල්ලය { $degrees }° දකුණට.
       *[ahead] එල්ලය කෙළින්ම ඉස්සරහට.
    }
board-target =
    { $target ->
        [white] එල්ලය සුදු ඉත්තෙකුට.
        [black] එල්ලය කළු ඉත්තෙකුට.
        [queen] එල්ලය රතාට.
        [pocket] එල්ලය වළකට.
       *[frame] එල්ලය රාමුවට.
    }
board-pots = ඉත්තෙක් වළකට යන්න කෙළින් ඉන්නවා.
board-power-is = හයිය { $percent }%.

## The board: moving a coin with the keys

board-holding =
    { $colour ->
        [white] අතේ ඉන්නේ සුදු ඉත්තෙක්.
        [black] අතේ ඉන්නේ කළු ඉත්තෙක්.
       *[queen] අතේ ඉන්නේ රතා.
    }
board-holding-none = ඉත්තෙක් තෝරලා නෑ.
board-coin-at =
    { $quarter ->
        [left-up] ඉත්තා මැද ඉඳන් මිලිමීටර් { $x }ක් වමට, { $y }ක් උඩට.
        [left-down] ඉත්තා මැද ඉඳන් මිලිමීටර් { $x }ක් වමට, { $y }ක් පහළට.
        [right-down] ඉත්තා මැද ඉඳන් මිලිමීටර් { $x }ක් දකුණට, { $y }ක් පහළට.
       *[right-up] ඉත්තා මැද ඉඳන් මිලිමීටර් { $x }ක් දකුණට, { $y }ක් උඩට.
    }

## The game: whose turn it is, and the score

game-title = කැරම්: { $rules }
game-cannot-open = මේ ගේම් එක අරින්න බෑ
game-bar = ගේම් එක
game-your-turn = ඔයාගේ වාරය
game-computers-turn = කම්පියුටර් වාරය
game-turn-of = { $name }ගේ වාරය
game-over = ගේම් එක ඉවරයි
game-board-over = බෝඩ් එක ඉවරයි
game-toss = ටොස් එක
game-spoken = { $heading }.
game-past = { $points } පැන්නොත් දිනුම්
game-board-of = බෝඩ් { $board }/{ $boards }
game-extra-board = අමතර බෝඩ් එක
game-games = ගේම් { $score }
game-last-round = අන්තිම වටය
game-away = ගිහින්

## The score, for a screen reader

game-score = ලකුණු
game-colour =
    { $colour ->
        [white] සුදු
       *[black] කළු
    }
game-has-handicap = සහනයක් තියෙනවා
game-pocketed = දාපු ඉත්තෝ: සුදු { $white }, කළු { $black }.
game-queen-covered = රතා කවර් කරලා.
game-queen-waits = රතා තාම කවර් කරන්න තියෙනවා.
game-dues = ගෙවන්න තියෙන දඩ: { $count }
game-points = ලකුණු:

## The clocks

game-clock = ඉතුරු තත්පර
game-clock-paused = ඔරලෝසුව නවත්තලා
game-time-left = ගේම් එකේ ඉතුරු වෙලාව
game-hurry = තව තත්පර { $count }යි.

## The line of news

game-stroke-again = කලින් ෂොට් එක ආයෙ පෙන්නනවා
game-wait-seat = මේ පුටුවට යාළුවෙක් එනකම් ඉන්නවා.
game-wait-join = { $name } එනකම් ඉන්නවා.
game-is-away = { $name } දැන් මෙතන නෑ.
game-wait-minutes = විනාඩි { $count }ක් බලලා, දිගටම ගහන්න.
game-see-friends = දිගටම ගහන්න “යාළුවෝ” බලන්න.
game-hint-looking = හොඳ ෂොට් එකක් හොයනවා…
game-hint-none = මෙතනට ඉඟියක් හම්බ වුණේ නෑ.

## Problems

game-not-played = ඔයාගේ ෂොට් එක ගැහුණේ නෑ.
game-not-confirmed = ඔයාගේ ෂොට් එක තහවුරු වෙලා නෑ.
game-no-log = අන්තිම තීරණ ටික නෑ.
game-no-move = කම්පියුටරයට ගහන්න බැරි වුණා.
game-no-rack = බෝඩ් එකේ ඉත්තෝ අහුරන්න බැරි වුණා.
game-no-thinking = ඒක හිතන එක නැවැත්තුවා. කනෙක්ෂන් එක බලන්න.
game-no-worker = කම්පියුටරයට හිතන්න පටන් ගන්න බැරි වුණා. කනෙක්ෂන් එක බලන්න.
game-late-time = ඔයාගේ වෙලාව ඉවර වෙලා තිබුණා.
game-late-ended = ගේම් එක ඉවර වෙලා තිබුණා.
game-late-undo = ඊට කලින් ෂොට් එකක් අහෝසි වුණා.
game-late-move = ඊට කලින් වෙන තිරයකින් පියවරක් ආවා.
game-late-board = බෝඩ් එක වෙනස් වෙලා.
game-changed = ගේම් එක වෙනස් වෙලා. දැන් බෝඩ් එක මෙහෙමයි.

## The list of rulings

game-so-far = මේ වෙනකම් ගේම් එක
game-computer = කම්පියුටර්
game-watching = ඔයා මේ ගේම් එක බලනවා.
game-rulings = තීරණ, අලුත්ම එක මුලින්

## The game's buttons

game-undo = අහෝසි
game-hint = ඉඟිය
game-watch-again = ආයෙ බලමු
game-slowly = හෙමින්
game-stop = නවත්තන්න
game-help = උදව්
game-friends = යාළුවෝ
game-settings = සැකසුම්
game-quit = අත්හරින්න
game-turn-to-me = මට හරවන්න
game-turn-board = හරවන්න
game-board-turns = බෝඩ් එක ගහන කෙනා දිහාට හැරෙනවා.
game-board-still = බෝඩ් එක හැරෙන්නේ නෑ.
game-gather = ඉත්තෝ මැදට ගන්න
game-replay = බෝඩ් එක මුල ඉඳන්
game-replay-ask = බෝඩ් එක මුල ඉඳන් ගහන්නද?
game-replay-text = දාපු ඉත්තොත් එක්ක ඔක්කොම ඉත්තෝ ආපහු මැදට යනවා.
game-replay-yes = මුල ඉඳන් ගහමු

## Undo, once a game or a board has ended

game-unconcede-ask = පරාදය භාරගත්ත එක අහෝසි කරන්නද?
game-resume-ask = මේ ගේම් එක දිගටම ගහන්නද?
game-resume-text = ගේම් එක නැවතුණු තැන ඉඳන් යනවා. කිසිම ෂොට් එකක් අහෝසි වෙන්නේ නෑ.
game-resume-yes = දිගටම ගහමු
game-reopen-ask = ඉවර වුණු බෝඩ් එක ආයෙ අරින්නද?
game-reopen-text = ඔයාගේ අන්තිම ෂොට් එකයි, බෝඩ් එකේ ප්‍රතිඵලයයි, ඊට පස්සේ වුණු හැම දේමයි අහෝසි වෙනවා.
game-reopen-yes = ආයෙ අරින්න

## Help and settings

game-show-me = පෙන්නන්න
game-help-flower = බ්‍රේක් එකට කලින්, රවුම් ඊතලවලින් මල කරකවන්න පුළුවන්.
game-how-to-play = ගහන හැටි
game-buttons = බොත්තම්
game-aim-guide = ගයිඩ් එක
game-aim-guide-for = { $name }ට ගයිඩ් එක
game-turning = බෝඩ් එක ගහන කෙනා දිහාට හරවන්න
game-fast = කම්පියුටර් ඉක්මනට ගහනවා
game-mute = සද්දෙ එපා
game-review = රීප්ලේ
game-save-record = රෙකෝඩ් සේව්

## Quitting

game-quit-ask = මේ ගේම් එක අත්හරින්නද?
game-quit-text = අත්හැරියොත් ප්‍රතිඵලයක් නැතුව ඉවර වෙනවා. පරාදය භාරගත්තොත් අනිත් පැත්ත දිනනවා.
game-quit-shared = පරාදය භාරගත්තොත් අනිත් පැත්ත දිනනවා. ඔයා නැතුව අනිත් අයට දිගටම ගහන්න දෙන්න නම්, “යාළුවෝ” එකෙන් ඔයාගේ පුටුව වෙන කෙනෙකුට දෙන්න.
game-quit-keep = ගේම් එක පස්සේ ගහන්න තියාගන්න නම් “{ $back }” ඔබන්න.
game-keep-playing = දිගටම ගහමු
game-concede = පරාදය භාරගන්න
game-concede-for = { $names } වෙනුවෙන් පරාදය භාරගන්න
game-abandon = ප්‍රතිඵලයක් නැතුව අත්හරින්න

## The score sheet

sheet-title = ලකුණු කොළය
sheet-game = ගේම් { $number }
sheet-board = බෝඩ්
sheet-total = එකතුව
sheet-broke = බ්‍රේක් කළා, සුදු ගැහුවා
sheet-queen = රතා කවර් කළා

## The result card

ending-result = ප්‍රතිඵලය
ending-you-win =
    { $prize ->
        [board] ඔයා බෝඩ් එක දිනුවා!
        [game] ඔයා ගේම් එක දිනුවා!
       *[match] ඔයා දිනුවා!
    }
ending-board =
    { $count ->
       *[other] { $names } බෝඩ් එක දිනුවා
    }
ending-game =
    { $count ->
       *[other] { $names } ගේම් එක දිනුවා
    }
ending-match =
    { $count ->
       *[other] { $names } දිනුවා
    }
ending-none = ප්‍රතිඵලයක් නෑ
ending-draw = ලකුණු සමයි
ending-points = ලකුණු: { $score }
ending-games = ගේම්: { $score }
ending-on-time = වෙලාව ඉවර වුණු නිසා ලකුණු වැඩි පැත්ත දිනුවා.
ending-early = ගේම් එක කලින්ම ඉවර කළා.
ending-you-conceded = ඔයා පරාදය භාරගත්තා.
ending-conceded =
    { $count ->
       *[other] { $names } පරාදය භාරගත්තා.
    }
ending-claimed =
    { $count ->
       *[other] { $names } ගේම් එකෙන් අයින් වුණු නිසා අනිත් පැත්ත දිනුම ගත්තා.
    }
ending-help = ලැබුණු උදව්
ending-hints = ඉඟි: { $count }
ending-undos = අහෝසි: { $count }
ending-handicap = සහනය
ending-waiting = { $name } පටන් ගන්නකම් ඉන්න…
ending-next-board = ඊළඟ බෝඩ් එක
ending-next-game = ඊළඟ ගේම් එක
ending-rematch = ආයෙ ගහමු
ending-to-rematch = අලුත් මැච් එකට යන්න
ending-no-rematch = අලුත් මැච් එක ගැහුවේ නෑ.
ending-harder = මට්ටම උඩට: { $level }
ending-easier = මට්ටම පහළට: { $level }

## Pieces

piece-striker = ස්ට්‍රයිකර් එක
piece-queen = රතා
piece-count = { $count }
piece-whites =
    { $count ->
        [1] සුදු ඉත්තෙක්
       *[other] සුදු ඉත්තෝ { piece-count }ක්
    }
piece-blacks =
    { $count ->
        [1] කළු ඉත්තෙක්
       *[other] කළු ඉත්තෝ { piece-count }ක්
    }
piece-last =
    { $colour ->
        [white] අන්තිම සුදු ඉත්තා
       *[black] අන්තිම කළු ඉත්තා
    }

## What a stroke did

ruling-in =
    { $what ->
        [none] මොකුත් වැටුණේ නෑ.
       *[several] { $pieces } වැටුණා.
    }
ruling-back-shot =
    { $what ->
        [none] බැක් ෂොට් එකක් ෆවුල්.
       *[several] { $pieces } වැටුණේ බැක් ෂොට් එකකින්. ඒක ෆවුල්.
    }
ruling-direct-hit =
    { $what ->
        [none] ඉරට පිටිපස්සේ ඉත්තෙකුට කෙළින්ම ගහන එක ෆවුල්.
       *[several] { $pieces } වැටුණේ ඉරට පිටිපස්සේ ඉත්තෙකුට කෙළින්ම ගහලා. ඒක ෆවුල්.
    }
ruling-wrong-pocket =
    { $what ->
       *[several] { $pieces } වැටුණා, ඒත් ඒ වළෙන් රතා කවර් වෙන්නේ නෑ.
    }
ruling-before-white =
    { $what ->
       *[several] එක සුදු ඉත්තෙක්වත් දාන්න කලින් { $pieces } වැටුණා.
    }
ruling-before-black =
    { $what ->
       *[several] එක කළු ඉත්තෙක්වත් දාන්න කලින් { $pieces } වැටුණා.
    }
ruling-while-owing =
    { $what ->
       *[several] දඩයක් ගෙවන්න තියෙද්දී { $pieces } වැටුණා.
    }
ruling-no-white =
    { $what ->
       *[several] { $pieces } වැටුණා, ඒත් සුදු ඉත්තෙක් වැටුණේ නෑ.
    }
ruling-no-black =
    { $what ->
       *[several] { $pieces } වැටුණා, ඒත් කළු ඉත්තෙක් වැටුණේ නෑ.
    }
ruling-no-cover =
    { $what ->
        [none] මොකුත් වැටුණේ නැති නිසා කවර් වුණේ නෑ.
       *[several] වැටුණේ { $pieces }. ඒ නිසා කවර් වුණේ නෑ.
    }
ruling-no-touch = ස්ට්‍රයිකර් එක කිසිම ඉත්තෙකුට වැදුණේ නෑ.
ruling-three-tries = චාන්ස් තුනේදීම ඉත්තෙකුට වැදුණේ නෑ.
ruling-before-break = බ්‍රේක් වෙන්න කලින් ස්ට්‍රයිකර් එක වැටුණා.
ruling-last-early =
    { $colour ->
        [white] රතාට කලින් අන්තිම සුදු ඉත්තා වැටුණා.
       *[black] රතාට කලින් අන්තිම කළු ඉත්තා වැටුණා.
    }

## What follows, when play goes on

ruling-back =
    { $what ->
        [several] { $pieces } ආපහු එනවා.
       *[coin] { $pieces } ආපහු එනවා.
    }
ruling-pays =
    { $what ->
        [several] දඩ ගෙවන්න { $pieces } ආපහු එනවා.
       *[coin] දඩයක් ගෙවන්න { $pieces } ආපහු එනවා.
    }
ruling-it-back = ඒ ඉත්තා ආපහු එනවා.
ruling-owed =
    { $count ->
        [1] දඩ ඉත්තෙක් ණයයි.
       *[other] දඩ ඉත්තෝ { piece-count }ක් ණයයි.
    }
ruling-covered = රතා කවර් වුණා.
ruling-queen-waits = කවර් කරනකම් රතා වළේ ඉන්නවා.
ruling-next-covers =
    { $colour ->
        [white] ඊළඟට වැටෙන සුදු ඉත්තාගෙන් රතා කවර් වෙනවා.
       *[black] ඊළඟට වැටෙන කළු ඉත්තාගෙන් රතා කවර් වෙනවා.
    }
ruling-next-same =
    { $colour ->
        [white] ඊළඟ සුදු ඉත්තා රතා වැටුණු වළටම දැම්මොත් කවර් වෙනවා.
       *[black] ඊළඟ කළු ඉත්තා රතා වැටුණු වළටම දැම්මොත් කවර් වෙනවා.
    }
ruling-next-other =
    { $colour ->
        [white] ඊළඟ සුදු ඉත්තා රතා වැටුණු වළට නැතුව වෙන වළකට දැම්මොත් කවර් වෙනවා.
       *[black] ඊළඟ කළු ඉත්තා රතා වැටුණු වළට නැතුව වෙන වළකට දැම්මොත් කවර් වෙනවා.
    }
ruling-cover-next = ඊළඟ ෂොට් එකෙන් රතා කවර් කරන්න.
ruling-must-cover =
    { $who ->
        [you] ඔයා ඊළඟ ෂොට් එකෙන් රතා කවර් කරන්න ඕන.
       *[other] { $name } ඊළඟ ෂොට් එකෙන් රතා කවර් කරන්න ඕන.
    }
ruling-must-same =
    { $who ->
        [you] ඔයා ඊළඟ ෂොට් එකෙන්, රතා වැටුණු වළටම ඉත්තෙක් දාලා කවර් කරන්න ඕන.
       *[other] { $name } ඊළඟ ෂොට් එකෙන්, රතා වැටුණු වළටම ඉත්තෙක් දාලා කවර් කරන්න ඕන.
    }
ruling-must-other =
    { $who ->
        [you] ඔයා ඊළඟ ෂොට් එකෙන්, රතා වැටුණු වළට නැතුව වෙන වළකට ඉත්තෙක් දාලා කවර් කරන්න ඕන.
       *[other] { $name } ඊළඟ ෂොට් එකෙන්, රතා වැටුණු වළට නැතුව වෙන වළකට ඉත්තෙක් දාලා කවර් කරන්න ඕන.
    }
ruling-second-try =
    { $who ->
        [you] ඔයාට දෙවෙනි චාන්ස් එකක් තියෙනවා.
       *[other] { $name }ට දෙවෙනි චාන්ස් එකක් තියෙනවා.
    }
ruling-one-try =
    { $who ->
        [you] ඔයාට තව එක චාන්ස් එකක් තියෙනවා.
       *[other] { $name }ට තව එක චාන්ස් එකක් තියෙනවා.
    }
ruling-two-tries =
    { $who ->
        [you] ඔයාට තව චාන්ස් දෙකක් තියෙනවා.
       *[other] { $name }ට තව චාන්ස් දෙකක් තියෙනවා.
    }
ruling-plays-on =
    { $who ->
        [you] ආයෙත් ගහන්නේ ඔයා.
       *[other] ආයෙත් ගහන්නේ { $name }.
    }
ruling-turn-ends =
    { $who ->
        [you] ඔයාගේ වාරය ඉවරයි.
       *[other] { $name }ගේ වාරය ඉවරයි.
    }
ruling-turn-passes = වාරය මාරු වෙනවා.

## What follows, when a board ends

ruling-last =
    { $colour ->
        [white] ඒ අන්තිම සුදු ඉත්තා.
       *[black] ඒ අන්තිම කළු ඉත්තා.
    }
ruling-last-covers = ඒකෙන් රතා කවර් වුණා.
ruling-last-loses =
    { $colour ->
        [white] රතාට කලින් අන්තිම සුදු ඉත්තා දාපු නිසා, ගහපු පැත්ත බෝඩ් එක පරාදයි.
       *[black] රතාට කලින් අන්තිම කළු ඉත්තා දාපු නිසා, ගහපු පැත්ත බෝඩ් එක පරාදයි.
    }
ruling-queen-first =
    { $colour ->
        [white] අන්තිම සුදු ඉත්තාට කලින් රතා දාන්න ඕන.
       *[black] අන්තිම කළු ඉත්තාට කලින් රතා දාන්න ඕන.
    }
ruling-last-gives =
    { $colour ->
        [white] අන්තිම සුදු ඉත්තා වැටුණු නිසා අනිත් පැත්ත බෝඩ් එක දිනනවා.
       *[black] අන්තිම කළු ඉත්තා වැටුණු නිසා අනිත් පැත්ත බෝඩ් එක දිනනවා.
    }
ruling-striker-point = ස්ට්‍රයිකර් එකත් වැටුණු නිසා දිනපු පැත්තට තව ලකුණක්.
ruling-both = ඒ අන්තිම ඉත්තෝ දෙන්නම.
ruling-both-win = අන්තිම ඉත්තෝ දෙන්නම එක ෂොට් එකෙන් දාපු නිසා, ගහපු පැත්ත බෝඩ් එක දිනනවා.
ruling-both-lose = අන්තිම ඉත්තෝ දෙන්නා එක්ක ස්ට්‍රයිකර් එකත් වැටුණු නිසා, ගහපු පැත්ත බෝඩ් එක පරාදයි.
ruling-past-half = දැන් මුළු ලකුණුවලින් බාගෙකට වඩා අරන්.
ruling-out-of-reach = ලකුණු වැඩි කෙනාව අල්ලන්න දැන් කාටවත් බෑ.
ruling-empty = බෝඩ් එක හිස්.
ruling-level = ලකුණු සමයි.

## How a board's points add up

ruling-for-whites =
    { $count ->
        [1] ඉතුරු සුදු ඉත්තාට { $count }ක්
       *[other] ඉතුරු සුදු ඉත්තන්ට { $count }ක්
    }
ruling-for-blacks =
    { $count ->
        [1] ඉතුරු කළු ඉත්තාට { $count }ක්
       *[other] ඉතුරු කළු ඉත්තන්ට { $count }ක්
    }
ruling-for-queen = රතාට { $count }ක්
ruling-for-striker = ස්ට්‍රයිකර් එකට 1ක්
ruling-points = බෝඩ් එකේ ලකුණු: { $parts }.
ruling-points-most = බෝඩ් එකේ ලකුණු: { $parts }. ඒත් උපරිම { $most }යි.
ruling-points-past = බෝඩ් එකේ ලකුණු: { $parts }. ලකුණු { $score } පැන්නට පස්සේ රතාට ලකුණු නෑ.
ruling-uncovered = රතා කවර් වුණේ නැති නිසා ඒ ලකුණු කාටවත් නෑ.

## Other events

event-toss =
    { $who ->
        [you] ඔයා ටොස් එක දිනුවා.
       *[other] { $name } ටොස් එක දිනුවා.
    }
event-break =
    { $who ->
        [you] බ්‍රේක් කරන්නේ ඔයා.
       *[other] බ්‍රේක් කරන්නේ { $name }.
    }
event-break-extra =
    { $who ->
        [you] ලකුණු සමයි: අමතර බෝඩ් එක බ්‍රේක් කරන්නේ ඔයා.
       *[other] ලකුණු සමයි: අමතර බෝඩ් එක බ්‍රේක් කරන්නේ { $name }.
    }
event-break-board =
    { $who ->
        [you] බෝඩ් { $board }: බ්‍රේක් කරන්නේ ඔයා. ඔයාට සුදු.
       *[other] බෝඩ් { $board }: බ්‍රේක් කරන්නේ { $name }. එයාට සුදු.
    }
event-put-white =
    { $who ->
        [you] ඔයා සුදු ඉත්තෙක් ආපහු බෝඩ් එකේ තිබ්බා.
       *[other] { $name } සුදු ඉත්තෙක් ආපහු බෝඩ් එකේ තිබ්බා.
    }
event-put-black =
    { $who ->
        [you] ඔයා කළු ඉත්තෙක් ආපහු බෝඩ් එකේ තිබ්බා.
       *[other] { $name } කළු ඉත්තෙක් ආපහු බෝඩ් එකේ තිබ්බා.
    }
event-timed-out =
    { $who ->
        [you] ඔයාගේ වෙලාව ඉවර වුණා.
       *[other] { $name }ගේ වෙලාව ඉවර වුණා.
    }
event-guide-on =
    { $who ->
        [you] ඔයා ගයිඩ් එක ඔන් කළා.
       *[other] { $name } ගයිඩ් එක ඔන් කළා.
    }
event-guide-off =
    { $who ->
        [you] ඔයා ගයිඩ් එක ඕෆ් කළා.
       *[other] { $name } ගයිඩ් එක ඕෆ් කළා.
    }
event-blocked-gather = ඉත්තෝ නිසා ස්ට්‍රයිකර් එක තියන්න තැනක් නෑ. ඉත්තෝ ආපහු මැදට ගන්නම ඕන.
event-blocked-replay = ඉත්තෝ නිසා ස්ට්‍රයිකර් එක තියන්න තැනක් නෑ. බෝඩ් එක මුල ඉඳන් ගහන්නම ඕන.
event-stuck-gather = වාර { $turns }කින් ඉත්තෙක් වැටුණේ නෑ. ඕන නම් ඉතුරු ඉත්තෝ ආපහු මැදට ගන්න පුළුවන්.
event-stuck-replay = වාර { $turns }කින් ඉත්තෙක් වැටුණේ නෑ. ඕන නම් බෝඩ් එක මුල ඉඳන් ගහන්න පුළුවන්.
event-gathered = ඉතුරු ඉත්තෝ ආපහු මැදට යනවා.
event-replayed =
    { $who ->
        [you] ඔයා මල ආයෙ අහුරලා බෝඩ් එක මුල ඉඳන් ගහන්න තීරණය කළා.
       *[other] { $name } මල ආයෙ අහුරලා බෝඩ් එක මුල ඉඳන් ගහන්න තීරණය කළා.
    }
event-white-slam =
    { $who ->
        [you] වයිට් ස්ලෑම්: ඔයා පළවෙනි වාරයේම ඉත්තෝ නවයයි රතායි දැම්මා.
       *[other] වයිට් ස්ලෑම්: { $name } පළවෙනි වාරයේම ඉත්තෝ නවයයි රතායි දැම්මා.
    }
event-black-slam =
    { $who ->
        [you] බ්ලැක් ස්ලෑම්: ඔයා කළු පැත්තේ පළවෙනි වාරයේම ඉතුරු කළු ඔක්කොම දැම්මා.
       *[other] බ්ලැක් ස්ලෑම්: { $name } කළු පැත්තේ පළවෙනි වාරයේම ඉතුරු කළු ඔක්කොම දැම්මා.
    }
event-sweep =
    { $who ->
        [you] ක්ලීන් ස්වීප්: ඔයා ඉත්තෝ { piece-count }ක බෝඩ් එකක් එක වාරයෙන් ඉවර කළා.
       *[other] ක්ලීන් ස්වීප්: { $name } ඉත්තෝ { piece-count }ක බෝඩ් එකක් එක වාරයෙන් ඉවර කළා.
    }
event-time-up = වෙලාව ඉවර නිසා ලකුණු වැඩි පැත්ත දිනනවා.
event-last-round = වෙලාව ඉවරයි: මේ වටය ගහලා ඉවර වුණාම ලකුණු වැඩි පැත්ත දිනනවා.
event-extra-round = ලකුණු සම නිසා තව එක වටයක් තියෙනවා.
event-round-over = අන්තිම වටය ඉවරයි. බෝඩ් එක දැන් තියෙන විදිහට ලකුණු දෙනවා.
event-undo = ෂොට් එක අහෝසි කළා.
event-undo-concession = පරාදය භාරගත්ත එක අහෝසි කළා.
event-undo-ending = නවත්තපු ගේම් එක දිගටම යනවා.
event-concede =
    { $who ->
        [you] ඔයා පරාදය භාරගත්තා.
       *[other] { $name } පරාදය භාරගත්තා.
    }
event-claimed =
    { $who ->
        [you] ඔයා යන්න ගිය නිසා අනිත් පැත්ත දිනුම ගත්තා.
       *[other] { $name } යන්න ගිය නිසා අනිත් පැත්ත දිනුම ගත්තා.
    }
event-abandoned = ගේම් එක ප්‍රතිඵලයක් නැතුව ඉවර කළා.
event-finished = බෝඩ් එක ඉවරයි.
event-drawn = බෝඩ් එක සමයි: දෙපැත්තටම ලකුණු { $score } ගානේ.
event-drawn-three = බෝඩ් එක සමයි: දෙන්නෙකුට හරි වැඩි දෙනෙකුට හරි ලකුණු { $score } ගානේ.
event-match =
    { $who ->
        [other] { $names } මැච් එක දිනුවා: ගේම් { $won }–{ $lost }.
       *[others] { $names } මැච් එක දිනුවා: ගේම් { $won }–{ $lost }.
    }
event-game =
    { $who ->
        [other] { $names } ගේම් එක දිනුවා: ලකුණු { $won }–{ $lost }.
       *[others] { $names } ගේම් එක දිනුවා: ලකුණු { $won }–{ $lost }.
    }
event-board =
    { $who ->
        [other] { $names } බෝඩ් එක දිනුවා: ලකුණු { $won }–{ $lost }.
       *[others] { $names } බෝඩ් එක දිනුවා: ලකුණු { $won }–{ $lost }.
    }
event-board-three =
    { $who ->
        [other] { $names } ලකුණු { $won }ක් අරන් බෝඩ් එක දිනුවා. අනිත් දෙන්නාට { $lost }යි, { $third }යි.
       *[others] { $names } ලකුණු { $won }ක් අරන් බෝඩ් එක දිනුවා. අනිත් දෙන්නාට { $lost }යි, { $third }යි.
    }
event-board-points =
    { $who ->
        [other] { $names } බෝඩ් එක දිනලා ලකුණු { $won }ක් ගත්තා.
       *[others] { $names } බෝඩ් එක දිනලා ලකුණු { $won }ක් ගත්තා.
    }
event-uncovered = කවර් නොකරපු රතාගේ ලකුණු කාටවත් නෑ.

## Headlines

headline-no-touch = වැදුණේ නෑ. ආයෙ ගහන්න.
headline-three-tries = තුන් පාරම වැදුණේ නෑ.
headline-back-shot = ෆවුල්: බැක් ෂොට් එකක්.
headline-direct-hit = ෆවුල්: ඉරට පිටිපස්සේ වැදුණා.
headline-too-soon = කලින් වැඩියි! රතා ආපහු එනවා.
headline-owing = ඉත්තෙක් ණයයි. රතා ආපහු එනවා.
headline-covered = රතා කවර් වුණා!
headline-no-cover = කවර් නෑ. රතා ආපහු එනවා.
headline-wrong-pocket = වළ වැරදියි. රතා ආපහු එනවා.
headline-both-back = වළ වැරදියි. දෙකම ආපහු එනවා.
headline-queen-first = මුලින් රතා! ඉත්තා ආපහු එනවා.
headline-second-try = වැරදුණා. තව එක චාන්ස් එකක්!
headline-last-coin = අන්තිම ඉත්තා වැටුණා!
headline-last-early = රතාට කලින් අන්තිම ඉත්තා!
headline-their-last =
    { $colour ->
        [white] ඒ අන්තිම සුදු ඉත්තා.
       *[black] ඒ අන්තිම කළු ඉත්තා.
    }
headline-both = අන්තිම ඉත්තෝ දෙන්නම වැටුණා!
headline-both-striker = අන්තිම දෙකයි, ස්ට්‍රයිකර් එකයි.
headline-past-half = ලකුණු බාගෙකට වඩා ගත්තා!
headline-out-of-reach = ලකුණු වැඩි කෙනාව අල්ලන්න බෑ.
headline-cover = රතා වැටුණා! දැන් කවර් කරන්න.
headline-cover-same = රතා කවර් කරන්න: ඒ වළටම!
headline-cover-other = රතා කවර් කරන්න: වෙන වළකට!
headline-next-covers =
    { $colour ->
        [white] රතා වැටුණා! කවර් එක ඊළඟ සුදු.
       *[black] රතා වැටුණා! කවර් එක ඊළඟ කළු.
    }
headline-striker = ස්ට්‍රයිකර් එක වැටුණා.
headline-striker-coins =
    { $count ->
        [1] ස්ට්‍රයිකර් වළේ. ඉත්තෙක් ආපහු.
       *[other] ස්ට්‍රයිකර් වළේ. ඉත්තෝ { $count }ක් ආපහු.
    }
headline-striker-queen = ස්ට්‍රයිකර් වළේ. රතා ආපහු එනවා.
headline-striker-owed = ස්ට්‍රයිකර් වළේ. ඉත්තෙක් ණයයි.
headline-last-back =
    { $colour ->
        [white] අන්තිම සුදු ඉත්තා ආපහු එනවා.
       *[black] අන්තිම කළු ඉත්තා ආපහු එනවා.
    }
headline-pays = වැටුණා, ඒත් ණයට කැපුණා.
headline-nothing = මොකුත් වැටුණේ නෑ.
headline-only-whites =
    { $count ->
        [1] වැටුණේ සුදු ඉත්තෙක් විතරයි.
       *[other] වැටුණේ සුදු { piece-count }ක් විතරයි.
    }
headline-only-blacks =
    { $count ->
        [1] වැටුණේ කළු ඉත්තෙක් විතරයි.
       *[other] වැටුණේ කළු { piece-count }ක් විතරයි.
    }
headline-count = { $count }
headline-whites =
    { $count ->
        [1] සුදු ඉත්තෙක් වැටුණා!
       *[other] සුදු ඉත්තෝ { headline-count }ක් වැටුණා!
    }
headline-blacks =
    { $count ->
        [1] කළු ඉත්තෙක් වැටුණා!
       *[other] කළු ඉත්තෝ { headline-count }ක් වැටුණා!
    }
headline-coins = ඉත්තෝ { headline-count }ක් වැටුණා!
headline-placed =
    { $colour ->
        [white] සුදු ඉත්තෙක් ආපහු ආවා.
       *[black] කළු ඉත්තෙක් ආපහු ආවා.
    }
headline-timed-out = වෙලාව පැන්නා.
headline-guide-on = ගයිඩ් එක ඔන්.
headline-guide-off = ගයිඩ් එක ඕෆ්.
headline-blocked = ස්ට්‍රයිකර් එකට ඉඩ නෑ.
headline-stuck = බෝඩ් එක හිර වෙලා.
headline-gathered = ඉත්තෝ ආපහු මැදට යනවා.
headline-replayed = බෝඩ් එක ආයෙ මුල ඉඳන්.
headline-slam = { $slam }!
headline-time-up = වෙලාව ඉවරයි!
headline-last-round = වෙලාව ඉවරයි! අන්තිම වටය.
headline-level = සමයි! තව එක වටයක්.
headline-round-over = අන්තිම වටය ඉවරයි.
headline-left =
    { $who ->
        [you] ඔයා යන්න ගියා.
       *[other] { $name } යන්න ගියා.
    }
headline-abandoned = ප්‍රතිඵලයක් නැතුව ඉවරයි.
headline-drawn = බෝඩ් එක සමයි.
headline-board =
    { $who ->
        [other] { $names } බෝඩ් එක දිනුවා!
       *[others] { $names } බෝඩ් එක දිනුවා!
    }
headline-game =
    { $who ->
        [other] { $names } ගේම් එක දිනුවා!
       *[others] { $names } ගේම් එක දිනුවා!
    }
headline-match =
    { $who ->
        [other] { $names } මැච් එක දිනුවා!
       *[others] { $names } මැච් එක දිනුවා!
    }

## Slams

slam-white = වයිට් ස්ලෑම්
slam-black = බ්ලැක් ස්ලෑම්
slam-sweep = ක්ලීන් ස්වීප්

## Hints and warnings

hint-try = මේක ගහලා බලන්න.
hint-rebound = ස්ට්‍රයිකර් එක රාමුවේ වද්දන්න.
hint-double = ඉත්තා රාමුවේ වද්දන්න.
hint-combination = ඉත්තාගෙන් ඉත්තාට ගහන්න.
hint-scatter = ඉත්තෝ ගොඩට ගහන්න.
hint-chance = හරියන්න ඉඩ: { $chance }.
hint-percent = { $percent }%
hint-under = 1%ට අඩුයි
hint-over = 99%ට වැඩියි
hint-direct-hit = ඔයාගේ ඉරට පිටිපස්සේ ඉත්තාට කෙළින් ගැහුවොත් ෆවුල්: මුලින් රාමුවේ වද්දන්න.
hint-back-shot = බැක් ෂොට් ෆවුල්: ඉත්තෙක් ආපහු එනවා, වාරයත් ඉවරයි.
hint-back-shot-practice = බැක් ෂොට් ෆවුල්: ඉත්තෙක් ආපහු එනවා.

## The rule sets

rules-quick = ඉක්මන්
rules-family = පවුලේ
rules-tournament = තරගාවලි
rules-freestyle = ෆ්‍රීස්ටයිල්
rules-disc-pool = ඩිස්ක් පූල්

## House rules and handicaps

rule-points-label = ලකුණු { $points }
rule-points-queen = මුලින්ම ලකුණු { $points }ක් ගන්න පැත්ත දිනනවා. ඔයාගේ ලකුණු { $below }ට අඩු නම් රතාට ලකුණු { $queen }යි.
rule-points = මුලින්ම ලකුණු { $count }ක් ගන්න පැත්ත දිනනවා.
rule-queen-worth = රතාට ලකුණු { $count }යි.
rule-queen-until = ලකුණු { $points }ක් හරි ඊට වැඩිය හරි තියෙන පැත්තකට රතාගේ ලකුණු ලැබෙන්නේ නෑ.
rule-no-queen = රතා නෑ.
rule-boards-label = බෝඩ් { $count }
rule-boards =
    { $count ->
        [1] ගේම් එක තීරණය වෙන්නේ එක බෝඩ් එකකින්.
       *[other] බෝඩ් { $count }කට පස්සේ ලකුණු වැඩි පැත්ත දිනනවා.
    }
rule-time-label = කාල සීමාව
rule-time = වෙලාව ඉවර වුණාම ඒ වටය ගහලා ඉවර කරන්න. ඊට පස්සේ ලකුණු වැඩි පැත්ත දිනනවා.
rule-time-off = ගේම් එකට ඕන තරම් වෙලා ගන්න පුළුවන්.
rule-minutes = විනාඩි { $count }කට පස්සේ, ඒ වටය ඉවර වුණාම ලකුණු වැඩි පැත්ත දිනනවා.
rule-bounce-label = කෙළින්ම ගහන්න බෑ
rule-bounce = ඔයාගේ ඉරට පිටිපස්සේ ඉත්තෙකුට ගහන්න නම් මුලින් රාමුවේ වද්දන්න ඕන.
rule-bounce-off = ඔයාගේ ඉරට පිටිපස්සේ ඉත්තෙකුට ගහන්න රාමුවේ වද්දන්න ඕන නෑ.
rule-same-label = ඒ වළම
rule-same = රතා වැටුණු වළටම ඉත්තෙක් දාලා කවර් කරන්න.
rule-other-label = වෙන වළක්
rule-other = රතා වැටුණු වළට නැතුව වෙන වළකට ඉත්තෙක් දාලා කවර් කරන්න.
rule-six-label = ඉත්තෝ හයයි
rule-coins = එක පාටකින් ඉත්තෝ { $count } ගානේ ඉන්නවා.
rule-coins-off = ගේම් එකේ සාමාන්‍ය ඉත්තෝ ගණනම ඉන්නවා.
rule-three-label = තුන්දෙනයි
rule-three = තුන්දෙනෙක් ගහනවා. ලකුණු එක එක්කෙනාට වෙන වෙනම.
rule-back-label = බැක් ෂොට්
rule-back = පිටිපස්සට ගහන්න පුළුවන්.
rule-back-off = බැක් ෂොට් එකක් ෆවුල්.
rule-fewer-label = ඉත්තෝ අඩුවෙන්
rule-fewer = දාන්න ඕන ඉත්තෝ අඩුවෙන් පටන් ගන්න.
rule-fewer-off = ඉත්තෝ ඔක්කොම එක්ක පටන් ගන්න.
rule-fewer-for =
    { $who ->
        [other] { $names } පටන් ගන්නේ ඉත්තෝ { $count }කින් විතරයි.
       *[others] { $names } පටන් ගන්නේ ඉත්තෝ { $count }කින් විතරයි.
    }
rule-guide-label = දිග ගයිඩ් එක
rule-guide = වැදිලා හැරෙන තැන් වැඩි ගණනක් ගයිඩ් එකෙන් පේනවා.
rule-guide-for =
    { $who ->
        [you] ඔයාට දිග ගයිඩ් එකක් තියෙනවා.
       *[other] { $name }ට දිග ගයිඩ් එකක් තියෙනවා.
    }
rule-try-label = දෙවෙනි චාන්ස්
rule-try = මොකුත් වැටුණේ නැත්නම් ආයෙ ගහන්න. වාරයකට එක පාරයි.
rule-try-off = වැරදුණොත් වාරය ඉවරයි.
rule-try-for =
    { $who ->
        [you] වැරදුණොත් ඔයාට දෙවෙනි චාන්ස් එකක් ලැබෙනවා. වාරයකට එක පාරයි.
       *[other] වැරදුණොත් { $name }ට දෙවෙනි චාන්ස් එකක් ලැබෙනවා. වාරයකට එක පාරයි.
    }
rule-match-label = තුනෙන් දෙකක්
rule-match = මුලින්ම ගේම් දෙකක් දිනන පැත්ත දිනුම්.
rule-match-off = දිනුම තීරණය වෙන්නේ එක ගේම් එකකින්.
rule-match-is = මැච් එක දිනන්න ගේම් තුනෙන් දෙකක් දිනන්න ඕන.
rule-clock-label = තත්පර { $seconds } සීමාව
rule-clock = ෂොට් එකකට ඊට වඩා වෙලා ගත්තොත් ෆවුල්.
rule-clock-off = ෂොට් එකකට කැමති තරම් වෙලා ගන්න පුළුවන්.
rule-seconds = හැම ෂොට් එකක්ම තත්පර { $count }ක් ඇතුළත ගහන්න ඕන.
rule-hints-label = ඉඟි
rule-hints = හොඳ ෂොට් එකක් පෙන්නන්න කියලා ඕනම කෙනෙකුට ඉල්ලන්න පුළුවන්.
rule-hints-off = කාටවත් ඉඟි ඉල්ලන්න බෑ.
rule-dues-by-hand = දඩ ඉත්තෝ තියන්නේ ක්‍රීඩකයෝ.
rule-dues-placed = දඩ ඉත්තෝ තියන්නේ Parlour.
rule-stuck = වාර { $turns }ක් ඉත්තෙක් වැටුණේ නැත්නම් බෝඩ් එක හිර වෙලා.
rule-player = ක්‍රීඩකයා { $number }

## Moves that are refused

illegal-rack-first = මුලින්ම බෝඩ් එකේ ඉත්තෝ අහුරන්න ඕන.
illegal-stroke-first = දැන් තියෙන්නේ ෂොට් එකක් ගහන්න.
illegal-due-first = මුලින්ම දඩ ඉත්තා තියන්න ඕන.
illegal-over = ගේම් එක ඉවරයි.
illegal-turn = මේ ඔයාගේ වාරය නෙවෙයි.
illegal-off-line = ස්ට්‍රයිකර් එක ඔයාගේ ඉර උඩ තියන්න ඕන: කෙළවරේ රවුම්වල නොගෑවී, නැත්නම් හරියටම එකක් උඩ.
illegal-on-coin = ස්ට්‍රයිකර් එක ඉත්තෙක් උඩ තියන්න බෑ.
illegal-speed = ෂොට් එකක වේගය 0ට වැඩි වෙන්න ඕන. උපරිම { $speed } mm/s.
illegal-claim = දිනුම ගන්න පුළුවන් අනිත් පැත්තේ කෙනෙකුට විතරයි.
illegal-seat = මේ බෝඩ් එකේ එහෙම පුටුවක් නෑ.
illegal-flower = මල කරකවන්න පුළුවන් පළවෙනි ෂොට් එකට කලින් විතරයි.
illegal-angle = කෝණය සංඛ්‍යාවක් වෙන්න ඕන.
illegal-due-place = දඩ ඉත්තා තියන්න ඕන ලොකු රවුම ඇතුළේ, මැද රවුමේවත් වෙන ඉත්තෙකුගේවත් නොගෑවී.
illegal-replay = මුල ඉඳන් ගහන්න පුළුවන් හිර වුණු බෝඩ් එකක් විතරයි.
illegal-no-clock = ඔරලෝසුවක් දුවන්නේ නෑ.
illegal-no-limit = දැන් කාල සීමාවක් නෑ.
illegal-arrange = කැමති විදිහට ඉත්තෝ තියන්න පුළුවන් පුහුණුවේදී විතරයි.
illegal-move = කැරම්වල එහෙම පියවරක් නෑ.
illegal-outcome = ප්‍රතිඵලය ඒ පියවරට ගැළපෙන්නේ නෑ.

## Rules and positions that can't be played

setup-breaker = බ්‍රේක් කරන්න ඕන ක්‍රීඩකයන්ගෙන් කෙනෙක්.
setup-guides = හැම පුටුවකටම ගයිඩ් සැකසුමක් ඕන.
setup-three = තුන්දෙනෙකුට පාට දෙකක් බෙදාගන්න බෑ. ඕනම ඉත්තෙක් දාන්න පුළුවන් “ෆ්‍රීස්ටයිල්” තෝරන්න.
setup-freestyle-boards = “ෆ්‍රීස්ටයිල්” ගහන්නේ එක බෝඩ් එකයි.
setup-freestyle-points = “ෆ්‍රීස්ටයිල්” එකට වෙනම ලකුණු තියෙනවා: 10, 20 සහ 50.
setup-match = තුනෙන් දෙකක් ගහන්න නම්, ගේම් එකකට බෝඩ් එකකට වඩා ඕන.
setup-points = එක බෝඩ් එකකින් ලකුණු { $points }ක් ගන්න බෑ. බෝඩ් 4ක් හරි 8ක් හරි තෝරන්න.
setup-time = කාල සීමාව තනි ගේම් එකකට විතරයි. තුනෙන් දෙකක් ගහද්දී බෑ.
setup-no-queen = මේ ගේම් එකේ කවර් කරන්න රතා නෑ.
setup-quick = “ඉක්මන්” ගේම් එක ගහන්නේ පාට බෙදාගෙන, රතාත් එක්ක.
setup-based-on = මේවා “පවුලේ” නීතිවත් “තරගාවලි” නීතිවත් නෙවෙයි.
setup-handicaps = හැම පුටුවකටම සහන සැකසුමක් ඕන, හිස් එකක් වුණත්.
setup-freestyle-fewer = “ෆ්‍රීස්ටයිල්” එකේ ඉත්තෝ හැමෝටම පොදු නිසා කාටවත් අඩුවෙන් දෙන්න බෑ.
setup-too-few = පැත්තකට අඩුම ගානේ ඉත්තෝ දෙන්නෙක් ඕන.
setup-partners = පාට්නර්ලාට ඉත්තෝ පොදු නිසා දෙන්නටම එකම ගණන ඕන.
setup-name-long = නීතිවල නමට උපරිම අකුරු { $limit }යි.
setup-name-empty = නීතිවල නම හිස්.
setup-nine = එක පාටකින් ඉන්නේ ඉත්තෝ නවයයි.
setup-one-queen = ඉන්නේ එක රතෙක් විතරයි.
setup-off-board = ඉත්තෙක් බෝඩ් එකෙන් පිට, නැත්නම් වළක් උඩ.
setup-overlap = ඉත්තෝ දෙන්නෙක් එක උඩ එක.
setup-seat = එහෙම පුටුවක් නෑ.
setup-sides = මේ පිහිටීම වෙන පැති ගණනකට හදපු එකක්.
setup-count = බෝඩ් එකේ ඉන්න ඉත්තන්ගෙයි පිට ඉන්න ඉත්තන්ගෙයි එකතුව වැරදියි.
setup-queen = මේ පිහිටීමේ කියන තැන රතාට ඉන්න බෑ.
setup-trays = පැත්තකට ඒ ඉත්තෝ තියාගන්නවත් ණය වෙන්නවත් බෑ.
setup-decided = ඒ බෝඩ් එකේ දිනුම දැනටමත් තීරණය වෙලා.

## Who sits at a table

level-learner = නවක
level-beginner = ආධුනික
level-club = ක්ලබ්
level-master = මාස්ටර්
level-champion = ශූරයා
seat-player = ක්‍රීඩකයා { $number }
seat-computer = කම්පියුටර් ({ $level })
seat-computer-numbered = කම්පියුටර් { $number } ({ $level })
seat-open = හිස් පුටුව
seat-numbered = පුටුව { $number }
seat-numbered-with = පුටුව { $number }, { $partner } එක්ක

## The list of seats

seat-list = පුටු
seat-choice = පුටුව
seat-with = { $partner } එක්ක
seat-here = මේ උපාංගයේ
seat-connected = සම්බන්ධයි
seat-away = ගිහින්
seat-give-to = දෙන්න…
seat-new-guest = අලුත් අමුත්තෙක්
seat-give-title = මේ පුටුව වෙන කෙනෙකුට දෙන්නද?
seat-give = දෙන්න
seat-give-guest = { $name }ට පුටුව නැති වෙනවා. ලින්ක් එක තියෙන ඕනම කෙනෙකුට එතන වාඩි වෙන්න පුළුවන්. මෙතන හැමෝටම ඒක දන්වනවා.
seat-give-computer = { $name }ට පුටුව නැති වෙනවා. ඉතුරු ටික ගහන්නේ { $computer }. මෙතන හැමෝටම ඒක දන්වනවා.

## News of the seats

seat-sat = { $name } වාඩි වුණා.
seat-opened = { $former } හිටපු පුටුව දැන් හිස්.
seat-passed = { $former } හිටපු පුටුවේ දැන් ඉන්නේ { $name }.
seat-back = { $name } ආපහු ආවා.
seat-are-away =
    { $count ->
       *[other] { $names } දැන් මෙතන නෑ.
    }
seat-side-left = අනිත් පැත්ත යන්න ගියා.
seat-wait = විනාඩි { $minutes }කට පස්සේ ඒ අය නැතුව දිගටම ගහන්න පුළුවන්.
seat-may-claim = දිනුම ගන්න, නැත්නම් පුටුව වෙන කෙනෙකුට දෙන්න.
seat-may-give = පුටුව වෙන කෙනෙකුට දෙන්න පුළුවන්.
seat-choose = තෝරන්න
seat-yours-taken = ඔයාගේ පුටුවේ දැන් ඉන්නේ { $name }.
seat-yours-gone = ඔයාට දැන් මෙතන පුටුවක් නෑ.
seat-watching = ඔයා ගේම් එක බලනවා.

## Things to say to friends

reaction-list = කියන්න
reaction-hello = හලෝ!
reaction-nice = නියමයි!
reaction-unlucky = අපරාදේ!
reaction-wow = ෂා!
reaction-thanks = ස්තූතියි!
reaction-good-game = හොඳ ගේම්!
reaction-said = { $name }: “{ $words }”

## Inviting friends

friends-title = යාළුවෝ
friends-invitation = ආරාධනා ලින්ක් එක
friends-invite = මේ ලින්ක් එක යවන්න, නැත්නම් යාළුවාට ස්කෑන් කරන්න දෙන්න. එකවුන්ට් ඕන නෑ, මොකුත් ඉන්ස්ටෝල් කරන්නත් ඕන නෑ.
friends-invite-over = මේ ගේම් එක ඉවර නිසා, ලින්ක් එක අරින අයට පුළුවන් බලන්න විතරයි.
friends-invite-full = පුටු ඔක්කොම පිරිලා නිසා, ලින්ක් එක අරින අයට පුළුවන් බලන්න විතරයි.
friends-qr = QR කෝඩ් එක
friends-making-link = ලින්ක් එක හදනවා…
friends-waiting = Parlour උත්තර දෙනකම් ඉන්නවා…
friends-share-about = දැනට Parlour අරින්න පුළුවන් මේ කම්පියුටරයට විතරයි. ෂෙයා කළාම, Parlour නවතිනකම් ගෙදර නෙට්වර්ක් එකේ ෆෝන්වලටයි කම්පියුටර්වලටයි එන්න පුළුවන්. ඒ අයට පේන්නේ ඔයා ලින්ක් එක දෙන මේස විතරයි.
friends-share = මගේ නෙට්වර්ක් එකේ ෂෙයා කරන්න
friends-seat-another = මේ උපාංගයෙන් තව කෙනෙක් වාඩි කරවන්න
friends-take-seat = පුටුවක් ගන්න
friends-claim = දිනුම ගන්න
friends-claim-title = දිනුම ගන්නද?
friends-claim-about = ගේම් එක දැන්ම ඉවර වෙනවා. මෙතන නැති පැත්ත පරදිනවා. මේක ආපහු හරවන්න බෑ.
friends-needs-server = ලින්ක් එකෙන් ගහන්න Parlour සර්වර් එකක් ඕන. එකක් දුවවන්න, කම්පියුටරයකට Parlour සෝස් කෝඩ් එකයි Node.js එකයි අරගෙන { $command } ටයිප් කරන්න.
friends-play-here = මේ උපාංගයේ ගහමු

## Joining a friend's game

friends-join-title = මේ කැරම් ගේම් එකට එකතු වෙන්න
friends-your-name = ඔයාගේ නම
friends-watch = නිකම් බලමු
friends-sit = වාඩි වෙන්න
friends-company = මේසයේ ඉන්නේ: { $names }.
friends-own-seat = දැනටමත් මෙතන පුටුවක් තියෙනවද? ඔයාගේ ආයෙ එන ලින්ක් එක අරින්න. Parlour දුවවන්නේ ඔයා නම් අයිතිකාරයාගේ ලින්ක් එක අරින්න.
friends-rules = නීති
friends-hints = ඉඟි ගන්න පුළුවන්.
friends-no-hints = ඉඟි නෑ.
friends-keep-rules = මගේ මෙනුවට සේව් කරන්න
friends-keep-title = මේ නීති සේව් කරන්න
friends-kept = ඔයාගේ මෙනුවේ “{ $name }” නමින් සේව් කළා.

## A rejoin link

friends-rejoin = මගේ ආයෙ එන ලින්ක් එක
friends-rejoin-title = ඔයාගේ පුටුවත් අරන් යන්න
friends-rejoin-link = ඔයාගේ ආයෙ එන ලින්ක් එක
friends-rejoin-about = වෙන බ්‍රවුසරයක දිගටම ගහන්න මේක එතන අරින්න. මේක තියෙන ඕනම කෙනෙකුට ඔයාගේ පුටුවෙන් ගහන්න පුළුවන් නිසා කාටවත් දෙන්න එපා.
friends-rejoin-earlier = කලින් ලින්ක් එකක් හැදුවා නම් ඒකත් තාම වැඩ.
friends-stop-links = පරණ ලින්ක් නවත්තන්න
friends-stop-title = ඔයාගේ පරණ ලින්ක් නවත්තන්නද?
friends-stop = නවත්තන්න
friends-stop-about = ඔයාට අලුත් ලින්ක් එකක් ලැබෙනවා. පරණ එකක් දැනටමත් පාවිච්චි කරපු බ්‍රවුසරයකට පුටුව දිගටම තියෙනවා.
friends-stopped = මේ අලුත් ලින්ක් එකක්. පරණ ඒවා දැන් වැඩ නෑ.

## Opening Parlour on one's own phone

friends-phone-title = මගේ ෆෝන් එකෙන් ගහන්න
friends-phone-link = ඔයාගේ ෆෝන් එකට ලින්ක් එක
friends-phone-site = මේ ලින්ක් එක ඔයාගේ ෆෝන් එකෙන් අරින්න. ගේම් ගෙනියන්න නම් මෙතන බැකප් කරලා එතන රිස්ටෝර් කරන්න.
friends-phone-backup = බැකප්
friends-phone-about = ෆෝන් එකේ කැමරාව මෙතනට අල්ලන්න. ඔයාගේ ක්‍රීඩකයෝ, ඒ අයගේ සල්ලි, ඔයාගේ ගේම් ඒකට ලැබෙන නිසා මේ ලින්ක් එක කාටවත් දෙන්න එපා. මේක වැඩ කරන්නේ විනාඩි 15යි.

## The practice board

practice-tab = කැරම් පුහුණුව
practice-title = පුහුණුව
practice-colour =
    { $colour ->
        [white] ඔයාට සුදු
        [black] ඔයාට කළු
       *[any] ඕනම පාටක්
    }
practice-board = පුහුණු බෝඩ් එක
practice-again = ඒකම ආයෙ
practice-arrange = අහුරන්න
practice-flower = මල
practice-scatter = විසුරන්න
practice-clear = හිස් කරන්න
practice-swap = පාට මාරුව
practice-share = පිහිටීම ෂෙයා කරන්න
practice-share-about = ඉත්තෝ ඉන්න තැන් ඔක්කොම ලින්ක් එකේ තියෙනවා.
practice-link = මේ පිහිටීමේ ලින්ක් එක
practice-unsaved = මේ බ්‍රවුසරය පුහුණු පිහිටීම් සේව් කරන්නේ නෑ. එකක් තියාගන්න “පිහිටීම ෂෙයා කරන්න” ඔබන්න.
practice-link-damaged = මේ ලින්ක් එකේ පිහිටීම නරක් වෙලා, නැත්නම් කොටසක් අඩුයි. ලින්ක් එක ආයෙ ඉල්ලන්න.
practice-link-long = මේ ලින්ක් එක පිහිටීමක් වෙන්න දිග වැඩියි.
practice-link-new = මේ ලින්ක් එක වඩා අලුත් Parlour එකකින්. අරින්න නම් Parlour අප්ඩේට් කරන්න.

## Why a stroke missed: said in lessons, puzzles and the review

miss-soft = එල්ලය හරි, ඒත් හයිය මදි.
miss-hard = එල්ලය හරි, ඒත් හයිය වැඩියි.
miss-blocked = මගදී වෙන ඉත්තෙක් හරස් වුණා.
miss-striker = ස්ට්‍රයිකර් එකත් වැටුණා.
miss-foul = ඒ ෂොට් එක ෆවුල්.
miss-way = වෙන විදිහක් හොයන්න.
miss-also-soft = තව හයියෙන් ගහන්න.
miss-also-hard = තව හෙමින් ගහන්න.
miss-side =
    { $side ->
        [up] උඩට
        [down] පහළට
        [left] වමට
       *[right] දකුණට
    }
miss-aim = තව { miss-side } එල්ල කරන්න.
miss-aim-little = ටිකක් { miss-side } එල්ල කරන්න.
miss-too-thin = අයිනට වැඩියි: ටිකක් { miss-side } එල්ල කරන්න.
miss-too-thick = මැදට වැඩියි: ටිකක් { miss-side } එල්ල කරන්න.
miss-wide = ඉත්තාට වැදුණේ නෑ: තව { miss-side } එල්ල කරන්න.
miss-too-soft = හයිය මදි: තව හයියෙන් ගහන්න.
miss-soft-and-aim = හයිය මදි: තව හයියෙන්, තව { miss-side } ගහන්න.
miss-slide = ස්ට්‍රයිකර් එක තව { miss-side } ගන්න.
miss-short = සලකුණු කරපු ඉත්තා ළඟට යන්න හයිය මදි.
miss-untouched = සලකුණු කරපු ඉත්තාට වැදුණේ නෑ.
miss-one-way = ඉඟිය: { $kind }.

## Choosing a game to review

review-open-tab = කැරම් රෙකෝඩ් එකක් අරින්න
review-open-title = ගහපු ගේම් එකක් බලමු
review-open-about = රෙකෝඩ් එකක් කියන්නේ ෆයිල් එකකට සේව් කරපු ගේම් එකක්. එකක් තෝරන්න, නැත්නම් මෙතනට ඇදලා දාන්න.
review-choose = රෙකෝඩ් එකක් තෝරන්න
review-bad-file = { $file }: { $problem }
review-no-game = මේ ගේම් එක අරින්න බෑ

## Review: the few moments of a board that are worth a look

moment-list = වැදගත් ෂොට්
moment-studying = ඔයාගේ ෂොට් බලනවා…
moment-none = මේ බෝඩ් එකේ කියන්න විශේෂ දෙයක් නෑ.
moment-whose = කාගේ ෂොට් ද?
moment-board = බෝඩ් { $board }
moment-stroke = ෂොට් { $number }
moment-of = වැදගත් ෂොට් { $count }න් { $number }
moment-next = ඊළඟ වැදගත් ෂොට් එක
moment-lesson = පාඩම: { $title }
moment-steadiness = ඔයාගේ එල්ලය කම්පියුටර් එකේ { $level } මට්ටමට ළඟයි.
moment-title-best = හොඳම ෂොට් එක
moment-title-miss = මේක පුහුණු වෙන්න
moment-title-try = හොඳ උත්සාහයක්
moment-title-choice = ලේසි ෂොට් එකක්
moment-title-place = වඩා හොඳ තැනක්
moment-title-rule = නීතියක්
moment-coin =
    { $colour ->
        [white] සුදු ඉත්තා
        [black] කළු ඉත්තා
       *[queen] රතා
    }
moment-pocket =
    { $pocket ->
        [near-left] පහළ වම් වළට
        [near-right] පහළ දකුණු වළට
        [far-right] උඩ දකුණු වළට
       *[far-left] උඩ වම් වළට
    }
moment-pot-made = නියමයි: { moment-coin }, { moment-pocket }.
moment-pot-easy = මේක ඔයාට පුළුවන්: { moment-coin }, { moment-pocket }.
moment-pot-easier = ඊළඟ පාර මේක බලන්න: { moment-coin }, { moment-pocket }.
moment-pot-sound = ඔයා තේරුවේ හරි එක: { moment-coin }, { moment-pocket }.
moment-pot-tried = දාන්න හැදුවේ: { moment-coin }, { moment-pocket }.
moment-pot-guess = දාන්න හැදුවේ { moment-coin }, { moment-pocket } ද?
moment-pot-retry = { moment-coin } { moment-pocket } දාන්න.
moment-fine-direct = හරි කෙළින්.
moment-fine-cut = හොඳ කට් එකක්.
moment-fine-rebound = හොඳ රීබවුන්ඩ් එකක්.
moment-fine-double = හොඳ ඩබල් එකක්.
moment-fine-cover = ඒකෙන් රතා කවර් වුණා.
moment-followed-in = හයිය වැඩියි: ස්ට්‍රයිකර් එකත් වැටුණා.
moment-from-ring = සලකුණු කරපු තැන ඉඳන් ලේසියි.
moment-chance = 10න් { $count } පාරක් ඔයාට පුළුවන්.
moment-unclear = ඔයා එල්ල කළේ මොකටද කියලා පැහැදිලි නෑ.
moment-queen-too-soon = රතාට කලින් ඔයාගේ ඉත්තෙක් දාන්න.
moment-last-too-soon = ඔයාගේ අන්තිම ඉත්තාට කලින් රතා වැටෙන්න ඕනේ.
moment-retry-any = වඩා හොඳ ෂොට් එකක් හොයන්න.
moment-retry-done = ඔයා ඒක කළා!
moment-retry-other = ඒකත් හරි, ඒත් සලකුණු කරපු ෂොට් එක නෙවෙයි.
moment-summary = සාරාංශය
moment-practise = ඊළඟට පුහුණු වෙන්න: { $title }.

## Review

review-tab = කැරම් රීප්ලේ
review-stroke-of = ෂොට් { $number }/{ $count }
review-end = අවසානය
review-so-far = මේ වෙනකම්
review-spoken = { $heading }. { $story }
review-no-strokes = එක ෂොට් එකක්වත් ගහලා නෑ.
review-play = ප්ලේ කරන්න
review-pause = නවත්තන්න
review-previous = කලින් ෂොට් එක
review-next = ඊළඟ ෂොට් එක
review-slider = ෂොට් එක
review-list = ෂොට්
review-list-title = ෂොට් එකෙන් එක
review-terms = { $name }: { $terms }
review-undone = මේ ෂොට් එක අහෝසි කළා.
review-undone-short = අහෝසි කළා.
review-try = මෙතනින් ගහමු
review-slow = හෙමින්
review-show = පෙන්නන්න
review-no-advice = මේ ගේම් එකේ ඉඟි නැති නිසා, වඩා හොඳ ෂොට් පෙන්නන්නේ ඉවර වුණාට පස්සේ.

## Why a name is refused

name-empty = නමකට අඩුම ගානේ එක අකුරක් ඕන.
name-too-long = නමකට උපරිම අකුරු { $most }යි.
name-control = නමක නොපෙනෙන පාලන කේත තියෙන්න බෑ.
name-taken = { $name } කියලා ක්‍රීඩකයෙක් දැනටමත් ඉන්නවා.

## Why something can't be done at a table

refused-no-player = මෙතන එහෙම ක්‍රීඩකයෙක් නෑ. එයාව අයින් කරලා වෙන්න පුළුවන්.
refused-no-table = එහෙම මේසයක් නෑ. ලින්ක් එක හරිද බලන්න.
refused-not-here = මේ ගේම් එක මේ බ්‍රවුසරයේ නෑ. වෙන එකකින් ගේන්න නම්, එතන “බැකප්” ඔබලා මෙතන “රිස්ටෝර්” ඔබන්න.
refused-other-game =
    { $game ->
        [craps] ඒ මේසයේ ගහන්නේ ක්‍රැප්ස්.
       *[carrom] ඒ මේසයේ ගහන්නේ කැරම්.
    }
refused-table-changed = ඔයා දැක්කට පස්සේ මේසය වෙනස් වෙලා. ආයෙ බලන්න.
refused-board-changed = ඔයා දැක්කට පස්සේ බෝඩ් එක වෙනස් වෙලා. ආයෙ බලන්න.
refused-finished = මේ ගේම් එක ඉවරයි.
refused-unfinished = මුලින්ම මේ ගේම් එක ඉවර කරන්න.
refused-all-seats-taken = පුටු ඔක්කොම පිරිලා, ඒත් ගේම් එක බලන්න පුළුවන්.
refused-seat-taken = ඒ පුටුවේ කෙනෙක් ඉන්නවා, ඒත් ඔයාට ගේම් එක බලන්න පුළුවන්.
refused-not-seated = ඔයාට මෙතන පුටුවක් නෑ.
refused-not-your-seat = ඒ පුටුවෙන් ඔයාට ගහන්න බෑ.
refused-second-seat = { $name }ට ගන්න පුළුවන් එක පුටුවයි.
refused-rejoin = මේ ආයෙ එන ලින්ක් එක දැන් වැඩ නෑ: ඒක නවත්තලා, නැත්නම් පුටුව වෙන කෙනෙකුට ගිහින්.
refused-not-creator = කෙනෙක් ගිහින් විනාඩි { $minutes }ක් යනකම්, ඒක කරන්න පුළුවන් මේසය හදපු කෙනාට විතරයි.
refused-still-here = { $name } තාම මෙතන ඉන්නවා.
refused-player-here = ඒ ක්‍රීඩකයා තාම මෙතන ඉන්නවා.
refused-no-undo = අහෝසි කරන්න ඔයාගේ ෂොට් එකක් නෑ.
refused-shared-undo = යාළුවෝ එක්ක ගහන ගේම් එකක ෂොට් අහෝසි කරන්න බෑ.
refused-shared-pause = යාළුවෝ එක්ක ගහන ගේම් එකක ඔරලෝසු නවතින්නේ නෑ.
refused-shared-quit = මෙතන වෙන අයත් ගහන නිසා, ගේම් එක ඉවර කරන්න නම් පරාදය භාරගන්න.
refused-no-hints = මේ ගේම් එක ගහන්නේ ඉඟි නැතුව.
refused-hint-turn = ඉඟි ලැබෙන්නේ ඔයා ගහන වෙලාවට විතරයි.
refused-claim = දිනුම ගන්න පුළුවන් අනිත් පැත්ත මෙතන නැති වෙලාවට විතරයි.
refused-rematch = ආයෙ ගහන්න ඉල්ලන්න පුළුවන් ගහපු අයට විතරයි.
refused-rematch-begun = අලුත් මැච් එක දැනටමත් වෙන මට්ටමකින් පටන් අරන්.
refused-level = කම්පියුටර් මට්ටම වෙනස් කරන්න පුළුවන් මේසය හදපු කෙනාට විතරයි.

## Limits

refused-many-players = අමුත්තෙකුට තියාගන්න පුළුවන් උපරිම ක්‍රීඩකයෝ { $most }යි. මුලින්ම කෙනෙක් අයින් කරන්න.
refused-many-games = ඔයාට ඉවර නොකරපු ගේම් { $most }ක් තියෙනවා. මුලින්ම එකක් ඉවර කරන්න, නැත්නම් අත්හරින්න.
refused-many-open = එකවර ඇරලා තියන්න පුළුවන් උපරිම මේස { $most }යි.
refused-guest-quota = අමුත්තෙකුට මෙතන දවසකට ගේම් { $megabytes } MB සේව් කරන්න පුළුවන්. ඒ ඉඩ ඉවරයි. හැම විනාඩියකම ටිකක් ආපහු ලැබෙන නිසා ටිකකින් ආයෙ බලන්න.
refused-network-quota = ඔයාගේ නෙට්වර්ක් එකේ අමුත්තන්ට මෙතන දවසකට ගේම් { $megabytes } MB සේව් කරන්න පුළුවන්. ඒ ඉඩ ඉවරයි. හැම විනාඩියකම ටිකක් ආපහු ලැබෙන නිසා ටිකකින් ආයෙ බලන්න.
refused-server-tabs = මේ සර්වර් එකේ ඇරලා තියෙන Parlour ටැබ් ගණන වැඩියි.
refused-network-tabs = ඔයාගේ නෙට්වර්ක් එකේ ඇරලා තියෙන Parlour ටැබ් ගණන වැඩියි.
refused-many-visitors = ඔයාගේ නෙට්වර්ක් එකෙන් ආපු අලුත් අය ගණන වැඩියි. පැයකින් ආයෙ බලන්න.
refused-many-requests =
    { $seconds ->
        [60] ඉල්ලීම් වැඩියි. විනාඩියකින් ආයෙ බලන්න.
       *[other] ඉල්ලීම් වැඩියි. තත්පර { $seconds }කින් ආයෙ බලන්න.
    }

## The connection to a server

refused-offline = Parlour එකට සම්බන්ධ වෙන්න බෑ.
refused-no-socket = Parlour පිටු ඇරුණත්, ගහන්න සම්බන්ධ වෙන්න බෑ. ප්‍රොක්සි එකක් WebSockets නවත්තනවා වෙන්න පුළුවන්.
refused-slow = Parlour එකට වැඩ වැඩියි, නැත්නම් නෙට්වර්ක් එකේ වේගය අඩුයි.
refused-not-sent = Parlour එකට සම්බන්ධ වෙන්න බැරි වුණු නිසා ඒක කෙරුණේ නෑ.
refused-unanswered = Parlour උත්තර දුන්නේ නෑ. ආයෙ සම්බන්ධ වුණාම බලන්න: ඒක සේව් වෙලා වෙන්න පුළුවන්.
refused-closed = කනෙක්ෂන් එක නැවතුණා.
refused-busy = සර්වර් එකට වැඩ වැඩියි. ටිකකින් ආයෙ බලන්න.
refused-server-error = සර්වර් එකේ මොකක් හරි වැරදුණා. විස්තර ඒකේ ලොග් එකේ තියෙනවා.
refused-no-cookies = ඔයාගේ ක්‍රීඩකයොයි පුටුයි අඳුනගන්න Parlour එකට කුකී එකක් ඕන. මේ සයිට් එකේ කුකීවලට ඉඩ දෙන්න.
refused-no-session = Parlour එකට ඒකේ කුකී එක ඕන. ඉඩ දීලා රීලෝඩ් කරන්න.
refused-old-link = ඒ ලින්ක් එක වැරදියි, නැත්නම් පරණ වැඩියි. අලුත් එකක් ගන්න.
refused-has-own = මේ බ්‍රවුසරයට වෙනම ක්‍රීඩකයෝ ඉන්නවා, නැත්නම් ගේම් තියෙනවා.
refused-origin = Parlour එකට සම්බන්ධ වෙන්න පුළුවන් ඒකේම පිටුවලට විතරයි.
refused-not-shared = මේ ලිපිනයෙන් Parlour ෂෙයා කරලා නෑ. අයිතිකාරයාට --share හරි --public-url හරි පාවිච්චි කරන්න පුළුවන්.
refused-share = Parlour ෂෙයා කරන්න පුළුවන් ඒක දුවවන කෙනාට විතරයි.
refused-port-taken = පෝට් { $port } වෙන ප්‍රෝග්‍රෑම් එකක් පාවිච්චි කරනවා. --port දාලා වෙන එකක් තෝරන්න.
refused-port = පෝට් { $port } මෙතන පාවිච්චි කරන්න බෑ ({ $cause }). --port දාලා වෙන එකක් තෝරන්න.

## Saving on a server

storage-lost = Parlour එකට ඩේටාබේස් එකත් එක්ක සම්බන්ධය නැති වුණා. ඒක රීස්ටාට් වෙනවා ඇති. ටිකකින් ආයෙ බලන්න.
storage-disk-full = Parlour එකේ හාඩ් ඩිස්ක් එක පිරිලා. ඒක දුවවන කෙනාට ඉඩ හදන්න කියන්න.
storage-damaged = Parlour එකේ ඩේටාබේස් එක නරක් වෙලා. Parlour දුවවන කෙනාට ඒ වෙනුවට බැකප් එකක් දාන්න පුළුවන්.
storage-unavailable = Parlour එකට සේව් කරන්න බෑ. හාඩ් ඩිස්ක් එක පිරිලා වෙන්න පුළුවන්. ඒක දුවවන කෙනාට කියන්න.

## Saving in the browser

storage-device-full = මේ උපාංගය පිරිලා නිසා Parlour එකට සේව් කරන්න බෑ.
storage-refused = මේ බ්‍රවුසරය Parlour එකට සේව් කරන්න දෙන්නේ නෑ.
storage-newer = මෙතන ඔයාගේ ගේම් සේව් කරලා තියෙන්නේ වඩා අලුත් Parlour එකකින්. වහලා ආයෙ අරින්න.
storage-slow = සේව් කරපු ගේම් තාම ඇරෙන්නේ නෑ. අනිත් Parlour ටැබ් වහන්න.
storage-unsaved = Parlour එකට මෙතන සේව් කරන්න බෑ. ගහන්න පුළුවන්, ඒත් මේ පිටුව වැහුවොත් ඒක නැති වෙනවා.
storage-cleared = Parlour එකේ සේව් කරපු ගේම් මේ බ්‍රවුසරය මකලා.
storage-play-unsaved = සේව් නොකර ගහමු
storage-restore = රිස්ටෝර්

## Opening a file

file-unreadable = මේ ෆයිල් එක කියවන්න බෑ.
file-not-record = මේ ෆයිල් එක Parlour කැරම් රෙකෝඩ් එකක් නෙවෙයි.
file-not-backup = මේ ෆයිල් එක Parlour බැකප් එකක් නෙවෙයි.
file-is-record = මේ ෆයිල් එක තනි ගේම් එකක රෙකෝඩ් එකක්. කැරම්වලට ගිහින් “රෙකෝඩ් අරින්න” ඔබලා ඒක අරින්න.
file-record-newer = මේ රෙකෝඩ් එක වඩා අලුත් Parlour එකකින්. අරින්න නම් Parlour අප්ඩේට් කරන්න.
file-backup-newer = මේ බැකප් එක වඩා අලුත් Parlour එකකින්. රිස්ටෝර් කරන්න නම් Parlour අප්ඩේට් කරන්න.
file-record-large = මේ ෆයිල් එක කැරම් රෙකෝඩ් එකකට ලොකු වැඩියි: සීමාව { $megabytes } MB.
file-backup-large = මේ ෆයිල් එක රිස්ටෝර් කරන්න ලොකු වැඩියි: මෙතන සීමාව { $megabytes } MB.
file-games-large = මේ ගේම් ටික, බැකප් එකකට දාන්න පුළුවන් { $megabytes } MB සීමාවට වඩා වැඩියි.
file-guest-limits = අමුත්තෙකුට මෙතන තියාගන්න පුළුවන් උපරිම ක්‍රීඩකයෝ { $players }යි, ඉවර නොකරපු ගේම් { $games }යි. මේ බැකප් එකෙන් ඒ ගණන පනිනවා.
file-played-meanwhile = ගේම් එකක් රිස්ටෝර් වෙන අතරේ කවුරු හරි ඒක ගහලා. ආයෙ කරන්න.

## A damaged file

file-record-damaged = මේ රෙකෝඩ් එක නරක් වෙලා. { $cause }
file-backup-damaged = මේ බැකප් එක නරක් වෙලා. { $cause }
file-bad-game =
    { $game ->
        [craps] { $number } වෙනි ගේම් එක (ක්‍රැප්ස්) වැරදියි. { $cause }
       *[carrom] { $number } වෙනි ගේම් එක (කැරම්) වැරදියි. { $cause }
    }
file-bad-move = { $number } වෙනි පියවර කරන්න බෑ. { $cause }
file-bad-part = { $place } කොටසේ: { $detail }.
file-bad-contents = ඒකේ ඇතුළේ: { $detail }.
file-bad-setup = { $place } කොටසේ: { $cause }
file-cut-short = ඒකේ කොටසක් අඩුයි, නැත්නම් ඒක දැන් JSON නෙවෙයි.
file-changed = ලිව්වට පස්සේ ඒකේ මොකක් හරි වෙනස් වෙලා.
file-twice = ක්‍රීඩකයෙක් හරි ගේම් එකක් හරි ඒකේ දෙපාරක් ලියවිලා.
file-names = හැම පුටුවකටම එක නමක් ඕන.
file-moves = ඒකේ සමහර පියවර නෑ, නැත්නම් දෙපාරක් තියෙනවා.
file-seats = ඒකේ පුටු ඒකේ නීතිවලට ගැළපෙන්නේ නෑ.
file-money = ක්‍රීඩකයන්ගේ සල්ලි, ඒකේ ඔට්ටුවලටයි දාදු වැටුණු හැටියටයි ගැළපෙන්නේ නෑ.
file-two-seats = එක ක්‍රීඩකයෙකුට පුටු දෙකක් තියෙනවා.
file-undo = අහෝසි කිරීම ආපහු යන්නේ තාම කරලා නැති පියවරකට.

## The lessons' titles

lesson-straight = කෙළින් ෂොට්
lesson-cut = කට්
lesson-placing = ස්ට්‍රයිකර් තියන තැන
lesson-power = හයිය
lesson-rebound = රීබවුන්ඩ්
lesson-double = ඩබල්
lesson-glance = ග්ලාන්ස්
lesson-cannon = කැනන්
lesson-back-coin = පිටිපස්සේ ඉත්තා
lesson-queen = රතා සහ කවර්
lesson-break = බ්‍රේක් එක
lesson-safety = චාන්ස් දෙන්න එපා

## A set position: a lesson, a puzzle or a drill

marks-coin =
    { $colour ->
        [white] සුදු ඉත්තෙක් සලකුණු කරලා.
        [black] කළු ඉත්තෙක් සලකුණු කරලා.
       *[queen] රතා සලකුණු කරලා.
    } { $place }
marks-pocket =
    { $pocket ->
        [near-left] ළඟ වම් වළ සලකුණු කරලා.
        [near-right] ළඟ දකුණු වළ සලකුණු කරලා.
        [far-right] ඈත දකුණු වළ සලකුණු කරලා.
       *[far-left] ඈත වම් වළ සලකුණු කරලා.
    }
marks-place = ස්ට්‍රයිකර් එක තියන තැන සලකුණු කරලා. { $place }
marks-circle = මැද ලොකු රවුම සලකුණු කරලා.
marks-strip = ඈත ඉරට පිටිපස්සේ තීරුව සලකුණු කරලා.

## What each lesson teaches. Each has two short lines on a phone.

lesson-straight-text = ස්ට්‍රයිකර් එක, ඉත්තා, වළ එක කෙළින් තියන්න. ඉත්තාගේ මැදට ගහන්න.
lesson-cut-text = ඉත්තාගේ, වළෙන් ඈත පැත්තේ අයිනට ගහන්න.
lesson-placing-text = මැද ඉඳන් මේ ඉත්තා දාන්න බෑ. ස්ට්‍රයිකර් එක ලේසි තැනකට ගෙනියන්න.
lesson-power-text = හරි ගාණට ගහන්න: ඉත්තා වැටෙන්නත්, ස්ට්‍රයිකර් එක රාමුවට කලින් නවතින්නත් ඕන.
lesson-rebound-text = ස්ට්‍රයිකර් එක මුලින් රාමුවේ වද්දලා, ඊට පස්සේ ඉත්තාට වද්දන්න.
lesson-double-text = ඉත්තා රාමුවේ වැදිලා වළට වැටෙන විදිහට හයියෙන් ගහන්න.
lesson-glance-text = ස්ට්‍රයිකර් එක අනිත් ඉත්තාගේ ගෑවිලා, සලකුණු කළ ඉත්තාට වදින්න ගහන්න.
lesson-cannon-text = අනිත් ඉත්තා සලකුණු කළ ඉත්තාගේ වද්දන්න.
lesson-back-coin-text = ඔයාගේ ඉරට පිටිපස්සේ ඉත්තාට පස්සට ගහන්න. “පවුලේ” නීතිවල මේක ෆවුල්.
lesson-queen-text = රතා දාන්න. ඊළඟ ෂොට් එකෙන්ම සුදු ඉත්තෙක් දාලා කවර් කරන්න.
lesson-break-text = හයියෙන් ගහන්න. සුදු ඉත්තෝ { $count }ක් ලොකු රවුමෙන් එළියට යවන්න.
lesson-safety-text = ලේසි ෂොට් නැද්ද? අනිත් පැත්තේ ලේසි ඉත්තා එයාලගේ ඉර පිටිපස්සේ තීරුවට යවන්න.
lesson-back-coin-note = බැක් ෂොට් ෆවුල් නම් රීබවුන්ඩ් එකක් ගහන්න. ඉරට පිටිපස්සේ ඉත්තෙකුට කෙළින්ම ගහන එකත් ගෙදර නීතියකින් තහනම් වෙන්න පුළුවන්.
lesson-queen-note = ගේම් එකකදී, රතාට කලින් ඔයාගේ ඉත්තෙක් දාන්න.
lesson-safety-note = එයාලගේ ඉරට පිටිපස්සේ, වළකින් ඈත ඉන්න ඉත්තෙක් එයාලට අමාරුයි.

## How a stroke in a lesson went

lesson-passed = නියමයි!
lesson-passed-less = නියමයි! දැන් ගයිඩ් අඩුවෙන්.
lesson-learnt = ඔයා මේ ෂොට් එක ඉගෙන ගත්තා!
lesson-course-done = ඔයා හැම පාඩමක්ම ඉවර කළා!
lesson-cover-now = රතා වැටුණා. දැන් සුදු ඉත්තෙක් දාලා කවර් කරන්න.
lesson-uncovered = කවර් නෑ, රතා ආපහු එනවා.
lesson-queen-first = මුලින් රතා, ඊට පස්සේ සුදු ඉත්තා.
lesson-good-pot = හොඳ ෂොට් එකක්!
lesson-pocket = දැන් සලකුණු කළ වළට දාන්න.
lesson-from-ring = ස්ට්‍රයිකර් එක වළල්ලේ තියලා ගහන්න.
lesson-way =
    { $way ->
        [straight] ඉත්තාගේ මැදට ගහන්න.
        [cut] ඉත්තාගේ අයිනට ගහන්න.
        [gentle] ස්ට්‍රයිකර් එක රාමුවට කලින් නවතින්න, තව හෙමින් ගහන්න.
        [backwards] පස්සට, කෙළින්ම ඉත්තාට ගහන්න.
        [rebound] ස්ට්‍රයිකර් එක මුලින් රාමුවේ වදින්න ඕන.
        [double] ඉත්තා එක පාරක් රාමුවේ වදින්න ඕන.
        [glance] ස්ට්‍රයිකර් එක මුලින් අනිත් ඉත්තාගේ ගෑවෙන්න ඕන.
        [cannon] අනිත් ඉත්තා වද්දලා මේක දාන්න.
       *[direct] කෙළින්ම ඉත්තාට ගහන්න.
    }
lesson-foul = “පවුලේ” නීතිවල බැක් ෂොට් ෆවුල්. ඉස්සරහට ගහන්න.
lesson-striker-in = ස්ට්‍රයිකර් එක වැටුණා.
lesson-not-hidden = කළු ඉත්තා තීරුවේ නැවතුණේ නෑ.
lesson-scattered = රවුමෙන් එළියේ සුදු: { $wanted }න් { $count }යි.

## A lesson's buttons

lesson-show = පෙන්නන්න
lesson-help = උදව්
lesson-skip = මඟහරින්න
lesson-next = ඊළඟ
lesson-next-lesson = ඊළඟ පාඩම
lesson-all = හැම පාඩමක්ම
lesson-step-of = පිහිටීම් { $count }න් { $step } වෙනි එක.
lesson-steps-passed = ඉවරයි: { $count }න් { $passed }ක්.
lesson-unknown = එහෙම පාඩමක් නෑ

## The drills

drill-slam = ස්ලෑම් අභියෝගය
drill-clearance = බෝඩ් එක හිස් කරමු
drill-slam-text = බ්‍රේක් කරලා, එක වාරයකින් පුළුවන් තරම් සුදු දාන්න. රතාත් ගණන් ගන්නවා.
drill-clearance-text = පුළුවන් තරම් අඩුවෙන් වරද්දලා, හැම පාටකම ඉත්තෝ ඔක්කොම දාන්න.
drill-clearance-note = මුකුත් නොවැටෙන, නැත්නම් ස්ට්‍රයිකර් එක වැටෙන ෂොට් එකක් වැරැද්දක්. රතා කවර් කරන්න ඕන.
drill-potted = දැම්මා: { $count }
drill-misses = වැරදි: { $count }
drill-best = හොඳම: { $count }
drill-missed = වැරදුණා. දිගටම ගහන්න.
drill-play-on = දිගටම ගහන්න.
drill-cover = දැන් රතා කවර් කරන්න.
drill-slam-over = වාරය ඉවරයි. දැම්මා: { $count }.
drill-slam-full = ස්ලෑම් එකක්: නවයම සහ රතා!
drill-cleared = බෝඩ් එක හිස්. වැරදි: { $count }.
drill-new-best = ඔයාගේ හොඳම එක!
drill-again = ආයෙ පටන් ගන්න
drill-again-why = මේ උත්සාහය ගණන් ගන්නේ නෑ.
drill-unsaved = මේ බ්‍රව්සරය පුහුණුව සේව් කරන්නේ නෑ. රීලෝඩ් කළොත් මුල ඉඳන් පටන් ගන්නවා.

## The academy's front page

learn-lesson-number = පාඩම { $number }
learn-lessons = පාඩම්
learn-puzzles = ප්‍රහේලිකා
learn-days = දවස් { $count }
learn-streak = එක දිගට දවස්: { $count }
learn-today-solved = අද විසඳුවා.
learn-rating = ප්‍රහේලිකා රේටින් එක: { $rating }
learn-take-lessons = පාඩම් පටන් ගන්න
learn-best-streak = එක දිගට වැඩිම දවස්: { $count }

## Puzzles' themes

theme-straight = කෙළින් ෂොට්
theme-cut = කට්
theme-long = දුර ෂොට්
theme-rebound = රීබවුන්ඩ්
theme-double = ඩබල්
theme-glance = ග්ලාන්ස්
theme-cannon = කැනන්
theme-back-coin = පිටිපස්සේ ඉත්තා
theme-two = එකපාර දෙන්නෙක්
theme-queen = රතා සහ කවර්
theme-finish = ඉවර කිරීම

## Puzzles

puzzle-title = ප්‍රහේලිකාව { $number }
puzzle-daily = අද ප්‍රහේලිකාව
puzzle-goal-pot = සලකුණු කළ සුදු එක දාන්න.
puzzle-goal-two = එක ෂොට් එකෙන් සුදු දෙන්නෙක් දාන්න.
puzzle-goal-queen = රතා දාලා කවර් කරන්න.
puzzle-goal-cover = දැන් සුදු ඉත්තෙක්ගෙන් කවර් කරන්න.
puzzle-goal-finish =
    { $count ->
        [1] දැන් බෝඩ් එක දිනන්න.
       *[other] ෂොට් { $count }කින් බෝඩ් එක දිනන්න.
    }
puzzle-solved = විසඳුවා!
puzzle-only-one = වැටුණේ එක සුදු ඉත්තයි.
puzzle-showing = මෙන්න එක විදිහක්.
puzzle-answer = උත්තරය
puzzle-next = ඊළඟ
puzzle-again = ආයෙ
puzzle-share = ෂෙයා
puzzle-new-day = අද එක
puzzle-answer-ask = උත්තරය බලනවද?
puzzle-answer-cost = රේටින් එකට මේක වැරදුණා විදිහට ගණන් ගන්නවා.
puzzle-streak = එක දිගට දවස්: { $count }.
puzzle-rating = ඔයාගේ රේටින් එක: { $rating }
puzzle-rating-provisional = ඔයාගේ රේටින් එක, තාම ස්ථිර නෑ: { $rating }
puzzle-grade = අමාරුකම: { $grade }. මේක මැන්නේ කම්පියුටරයේ ආදර්ශ ක්‍රීඩකයන්ගෙන්, මිනිස්සුන්ගෙන් නෙවෙයි.
puzzle-rules = ඕනෑම විදිහක් හරි, හැබැයි බැක් ෂොට් බෑ, ස්ට්‍රයිකර් එක වැටෙන්නත් බෑ. රේටින් එකට ගන්නේ පළවෙනි උත්සාහය විතරයි.
puzzle-themes = ප්‍රහේලිකා වර්ගය
puzzle-any-theme = හැම වර්ගයම
puzzle-share-ask = කැරම් ප්‍රහේලිකාව { $number } විසඳන්න පුළුවන්ද?
puzzle-share-solved = මම { $date } දවසේ කැරම් ප්‍රහේලිකාව විසඳුවා.
puzzle-share-text = ෂෙයා කරන පණිවිඩය සහ ලින්ක් එක
puzzle-unknown = එහෙම ප්‍රහේලිකාවක් නෑ
puzzle-unknown-why = ලින්ක් එකේ කොටසක් අඩු ඇති, නැත්නම් ඒක අලුත් Parlour එකකින් වෙන්න ඇති.
puzzle-more = වෙන ප්‍රහේලිකා
puzzle-solved-with-answer = උත්තරය බලලා කළා.
puzzle-share-with-answer = මම { $date } දවසේ කැරම් ප්‍රහේලිකාව උත්තරය බලලා කළා.
puzzle-returned = තව අවස්ථාවක්!
puzzle-solved-count = විසඳුවා: { $count }

## Who is learning

learner-who = ඉගෙන ගන්නේ කවුද?
learner-is = ඉගෙන ගන්නේ: { $name }
learner-no-name = නමක් නැතුව
learner-page = මගේ දියුණුව
learner-carry-title = මේ ඔයාගේද?
learner-carry-why = සමහර පාඩම් හරි ප්‍රහේලිකා හරි නමක් නැතුව කරලා තියෙනවා. ඒවා කළේ { $name } ද? නැත්නම් ඒවා වෙන කෙනෙකුට එහෙමම තියෙනවා.
learner-unsaved = ඔයාගේ දියුණුව සේව් වුණේ නැහැ. { $cause }
learner-carry-no = මගේ නෙවෙයි
learner-carry-yes = ඔව්, මගේ
refused-many-attempts = එක නමකට පාඩම් සහ ප්‍රහේලිකා උත්සාහ තියාගන්න පුළුවන් උපරිම { $most }යි. දිගටම කරන්න කෙනෙක් එකතු කරන්න.
backup-new-attempts = පාඩම් සහ ප්‍රහේලිකාවල අලුත් උත්සාහ: { $count }

## Ratings

rating-verdict =
    { $why ->
        [rated] රේටින් වුණා
        [tournament] රේටින් නැහැ: තරගාවලියක මැච් එකක්
        [unplayed] රේටින් නැහැ: ගහලා ඉවර කළේ නැහැ
        [not-singles] රේටින් නැහැ: දෙන්නෙකුට වැඩියි
        [position] රේටින් නැහැ: කලින් හැදූ බෝඩ් එකක්
        [handicap] රේටින් නැහැ: සහනය
        [hints] රේටින් නැහැ: ඉඟි
        [undo] රේටින් නැහැ: අහෝසි
        [seats] රේටින් නැහැ: ක්‍රීඩකයෙක් මාරු වුණා
        [guides] රේටින් නැහැ: ගයිඩ් සමාන නැහැ
       *[no-name] රේටින් නැහැ: නමක් නැහැ
    }
rating-get = රේටින් එකක් ගන්න
rating-get-why = නමක් දාලා සෙල්ලම් කළොත් රේටින් එකක් ලැබෙනවා. ඔයා දක්ෂ වෙද්දී ඒක වැඩි වෙනවා.
rating-games = ගේම්
rating-provisional = තාවකාලිකයි
rating-none = තාම රේටින් නැහැ
rating-games-how = රේටින් එකක් ගන්න, ඉඟි හරි අහෝසි හරි නැතුව දෙන්නෙක්ගේ ගේම් එකක් ගහන්න.
rating-puzzles-how = රේටින් එකක් ගන්න ප්‍රහේලිකාවක් කරලා බලන්න.
rating-story = { $first } ඉඳන් { $now } දක්වා. ප්‍රතිඵල: { $count }.

## A player's page

player-pots = ෂොට් එකකට ඉත්තෝ
player-queens = රතා
player-fouls = ෆවුල්
player-slams = ස්ලෑම් සහ ස්වීප්
player-strokes = ෂොට්: { $count }
player-counting = ගේම් ගණන් කරනවා… තව { $count }යි.
player-opponent = ප්‍රතිවාදියා
player-won = දිනුම්
player-lost = පැරදුම්
player-drawn = සමයි: { $count }
player-practise = ඊළඟට පුහුණු වෙන්න
player-lesson = පාඩම
player-lessons = පාඩම්: { $count }න් { $done }යි
player-carry = නමක් නැති දියුණුව
player-remove-progress = එයාගේ රේටින්, පාඩම්, ප්‍රහේලිකාත් නැති වෙනවා.
player-helped = ඉඟි හරි අහෝසි හරි තිබුණු නිසා මෙතන ගණන් නොගත් ගේම්: { $count }
player-practise-why = මෑතකදී මේ වර්ගයේ ප්‍රහේලිකා ඔයාට වැරදුණා.

## The score sheet for a real board

scorer-prompt = බෝඩ් එක දිනපු කෙනාව ඔබන්න
scorer-breaks = බ්‍රේක්
scorer-coins-left = බෝඩ් එකේ ඉතුරු ඉත්තෝ
scorer-queen = රතා කවර් කළේ කවුද?
scorer-nobody = කවුරුත් නෑ
scorer-queen-spent = මේ ලකුණු ගාණේදී රතාට ලකුණු නෑ.
scorer-odd = වෙනස් අවසානයක්
scorer-striker = පැරදුණු කෙනාගේ ස්ට්‍රයිකර් එකත් වැටුණා
scorer-odd-who = අනිත් පැත්තේ අන්තිම ඉත්තා දැම්මොත්, නැත්නම් රතාට කලින් ඔයාගේ අන්තිම ඉත්තා දැම්මොත්, ඔයා බෝඩ් එක පරාදයි. අන්තිම ඉත්තෝ දෙන්නම වැටුණොත් ඔයා දිනුම්. හැබැයි රතා බෝඩ් එකේ හිටියොත් හරි ස්ට්‍රයිකර් එක වැටුණොත් හරි පරාදයි.
scorer-add = ලකුණු එකතු කරන්න: { $points }
scorer-redo = බෝඩ් එක ආයෙ එකතු කරන්න
scorer-terms = නම් සහ නීති
scorer-games = ගේම් ගණන
scorer-too-late = සමහර තේරීම් දැනට ගහපු බෝඩ්වලට ගැළපෙන්නේ නෑ.
scorer-new-ask = අලුත් ගේම් එකක් පටන් ගන්නද?
scorer-new-text = මේ ගේම් එක ඉවර නෑ. ඒකේ ලකුණු මැකෙනවා.
scorer-stop-ask = මේ ලකුණුවලින් මැච් එක ඉවර කරන්නද?
scorer-changed = වෙන ටැබ් එකකින් ලකුණු වෙනස් කළා. දැන් ලකුණු මෙහෙමයි.

## A file of results, from a spreadsheet

results-row = පේළිය { NUMBER($row, useGrouping: 0) }: { $problem }
results-too-large = මේ ෆයිල් එක ලොකු වැඩියි. සීමාව MB { $megabytes }.
results-many-rows = මේ ෆයිල් එකේ පේළි වැඩියි. සීමාව { $most }.
results-many-players = මේ ෆයිල් එකේ ක්‍රීඩකයෝ වැඩියි. සීමාව { $most }.
results-not-csv = මේක CSV ෆයිල් එකක් නෙවෙයි. ස්ප්‍රෙඩ්ෂීට් එකෙන් CSV UTF-8 විදිහට සේව් කරන්න.
results-empty = මේ ෆයිල් එකේ මැච් නෑ.
results-no-header = ක්‍රීඩකයන්ගේ සහ ස්කෝර්වල තීරු හොයාගන්න බෑ. එක මැච් එකකට එක පේළියකුයි, හැම නමකටම සහ ස්කෝර් එකකටම වෙනම කොටුවකුයි මේ මාතෘකා යටතේ තියෙන්න ඕනේ: { $header }
results-unclear = මේ මාතෘකාවලින් කාගේ ස්කෝර් එක මොකක්ද කියලා පැහැදිලි නෑ. මේවා එක පාර ගාණේ ලියන්න: { $header }
results-quote = උඩු කොමාවක් වහලා නෑ, නැත්නම් වැරදි තැනක තියෙනවා.
results-too-wide = මාතෘකාවලට වඩා කොටු තියෙනවා. වැඩිපුර කොමාවක් තියෙනවද බලන්න.
results-lost = { $cell } එකේ අකුරු නැති වෙලා. ස්ප්‍රෙඩ්ෂීට් එකෙන් ෆයිල් එක CSV UTF-8 විදිහට සේව් කරන්න.
results-formula = { $cell } නමක් නෙවෙයි, සූත්‍රයක වැරැද්දක්.
results-negative = { $cell } කියන ස්කෝර් එක බිංදුවට අඩුයි.
results-date = ස්ප්‍රෙඩ්ෂීට් එක ස්කෝර් එකක් දිනයක් හරි වෙලාවක් හරි කරලා වගේ: { $cell }. හැම ස්කෝර් එකක්ම වෙනම තීරුවක ලියන්න.
results-not-score = { $cell } ස්කෝර් එකක් නෙවෙයි. ස්කෝර් එකක් 0 ඉඳන් { $most } වෙනකම් පූර්ණ සංඛ්‍යාවක්.
results-half-score = { $name } සහ { $other } මැච් එක: දෙන්නටම ස්කෝර් එක ගාණේ ලියන්න, නැත්නම් දෙකම හිස්ව තියන්න.
results-nobody = ස්කෝර් එකක් තියෙනවා, ඒත් ක්‍රීඩකයෝ නෑ.
results-no-opponent = { $name }ට ප්‍රතිවාදියෙක් නෑ. කෙනෙක් දාන්න, නැත්නම් “bye” කියලා ලියන්න.
results-self = { $name }ට තමන් එක්කම තරග කරන්න බෑ.
results-twice = { $name } එකම වටයේ දෙපාරක් ඉන්නවා: මෙතනයි, පේළිය { NUMBER($earlier, useGrouping: 0) } එකෙයි.
results-unplayed = { $name } සහ { $other } මැච් එකට තාම ස්කෝර් එකක් නැති නිසා ගණන් ගත්තේ නෑ.
results-skipped = { $cell } මැච් එකක් නොවන නිසා ගණන් ගත්තේ නෑ.
results-nil = { $name } සහ { $other } මැච් එක 0–0 නිසා සමයි කියලා ගණන් ගත්තා.
results-bye-score = { $name }ගේ බයි එක ගණන් ගත්තේ ලියපු විදිහට නෙවෙයි, { $score }–0 විදිහට.
results-repeat = මේක පේළිය { NUMBER($earlier, useGrouping: 0) } වගේමයි. දෙකම ගණන් ගත්තා.
results-alike = { $name } සහ { $other } නම් එක වගේ වුණත්, ක්‍රීඩකයෝ දෙන්නෙක් විදිහට ගණන් ගත්තා.
results-unheaded = මාතෘකා නැති නිසා මේක කියෙව්වේ මෙහෙමයි: { $name } සහ { $other }, { $score }.
results-not-carried = ෆයිනල් එකක් හරි දෙන්නම නාපු මැච් එකක් හරි එක්ක දිගටම කරගෙන යන්න බෑ.
results-unread = { $column } තීරුව කියෙව්වේ නෑ. ඒකේ මෙතන තියෙන්නේ { $cell }.
results-more-names = { $column } තීරුවේ තව ක්‍රීඩකයෝ ඉන්නවා වගේ. එක පැත්තක නම් දෙක මැදට & දාලා එකම කොටුවේ ලියන්න, නැත්නම් තීරුව අයින් කරන්න.
results-more-scores = { $column } තීරුවේ තව ස්කෝර් තියෙනවා වගේ. එක මැච් එකකට එක පේළියකුයි, එක පැත්තකට එක ස්කෝර් එකකුයි ලියන්න, නැත්නම් තීරුව අයින් කරන්න.
results-winner = { $column } තීරුවේ { $cell } ස්කෝර් එකට ගැළපෙන්නේ නෑ. මුලින් { $name }ගේ ස්කෝර් එකත්, ඊළඟට { $other }ගේ එකත් ලියන්න.
results-no-partner = { $name }ගේ පාට්නර් ලියලා නෑ.
results-both-sides = හැම මැච් එකක්ම දෙපැත්තෙන්ම ලියලා තියෙනවා. ගණන් ගත්තේ එක පාරයි.
results-high = { $score } ස්කෝර් එක ගොඩක් වැඩියි, ඒත් ලියපු විදිහටම ගණන් ගත්තා.
results-namesake = { $name } ළඟ මෙතන { $cell }, උඩ { $other } තියෙනවා. ඒත් එක ක්‍රීඩකයෙක් විදිහට ගණන් ගත්තා.
results-final = මේ ෆයිනල් එක අනිත් වට වගේම ගණන් ගත්තා. මුල් තැන් දෙක විතරක් තීරණය කරන්න නම්, වටයේ නම { $label } කියලා ලියන්න.
results-second-final = පේළිය { NUMBER($earlier, useGrouping: 0) } එකේ දැනටමත් ෆයිනල් එකක් තියෙනවා.
results-no-round = මේකට වටයක් නෑ, ඒත් ගණන් ගත්තා. කවුරුහරි එකම වටයේ දෙපාරක් ඉන්නවද බලන්න.
results-maybe-bye = { $name } ක්‍රීඩකයෙක් විදිහට ගණන් ගත්තා. මේක බයි එකක් නම් “bye” කියලා ලියන්න.
results-bye-column = { $column } තීරුව කියෙව්වේ නෑ. හැම බයි එකක්ම වෙනම පේළියක, ප්‍රතිවාදියා වෙනුවට “bye” දාලා ලියලා, තීරුව අයින් කරන්න.

## The page that reads such a file

import-title = ස්ප්‍රෙඩ්ෂීට් එකකින්
import-choose = ෆයිල් එකක් තෝරන්න
import-paste = නැත්නම් පේළි මෙතන පේස්ට් කරන්න
import-carry-on = තරගාවලියක් විදිහට කරගෙන යන්න
import-plan = මේක ස්විස් ක්‍රමයට. මේ ෆයිල් එකෙන් වට: { $filed }. මුළු වට: { $rounds }.

## A tournament's table

standings-title = ලකුණු සටහන
standings-place = ස්ථානය
standings-name = නම
standings-played = මැච්
standings-points = ලකුණු
standings-buchholz = බුකෝල්ස්
standings-net = වෙනස
standings-scored = ස්කෝර්
standings-on-buchholz = ප්‍රතිවාදියෝ ප්‍රබල නිසා ඉදිරියෙන්
standings-on-net = ස්කෝර් වෙනසින් ඉදිරියෙන්
standings-on-scored = ස්කෝර් වැඩි නිසා ඉදිරියෙන්
standings-on-final = ස්ථානය ෆයිනල් එකෙන්
standings-on-knockout = නොක්අවුට් එකේ වැඩි දුරක් ගියා
standings-level = ඊළඟ කෙනාට සමයි
standings-key = දිනුමකට ලකුණු 2යි, සම වුණොත් 1යි. ලකුණු සමාන නම් මුලින් බුකෝල්ස් (ප්‍රතිවාදීන්ගේ ලකුණුවල එකතුව), ඊළඟට ස්කෝර් වෙනස (ගත්ත ගාණෙන් දුන්න ගාණ අඩු කරලා), ඊළඟට මුළු ස්කෝර් එක බලනවා.

## Tournaments

tourney-paired = { $round } වටයේ මැච් බෙදුවා.
tourney-unpaired = { $round } වටය අහෝසි කළා.
tourney-final-paired = ෆයිනල් එක නියම කළා.
tourney-final-unpaired = ෆයිනල් එක අහෝසි කළා.
tourney-score = { $name } { $score }, { $other } { $otherScore }.
tourney-forfeit = { $name }: නොගහා පරාදයි.
tourney-both-forfeit = { $name } සහ { $other }: දෙපැත්තම නොගහා පරාදයි.
tourney-cleared = { $name } සහ { $other } මැච් එකේ ස්කෝර් එක මැකුවා.
tourney-swapped = { $name } සහ { $other } තැන් මාරු වුණා.
tourney-renamed = { $name } කියන නම දැන් { $other }.
tourney-board-set = { $name } සහ { $other } අතර මැච් එක { $board } බෝඩ් එකේ.
tourney-entered = { $name } එකතු වුණා.
tourney-came-back = { $name } ආපහු ආවා.
tourney-joins-round = { $name } මේ වටයට එකතු වුණා, ගහන්නේ { $other } එක්ක.
tourney-withdrew = { $name } ඉවත් වුණා.
tourney-rounds-set = දැන් වට ගණන { $rounds }.
tourney-retitled = මාතෘකාව වෙනස් කළා.
tourney-ended = තරගාවලිය ඉවර කළා.
tourney-undone = අහෝසි කළා: { $step }
tourney-drops-screen = මේකෙන් තිරයේ ගහපු ගේම් එකක ප්‍රතිඵලය මැකෙනවා. { $result }
tourney-drops-scores = මේ වටයේ ප්‍රතිඵල මැකෙනවා. දැනට දාලා තියෙන ගණන: { $count }.
tourney-live-game = { $name } සහ { $other } දැන් තිරයේ ගහනවා. මේකෙන් ඒ ගේම් එක නවතිනවා.
tourney-rematch = { $name } සහ { $other } කලින් තරග කරලා තියෙනවා.
tourney-second-bye = { $name } කලින් බයි එකක් අරන් තියෙනවා.
tourney-no-legal-round = එකම අය ආයෙ හමු නොවී, කාටවත් දෙවෙනි බයි එකක් නොදී තව වටයක් හදන්න බෑ.
tourney-changed = තරගාවලිය දැන් වෙනස් වුණා. ආයෙ බලන්න.
tourney-no-change = ඒකෙන් මොකුත් වෙනස් වෙන්නේ නෑ.
tourney-no-undo = අහෝසි කරන්න දෙයක් නෑ.
tourney-over = මේ තරගාවලිය ඉවරයි.
tourney-not-organiser = මේ තරගාවලිය වෙනස් කරන්න පුළුවන් සංවිධායකට විතරයි.
tourney-scores-missing = මුලින් හැම මැච් එකකම ස්කෝර් දාන්න. ඉතුරු මැච්: { $count }.
tourney-no-more-rounds = හැම වටයක්ම ගහලා ඉවරයි.
tourney-too-few-left = මැච් එකකට ක්‍රීඩකයෝ මදි.
tourney-not-in-knockout = නොක්අවුට් එකක ඒක කරන්න බෑ.
tourney-only-swiss = වට ගණන තෝරන්න පුළුවන් ස්විස් තරගාවලියක විතරයි.
tourney-tied = { $names } සමයි. ෆයිනල් එක ගහන්නේ කවුද කියලා තෝරන්න.
tourney-not-finalists = ෆයිනල් එක මුල්ම දෙන්නා අතරයි.
tourney-late-final = ෆයිනල් එක නියම කරලා ඉවරයි. මුලින් ඒක අහෝසි කරන්න.
tourney-late-knockout = නොක්අවුට් එකකට පරක්කු වෙලා එන කෙනෙක් ගන්නේ පළවෙනි වටයේ බයි එකක් වෙනුවට විතරයි.
tourney-no-draws = මේ මැච් එක එක පැත්තක් දිනන්නම ඕනේ.
tourney-advanced = ඊළඟ වටය හැදුවේ මේ ප්‍රතිඵලයෙන්. දිනපු කෙනා වෙනස් කරන්න, මුලින් පස්සේ වට අහෝසි කරන්න.
tourney-swap-scored = ඒ මැච් එකට ස්කෝර් දාලා. මුලින් ඒවා මකන්න.
tourney-not-playing = { $name } මේ වටයට ගන්න බෑ.
tourney-bad-score = ස්කෝර් එක 0 ඉඳන් { $most } දක්වා පූර්ණ සංඛ්‍යාවක් වෙන්න ඕනේ.
tourney-bad-board = බෝඩ් අංකය 1 ඉඳන් { $most } දක්වා වෙන්න ඕනේ.
tourney-bad-rounds = වට { $least } ඉඳන් { $most } දක්වා ගණනක් තෝරන්න.
tourney-bad-clock = වටයක් විනාඩි 1 ඉඳන් { $most } දක්වා. අනතුරු ඇඟවීමේ කාලය ඊට අඩු වෙන්න ඕනේ.
tourney-bad-game = තරගාවලියක් කේවල හෝ යුගල විතරයි. වාසි දීම් හෝ කලින් හදපු පිහිටීම් නෑ.
tourney-bad-import = { $round } වටය හිස්, නැත්නම් එක්කෙනෙක් දෙපාරක් ඉන්නවා, නැත්නම් ලැයිස්තුවේ නැති කෙනෙක් ඉන්නවා.
tourney-count = තරගාවලියකට ක්‍රීඩකයෝ හෝ කණ්ඩායම් { $least } ඉඳන් { $most } දක්වා ඕනේ.
tourney-title-long = මාතෘකාවට දාන්න පුළුවන් උපරිම අකුරු ගණන { $most }.
tourney-too-large = මේ තරගාවලිය සේව් කරන්න ලොකු වැඩියි. සීමාව { $megabytes } MB.
tourney-cut-off = තරගාවලිය යවද්දී සම්බන්ධතාව කැඩුණා. ආයෙ උත්සාහ කරන්න.
tourney-no-clock = දැන් කිසිම වටයකට වෙලාව මනින්නේ නෑ.
tourney-other-game = ඒ ලින්ක් එක තරගාවලියකට.
tourney-has-result = මේ මැච් එකට දැනටමත් ප්‍රතිඵලයක් තියෙනවා.
tourney-match-only = තරගාවලි මැච් එකක ඒක කරන්න බෑ.
tourney-match-quit = තරගාවලි මැච් එකකට ප්‍රතිඵලයක් ඕනේ. පරාදය භාරගන්න, නැත්නම් සංවිධායකට නවත්වන්න කියන්න.
tourney-on-line = පේළිය { $line }: { $problem }
tourney-name-twice = { $name } දැනටමත් ලැයිස්තුවේ ඉන්නවා. මේ වෙන කෙනෙක් නම් මුලකුරක් දාන්න.
tourney-needs-one = “{ $name }” කණ්ඩායමක් වගේ. යුගල තෝරන්න, නැත්නම් එක නමක් දෙන්න.
tourney-needs-two = “{ $name }” දෙන්නෙක්ගේ කණ්ඩායමක් නෙවෙයි. මැදට & දාලා නම් දෙකක් ලියන්න.
tourney-one-a-line = මේ එක්කෙනෙක්ද, කීප දෙනෙක්ද? කොමා හෝ තීරු නැතුව, පේළියකට එක්කෙනා ගානේ ලියන්න.
tourney-not-a-name = “{ $name }” අංකයක්, නමක් නෙවෙයි.
tourney-correct = මේ මැච් එකට දැනටමත් ප්‍රතිඵලයක් තියෙනවා. { $result } ඒක මෙහෙම වෙනස් කරන්නද? { $next }
tourney-removed = { $name } අයින් කළා.
tourney-removed-paired = { $name } අයින් කළා. දැන් { $first } සෙල්ලම් කරන්නේ { $second } එක්ක.
tourney-has-played = { $name } මැච් එකක් සෙල්ලම් කරලා තියෙනවා. පුළුවන් ඉවත් වෙන්න විතරයි.
tourney-on-number = අංක { $number }: { $problem }

## Running a tournament

club-under-way = දැන් යන
club-finished = ඉවර වුණු
club-won-by = දිනුවේ { $names }
club-delete-text = මේකේ වට සහ ස්කෝර් සදහටම මැකෙනවා.
club-new = අලුත් තරගාවලියක්
club-singles = කේවල
club-doubles = යුගල
club-names = නම්
club-names-hint = පේළියකට එක ගානේ නම් ලියන්න, නැත්නම් පේස්ට් කරන්න.
club-teams-hint = පේළියකට එක කණ්ඩායමයි. නම් දෙක මැදට & දාන්න.
club-last-names = ගිය පාර නම් ටිකම
club-player-count = ක්‍රීඩකයෝ { $count }
club-team-count = කණ්ඩායම් { $count }
club-round-count = වට { $count }
club-format = තරගාවලි වර්ගය
club-swiss = ස්විස්
club-swiss-line = දිනපු අය දිනපු අය එක්ක. කවුරුත් හැලෙන්නේ නෑ.
club-round-robin = රවුන්ඩ් රොබින්
club-round-robin-line = හැමෝම හැමෝම එක්ක.
club-knockout = නොක්අවුට්
club-knockout-line = එක පාරක් පැරදුණොත් එළියට.
club-title = මාතෘකාව
club-rounds = වට ගණන
club-with-final = මුල් දෙන්නා අතර ෆයිනල් එකක්
club-draw = නම් කලවම් කරන්න
club-as-listed = පිළිවෙළට
club-listed-line = හොඳම කෙනා මුලින් ලියන්න.
club-timed = හැම වටයකටම ඔරලෝසුව
club-minutes = විනාඩි
club-warning = අනතුරු ඇඟවීම, විනාඩි කීයකට කලින්ද
club-start = පටන් ගන්න
club-cannot-open = මේ තරගාවලිය අරින්න බෑ
club-gone = ඒක මකලා, නැත්නම් තියෙන්නේ වෙන උපාංගයක.
club-matches = මැච්
club-bracket = සටහන
club-round = { $round } වටය
club-round-of = වටය { $round } / { $rounds }
club-semi-finals = සෙමි ෆයිනල්
club-final = ෆයිනල්
club-not-paired = තාම කිසි වටයක මැච් බෙදලා නෑ.
club-awaited = එන්න තියෙන ස්කෝර්: { $count }
club-all-in = ස්කෝර් සේරම ආවා.
club-only-awaited = ඉතිරි
club-find = නමක් හොයන්න
club-not-found = ඒ නමින් කවුරුත් නෑ.
club-bye = බයි
club-resting = විවේකය
club-resting-names = විවේකය: { $names }
club-pair-round = { $round } වටය බෙදන්න
club-pair-final = ෆයිනල් එක නියම කරන්න
club-choose-finalists = සම වෙලා. ෆයිනල් එක ගහන අය තෝරන්න.
club-score-missing = { $round } වටයට ස්කෝර් ඕනේ
club-winner = ජයග්‍රාහකයා
club-joint-winners = සම ජයග්‍රාහකයෝ
club-sure = විශ්වාසද?
club-go-ahead = ඔව්, කරන්න
club-stop-here = තව වට එපා
club-allow-repeats = ආයෙ හමුවෙන්න දෙන්න
club-match-more = බෝඩ් { $board }: තව
club-both-scores = ස්කෝර් දෙකම ලියන්න.
club-odd-score = මේ නීතිවලට ඒ ස්කෝර් එක අසාමාන්‍යයි. { $result }
club-forfeit = නොගහා පරාදයි
club-absent = නොගහා පරාදයි: { $name }
club-both-absent = දෙපැත්තම නොගහා පරාදයි
club-clear = ස්කෝර් මකන්න
club-set-board = බෝඩ් එක මාරු කරන්න
club-swap = ක්‍රීඩකයෝ මාරු කරන්න
club-swap-with = { $name } තැන මාරු කරන්නේ මෙයා එක්ක:
club-swap-nobody = අනිත් හැම මැච් එකකටම ස්කෝර් තියෙනවා.
club-on-screen = තිරයේ
club-screen-drawn = ගේම් එක සමයි. ආයෙ ගහන්න, නැත්නම් ස්කෝර් ලියන්න.
club-stop-game = තිරයේ ගේම් එක නවත්වන්න
club-see-game = ගේම් එක බලන්න
club-link-for = { $name }ගේ ලින්ක් එක
club-link-about = මේ කෝඩ් එක { $name }ට විතරයි. ඒකෙන් මැච් එකේ එයාගේ පැත්ත ඇරෙනවා.
club-side-here = { $name } ගහන්නේ මේ උපාංගයේ
club-clock = ඔරලෝසුව
club-clock-start = ඔරලෝසුව දාන්න
club-clock-pause = නවත්වන්න
club-minute-more = විනාඩියක් වැඩියෙන්
club-minute-less = විනාඩියක් අඩුවෙන්
club-minutes-left = ඉතිරි විනාඩි: { $minutes }
club-late-entry = පරක්කු වෙලා ආ අය
club-wait = ඊළඟ වටය එනකම් ඉන්න
club-withdraw = ඉවත් වෙන්න
club-withdraw-forfeit = ඉවත් වෙන්න, මේ මැච් එක පරාදයි
club-withdrawn = ඉවත් වුණා
club-come-back = ආපහු එකතු වෙන්න
club-tv = ටීවී එකට
club-print = ප්‍රින්ට්
club-watch-link = බලන්න ලින්ක් එක
club-watch-about = ක්‍රීඩකයන්ට මෙතනින් මැච් සහ ලකුණු සටහන බලන්න පුළුවන්. කිසි දෙයක් වෙනස් කරන්න බෑ.
club-unpair = අන්තිම වටය අහෝසි කරන්න
club-end = තරගාවලිය ඉවර කරන්න
club-end-text = දැන් තියෙන ලකුණු සටහන තමයි ප්‍රතිඵලය.
club-results-csv = මැච් (CSV)
club-standings-csv = ලකුණු සටහන (CSV)
club-saved-as = සේව් කළා: { $file }
club-left-out = ඇතුළත් නොකළ ඒවා:
club-take-in = { $name } එකතු කරන්න
club-not-saved = සේව් වෙලා නැහැ
club-pair-semi-finals = සෙමි ෆයිනල් නියම කරන්න
club-make-links = ලින්ක් හදන්න
club-links-about = මේ මැච් එක සෙල්ලම් කරන්නේ තිරයේ. දෙපැත්තට වෙන වෙනම ලින්ක් ලැබෙනවා.
club-stop-links-about = { $name }ට දෙන්න අලුත් ලින්ක් එකක් ඔයාට ලැබෙනවා. පරණ එකක් පාවිච්චි කරපු අයට පුටුව නැති වෙනවා.
club-all-play = මේ හැමෝම සෙල්ලම් කරනවාද?
club-leave-out = මඟහරින්න
club-next-round = ඊළඟ වටයේ ඉඳන්
club-next-round-names = ඊළඟ වටයේ ඉඳන්: { $names }

## A tournament's match, played on screen

match-of-round = තරගාවලියේ මැච් එකක්, { $round } වටය
match-to-tournament = තරගාවලියට යන්න
match-concede = පරාදය භාරගත්තොත් තරගාවලියේ මේ මැච් එක නොගහා පරාදයක් විදියට ගණන් ගන්නවා.
match-may-claim = ඔයාට දිනුම ගන්න පුළුවන්.

## A tournament on a television, and on paper

hall-pairings = මැච්
hall-score = ස්කෝර්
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
print-unfinished = මේ වටයේ සමහර ස්කෝර් තවම ආවේ නැහැ.

## Tournaments in a backup

backup-tournament = තරගාවලිය
backup-new-tournament = අලුත් තරගාවලිය: { $title }
backup-updated-tournament = අප්ඩේට් වුණු තරගාවලිය: { $title }
file-bad-tournament = මේකේ එක තරගාවලියක් වැරදියි. { $cause }
file-wrong-outcome = ඒකේ ප්‍රතිඵලය තරගාවලියේ නීතිවලට පටහැනියි.
file-wrong-match = ගේම් එකක් ඒකේ තරගාවලියට ගැළපෙන්නේ නැහැ.
file-guest-tournaments = මේ තරගාවලි ලොකු වැඩි නිසා අමුත්තෙකුට ආපහු ගන්න බැහැ.
