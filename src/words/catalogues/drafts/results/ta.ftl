## Glossary: row = வரிசை; column = நெடுவரிசை; heading = தலைப்பு; standings = புள்ளிப் பட்டியல்; score = ஸ்கோர்; bye = பை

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
results-no-header = வீரர், ஸ்கோர் நெடுவரிசைகளைக் காணவில்லை. இந்த வரிசையை மேலே சேருங்கள்: { $header }
results-unclear = எந்த ஸ்கோர் யாருடையது என்று இந்தத் தலைப்புகளில் தெரியவில்லை. இவற்றை ஒவ்வொரு முறை மட்டும் எழுதுங்கள்: { $header }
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

## The page that reads such a file

import-title = விரிதாளிலிருந்து
import-choose = கோப்பைத் திற
import-paste = அல்லது இங்கே ஒட்டுங்கள்
import-carry-on = போட்டியாகத் தொடர்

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
