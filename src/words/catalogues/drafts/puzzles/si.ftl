## Glossary: puzzle = ප්‍රහේලිකාව; rating = රේටින් එක; lesson = පාඩම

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
puzzle-goal-pot = ලකුණු කළ සුදු ඉත්තා දාන්න.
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
puzzle-lessons = පාඩම්
puzzle-themes = ප්‍රහේලිකා වර්ගය
puzzle-any-theme = හැම වර්ගයම
puzzle-share-ask = කැරම් ප්‍රහේලිකාව { $number } විසඳන්න පුළුවන්ද?
puzzle-share-solved = මම { $date } දවසේ කැරම් ප්‍රහේලිකාව විසඳුවා.
puzzle-share-text = ෂෙයා කරන පණිවිඩය සහ ලින්ක් එක
puzzle-unknown = එහෙම ප්‍රහේලිකාවක් නෑ
puzzle-unknown-why = ලින්ක් එකේ කොටසක් අඩු ඇති, නැත්නම් ඒක අලුත් Parlour එකකින් වෙන්න ඇති.
puzzle-more = වෙන ප්‍රහේලිකා
