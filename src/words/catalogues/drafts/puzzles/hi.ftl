## Glossary: puzzle = पहेली; rating = रेटिंग; lesson = सबक

## Puzzles' themes

theme-straight = सीधा शॉट
theme-cut = कट
theme-long = लंबा शॉट
theme-rebound = रिबाउंड
theme-double = डबल
theme-glance = ग्लांस
theme-cannon = कैनन
theme-back-coin = पीछे की गोटी
theme-two = एक साथ दो
theme-queen = रानी और कवर
theme-finish = फ़िनिश

## Puzzles

puzzle-title = पहेली { $number }
puzzle-daily = आज की पहेली
puzzle-goal-pot = निशान वाली सफ़ेद गोटी डालें।
puzzle-goal-two = एक शॉट में दो सफ़ेद डालें।
puzzle-goal-queen = रानी डालें और उसे कवर करें।
puzzle-goal-cover = अब सफ़ेद से रानी कवर करें।
puzzle-goal-finish =
    { $count ->
        [1] अब बोर्ड जीतें।
       *[other] { $count } शॉट में बोर्ड जीतें।
    }
puzzle-solved = हल हो गई!
puzzle-only-one = एक ही सफ़ेद अंदर गई।
puzzle-showing = एक तरीका यह है।
puzzle-answer = हल
puzzle-next = अगली
puzzle-again = फिर से
puzzle-share = शेयर
puzzle-new-day = आज की
puzzle-answer-ask = हल देखना है?
puzzle-answer-cost = रेटिंग में इसे चूक माना जाएगा।
puzzle-streak = लगातार दिन: { $count }।
puzzle-rating = आपकी रेटिंग: { $rating }
puzzle-rating-provisional = आपकी रेटिंग, अभी पक्की नहीं: { $rating }
puzzle-grade = कठिनाई: { $grade }। यह कंप्यूटर के नकली खिलाड़ियों से आँकी गई है, लोगों से नहीं।
puzzle-rules = कोई भी तरीका चलेगा, पर बैक शॉट न हो और स्ट्राइकर अंदर न जाए। रेटिंग में पहली कोशिश ही गिनी जाती है।
puzzle-lessons = सबक
puzzle-themes = पहेली की किस्म
puzzle-any-theme = सभी किस्में
puzzle-share-ask = क्या आप कैरम की पहेली { $number } हल कर सकते हैं?
puzzle-share-solved = मैंने { $date } की कैरम पहेली हल कर ली।
puzzle-share-text = शेयर करने का संदेश और लिंक
puzzle-unknown = ऐसी कोई पहेली नहीं
puzzle-unknown-why = लिंक अधूरा हो सकता है, या नए Parlour का।
puzzle-more = दूसरी पहेलियाँ
