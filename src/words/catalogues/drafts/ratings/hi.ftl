## Glossary: progress = प्रगति; provisional = अभी पक्की नहीं; unrated = बिना रेटिंग

## Who is learning

learner-who = कौन सीख रहा है?
learner-is = सीख रहे हैं: { $name }
learner-no-name = बिना नाम
learner-page = मेरी प्रगति
learner-carry-title = अपनी प्रगति रखें?
learner-carry-why = कुछ सबक या पहेलियाँ बिना नाम के की गई थीं। क्या वे { $name } की हैं?
learner-unsaved = आपकी प्रगति सेव नहीं हुई। { $cause }
refused-many-attempts = एक नाम पर सबक और पहेलियों की ज़्यादा से ज़्यादा { $most } कोशिशें रहती हैं। आगे बढ़ने के लिए खिलाड़ी जोड़ें।
backup-new-attempts = सबक और पहेलियों की नई कोशिशें: { $count }

## Ratings

rating-verdict =
    { $why ->
        [rated] रेटिंग में गिना गया
        [unplayed] बिना रेटिंग: पूरा नहीं खेला
        [not-singles] बिना रेटिंग: दो से ज़्यादा खिलाड़ी
        [position] बिना रेटिंग: पहले से सजा बोर्ड
        [handicap] बिना रेटिंग: छूट
        [hints] बिना रेटिंग: सुझाव
        [undo] बिना रेटिंग: शॉट वापस
        [seats] बिना रेटिंग: खिलाड़ी बदला
        [guides] बिना रेटिंग: निशाना गाइड बराबर नहीं
       *[no-name] बिना रेटिंग: नाम नहीं
    }
rating-get = रेटिंग पाएँ
rating-get-why = नाम रखकर खेलें, तो आपको रेटिंग मिलेगी जो खेल सुधरने के साथ बढ़ेगी।
rating-games = गेम
rating-puzzles = पहेलियाँ
rating-provisional = अभी पक्की नहीं
rating-none = अभी रेटिंग नहीं
rating-games-how = रेटिंग पाने के लिए एक के सामने एक खेलें, बिना सुझाव लिए और बिना शॉट वापस लिए।
rating-puzzles-how = रेटिंग पाने के लिए एक पहेली आज़माएँ।
rating-story = { $first } से { $now } तक। नतीजे: { $count }।

## A player's page

player-pots = हर शॉट में गोटियाँ
player-queens = रानी
player-fouls = फ़ाउल
player-slams = स्लैम
player-strokes = शॉट: { $count }
player-counting = गेम गिने जा रहे हैं… { $count } बाकी।
player-opponent = विरोधी
player-won = जीत
player-lost = हार
player-drawn = ड्रॉ: { $count }
player-practise = अब इसका अभ्यास करें
player-lesson = सबक
player-lessons = सबक: { $count } में से { $done }
player-carry = मेरी प्रगति रखें
player-remove-progress = इनकी रेटिंग, सबक और पहेलियाँ भी।
