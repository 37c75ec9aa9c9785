## Glossary: row = පේළිය; column = තීරුව; heading = මාතෘකාව; standings = ලකුණු සටහන; score = ස්කෝර් එක; bye = බයි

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
results-no-header = ක්‍රීඩකයන්ගේ සහ ලකුණුවල තීරු හොයාගන්න බෑ. මේ පේළිය උඩින්ම දාන්න: { $header }
results-unclear = මේ මාතෘකාවලින් කාගේ ලකුණු මොනවද කියලා පැහැදිලි නෑ. මේවා එක පාර ගාණේ ලියන්න: { $header }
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
results-unplayed = { $name } සහ { $other } මැච් එකට තාම ලකුණු නැති නිසා ගණන් ගත්තේ නෑ.
results-skipped = { $cell } මැච් එකක් නොවන නිසා ගණන් ගත්තේ නෑ.
results-nil = { $name } සහ { $other } මැච් එක 0–0 නිසා සමයි කියලා ගණන් ගත්තා.
results-bye-score = { $name }ගේ බයි එක ගණන් ගත්තේ ලියපු විදිහට නෙවෙයි, { $score }–0 විදිහට.
results-repeat = මේක පේළිය { NUMBER($earlier, useGrouping: 0) } වගේමයි. දෙකම ගණන් ගත්තා.
results-alike = { $name } සහ { $other } නම් එක වගේ වුණත්, ක්‍රීඩකයෝ දෙන්නෙක් විදිහට ගණන් ගත්තා.
results-unheaded = මාතෘකා නැති නිසා මේක කියෙව්වේ මෙහෙමයි: { $name } සහ { $other }, { $score }.
results-not-carried = අවසන් මැච් එකක් හරි දෙන්නම නාපු මැච් එකක් හරි එක්ක දිගටම කරගෙන යන්න බෑ.

## The page that reads such a file

import-title = ස්ප්‍රෙඩ්ෂීට් එකකින්
import-choose = ෆයිල් එකක් තෝරන්න
import-paste = නැත්නම් පේළි මෙතන පේස්ට් කරන්න
import-carry-on = තරගාවලියක් විදිහට කරගෙන යන්න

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
standings-on-final = ස්ථානය අවසන් මැච් එකෙන්
standings-on-knockout = නොක්අවුට් එකේ වැඩි දුරක් ගියා
standings-level = ඊළඟ කෙනාට සමයි
standings-key = දිනුමකට ලකුණු 2යි, සම වුණොත් 1යි. ලකුණු සමාන නම් මුලින් බුකෝල්ස් (ප්‍රතිවාදීන්ගේ ලකුණුවල එකතුව), ඊළඟට ස්කෝර් වෙනස (ගත්ත ගාණෙන් දුන්න ගාණ අඩු කරලා), ඊළඟට මුළු ස්කෝර් එක බලනවා.
