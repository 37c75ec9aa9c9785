## Glossary: progress = දියුණුව; provisional = තාවකාලිකයි; unrated = රේටින් නැහැ

## Who is learning

learner-who = ඉගෙන ගන්නේ කවුද?
learner-is = ඉගෙන ගන්නේ: { $name }
learner-no-name = නමක් නැතුව
learner-page = මගේ දියුණුව
learner-carry-title = දියුණුව තියාගන්නද?
learner-carry-why = සමහර පාඩම් හරි ප්‍රහේලිකා හරි නමක් නැතුව කරලා තියෙනවා. ඒවා කළේ { $name } ද?
learner-unsaved = ඔයාගේ දියුණුව සේව් වුණේ නැහැ. { $cause }
refused-many-attempts = එක නමකට පාඩම් සහ ප්‍රහේලිකා උත්සාහ තියාගන්න පුළුවන් උපරිම { $most }යි. දිගටම කරන්න කෙනෙක් එකතු කරන්න.
backup-new-attempts = පාඩම් සහ ප්‍රහේලිකාවල අලුත් උත්සාහ: { $count }

## Ratings

rating-verdict =
    { $why ->
        [rated] රේටින් එකට ගැනේ
        [unplayed] රේටින් නැහැ: අන්තිමට ගැහුවේ නැහැ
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
rating-puzzles = ප්‍රහේලිකා
rating-provisional = තාවකාලිකයි
rating-none = තාම රේටින් නැහැ
rating-games-how = රේටින් එකක් ගන්න, ඉඟි හරි අහෝසි හරි නැතුව එක්කෙනෙක් එක්ක තනියම ගහන්න.
rating-puzzles-how = රේටින් එකක් ගන්න ප්‍රහේලිකාවක් කරලා බලන්න.
rating-story = { $first } ඉඳන් { $now } දක්වා. ප්‍රතිඵල: { $count }.

## A player's page

player-pots = ෂොට් එකකට ඉත්තෝ
player-queens = රතා
player-fouls = ෆවුල්
player-slams = ස්ලෑම්
player-strokes = ෂොට්: { $count }
player-counting = ගේම් ගණන් කරනවා… තව { $count }යි.
player-opponent = ප්‍රතිවාදියා
player-won = දිනුම්
player-lost = පැරදුම්
player-drawn = සමයි: { $count }
player-practise = ඊළඟට පුහුණු වෙන්න
player-lesson = පාඩම
player-lessons = පාඩම්: { $count }න් { $done }යි
player-carry = මගේ දියුණුව තියාගන්න
player-remove-progress = එයාගේ රේටින්, පාඩම්, ප්‍රහේලිකාත් නැති වෙනවා.
