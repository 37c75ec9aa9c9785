## Glossary: puzzle = புதிர்; rating = ரேட்டிங்; lesson = பாடம்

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
puzzle-grade = கடினம்: { $grade }. இது கணினியின் மாதிரி வீரர்களை வைத்துக் கணித்தது, மனிதர்களை வைத்து அல்ல.
puzzle-rules = எந்த வழியும் சரி. ஆனால் பின் ஷாட் கூடாது, ஸ்ட்ரைக்கர் விழக் கூடாது. முதல் முயற்சி மட்டுமே ரேட்டிங்கில் சேரும்.
puzzle-lessons = பாடங்கள்
puzzle-themes = புதிர் வகை
puzzle-any-theme = எல்லா வகையும்
puzzle-share-ask = கேரம் புதிர் { $number }: உங்களால் தீர்க்க முடியுமா?
puzzle-share-solved = { $date } அன்றைய கேரம் புதிரைத் தீர்த்தேன்.
puzzle-share-text = பகிர வேண்டிய செய்தியும் லிங்கும்
puzzle-unknown = அப்படி ஒரு புதிர் இல்லை
puzzle-unknown-why = லிங்க் முழுமையாக இல்லாமல் இருக்கலாம், அல்லது புதிய Parlour பதிப்பினுடையதாக இருக்கலாம்.
puzzle-more = வேறு புதிர்கள்
