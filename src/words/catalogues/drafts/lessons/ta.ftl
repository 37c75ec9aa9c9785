## lesson = பாடம்; drill = பயிற்சி; a miss = தவறு; marked = குறித்த; ring = வளையம்; strip = பட்டை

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
lesson-safety = வாய்ப்பு தராதீர்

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
lesson-cut-text = குழிக்கு எதிர்ப்புறமுள்ள காயின் ஓரத்தில் அடியுங்கள்.
lesson-placing-text = நடுவிலிருந்து இந்தக் காய் விழாது. ஸ்ட்ரைக்கரை எளிய இடத்துக்கு நகர்த்துங்கள்.
lesson-power-text = மெதுவாக அடியுங்கள்: காய் விழட்டும், ஸ்ட்ரைக்கர் விளிம்புக்கு முன் நிற்கட்டும்.
lesson-rebound-text = ஸ்ட்ரைக்கர் முதலில் விளிம்பில் பட்டு, பிறகு காயில் படட்டும்.
lesson-double-text = காய் விளிம்பில் பட்டுக் குழியில் விழும்படி பலமாக அடியுங்கள்.
lesson-glance-text = ஸ்ட்ரைக்கர் மற்றக் காயை உரசி, குறித்த காயில் படட்டும்.
lesson-cannon-text = மற்றக் காயால் குறித்த காயை அடியுங்கள்.
lesson-back-coin-text = கோட்டுக்குப் பின் உள்ள காயைப் பின்னோக்கி அடியுங்கள். “குடும்பம்” விதியில் இது ஃபவுல்.
lesson-queen-text = ராணியைப் போடுங்கள். அடுத்த ஷாட்டிலேயே வெள்ளையால் கவர் செய்யுங்கள்.
lesson-break-text = பலமாக அடியுங்கள். { $count } வெள்ளைகள் பெரிய வட்டத்தை விட்டு வெளியேறட்டும்.
lesson-safety-text = எளிய ஷாட் இல்லையா? எதிரணியின் எளிய காயைப் பட்டைக்குள் தள்ளுங்கள்.
lesson-back-coin-note = பின் ஷாட் ஃபவுல் என்றால் ரீபவுண்ட் ஆடுங்கள். கோட்டுக்குப் பின் நேரடி அடியையும் வீட்டு விதி தடுக்கலாம்.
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

learn-title = கேரம் கற்க
learn-lesson-number = பாடம் { $number }
learn-lessons = பாடங்கள்
learn-daily = இன்றைய புதிர்
learn-puzzles = புதிர்கள்
learn-days = { $count } நாள்
learn-streak = தொடர்ந்த நாட்கள்: { $count }
learn-today-solved = இன்று தீர்த்தாயிற்று.
learn-rating = புதிர் ரேட்டிங்: { $rating }
learn-rating-provisional = புதிர் ரேட்டிங், இன்னும் உறுதியில்லை: { $rating }
learn-take-lessons = பாடங்களைத் தொடங்கு
