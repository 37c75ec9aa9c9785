## Glossary: progress = முன்னேற்றம்; provisional = தற்காலிகம்; unrated = ரேட்டிங் இல்லை

## Who is learning

learner-who = யார் கற்கிறார்?
learner-is = கற்பவர்: { $name }
learner-no-name = பெயர் இல்லை
learner-page = என் முன்னேற்றம்
learner-carry-title = முன்னேற்றத்தை வைக்கவா?
learner-carry-why = சில பாடங்களோ புதிர்களோ பெயர் இல்லாமல் செய்யப்பட்டன. அவற்றைச் செய்தவர் { $name } தானா?
learner-unsaved = உங்கள் முன்னேற்றம் சேமிக்கப்படவில்லை. { $cause }
refused-many-attempts = ஒரு பெயரில் பாடங்கள், புதிர்களின் { $most } முயற்சிகள் வரையே இருக்கும். தொடர ஒரு வீரரைச் சேருங்கள்.
backup-new-attempts = பாடங்கள், புதிர்களில் புதிய முயற்சிகள்: { $count }

## Ratings

rating-verdict =
    { $why ->
        [rated] ரேட்டிங்கில் சேரும்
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
rating-get-why = பெயரோடு ஆடினால் ரேட்டிங் கிடைக்கும். ஆட்டம் முன்னேறினால் அதுவும் உயரும்.
rating-games = ஆட்டங்கள்
rating-puzzles = புதிர்கள்
rating-provisional = தற்காலிகம்
rating-none = இன்னும் இல்லை
rating-games-how = ரேட்டிங் பெற, யோசனையோ வாபஸோ இல்லாமல் ஒருவருக்கு ஒருவர் ஆடுங்கள்.
rating-puzzles-how = ரேட்டிங் பெற ஒரு புதிரை முயலுங்கள்.
rating-story = { $first } முதல் { $now } வரை. முடிவுகள்: { $count }.

## A player's page

player-pots = ஒரு ஷாட்டுக்குக் காய்கள்
player-queens = ராணி
player-fouls = ஃபவுல்
player-slams = ஸ்லாம்
player-strokes = ஷாட்கள்: { $count }
player-counting = ஆட்டங்கள் எண்ணப்படுகின்றன… மீதி { $count }.
player-opponent = எதிராளி
player-won = வெற்றி
player-lost = தோல்வி
player-drawn = சமம்: { $count }
player-practise = அடுத்த பயிற்சி
player-lesson = பாடம்
player-lessons = பாடங்கள்: { $done } / { $count }
player-carry = என் முன்னேற்றத்தை வை
player-remove-progress = இவரது ரேட்டிங், பாடங்கள், புதிர்களும் அழியும்.
