## lesson = පාඩම; drill = පුහුණුව; a miss = වැරැද්ද; mark = සලකුණ; ring = වළල්ල; strip = තීරුව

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
lesson-power-text = හෙමින් ගහන්න: ඉත්තා වැටෙන්නත්, ස්ට්‍රයිකර් එක රාමුවට කලින් නවතින්නත් ඕන.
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
        [cannon] අනිත් ඉත්තා වැදිලා වැටෙන්න ඕන.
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

learn-title = කැරම් ඉගෙන ගන්න
learn-lesson-number = පාඩම { $number }
learn-lessons = පාඩම්
learn-daily = අද ප්‍රහේලිකාව
learn-puzzles = ප්‍රහේලිකා
learn-days = දවස් { $count }
learn-streak = එක දිගට දවස්: { $count }
learn-today-solved = අද විසඳුවා.
learn-rating = ප්‍රහේලිකා රේටින් එක: { $rating }
learn-rating-provisional = ප්‍රහේලිකා රේටින් එක, තාම ස්ථිර නෑ: { $rating }
learn-take-lessons = පාඩම් පටන් ගන්න
