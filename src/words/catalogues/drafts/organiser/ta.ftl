## Running a tournament
##
## round robin = ரவுண்ட் ராபின்; singles = ஒற்றையர்; doubles = இரட்டையர்; bracket = வரைபடம்; resting = ஓய்வு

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
