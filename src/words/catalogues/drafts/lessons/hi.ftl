## lesson = सबक; drill = अभ्यास; a miss = चूक; mark = निशान; ring = छल्ला; strip = पट्टी

## The lessons' titles

lesson-straight = सीधा शॉट
lesson-cut = कट
lesson-placing = स्ट्राइकर की जगह
lesson-power = ज़ोर
lesson-rebound = रिबाउंड
lesson-double = डबल
lesson-glance = ग्लांस
lesson-cannon = कैनन
lesson-back-coin = पीछे की गोटी
lesson-queen = रानी और कवर
lesson-break = ब्रेक
lesson-safety = कोई मौका न छोड़ें

## A set position: a lesson, a puzzle or a drill

marks-coin =
    { $colour ->
        [white] एक सफ़ेद गोटी पर निशान है।
        [black] एक काली गोटी पर निशान है।
       *[queen] रानी पर निशान है।
    } { $place }
marks-pocket =
    { $pocket ->
        [near-left] पास की बाईं पॉकेट पर निशान है।
        [near-right] पास की दाईं पॉकेट पर निशान है।
        [far-right] दूर की दाईं पॉकेट पर निशान है।
       *[far-left] दूर की बाईं पॉकेट पर निशान है।
    }
marks-place = स्ट्राइकर की जगह पर निशान है। { $place }
marks-circle = बीच के बड़े गोले पर निशान है।
marks-strip = सामने वाली बेस लाइन के पीछे की पट्टी पर निशान है।

## What each lesson teaches. Each has two short lines on a phone.

lesson-straight-text = स्ट्राइकर, गोटी और पॉकेट एक सीध में रखें। गोटी के बीच में मारें।
lesson-cut-text = गोटी के उस किनारे पर मारें जो पॉकेट से दूर है।
lesson-placing-text = बीच से यह गोटी नहीं जाएगी। स्ट्राइकर को आसान जगह पर खिसकाएँ।
lesson-power-text = धीरे मारें: गोटी अंदर जाए, और स्ट्राइकर फ़्रेम से पहले रुक जाए।
lesson-rebound-text = स्ट्राइकर को पहले फ़्रेम से टकराएँ, फिर गोटी से।
lesson-double-text = गोटी को ज़ोर से फ़्रेम पर मारें, ताकि वह टकराकर पॉकेट में जाए।
lesson-glance-text = दूसरी गोटी को हल्का छुएँ, ताकि स्ट्राइकर निशान वाली गोटी की ओर मुड़े।
lesson-cannon-text = दूसरी गोटी को निशान वाली गोटी से टकराएँ।
lesson-back-coin-text = अपनी लाइन के पीछे की गोटी को पीछे की ओर मारें। “घरेलू” नियमों में यह फ़ाउल है।
lesson-queen-text = रानी डालें। फिर अगले ही शॉट में सफ़ेद से उसे कवर करें।
lesson-break-text = ज़ोर से मारें। { $count } सफ़ेद गोटियाँ बड़े गोले से बाहर करें।
lesson-safety-text = आसान शॉट नहीं है? विरोधी की आसान गोटी उनकी लाइन के पीछे, पट्टी में भेजें।
lesson-back-coin-note = जहाँ बैक शॉट फ़ाउल है, वहाँ रिबाउंड खेलें। घर के नियम में लाइन के पीछे सीधी मार भी मना हो सकती है।
lesson-queen-note = गेम में रानी से पहले अपनी एक गोटी डालें।
lesson-safety-note = जो गोटी विरोधी की लाइन के पीछे और पॉकेट से दूर हो, वह उनके लिए मुश्किल होती है।

## How a stroke in a lesson went

lesson-passed = बहुत बढ़िया!
lesson-passed-less = बहुत बढ़िया! अब कम गाइड के साथ।
lesson-learnt = आपने यह शॉट सीख लिया!
lesson-course-done = आपने सारे सबक पूरे कर लिए!
lesson-cover-now = रानी अंदर गई। अब सफ़ेद से कवर करें।
lesson-uncovered = कवर नहीं हुआ, रानी लौटती है।
lesson-queen-first = पहले रानी, फिर सफ़ेद।
lesson-good-pot = अच्छा शॉट!
lesson-pocket = अब निशान वाली पॉकेट में डालें।
lesson-from-ring = स्ट्राइकर को छल्ले पर रखकर मारें।
lesson-way =
    { $way ->
        [straight] गोटी के बीच में मारें।
        [cut] गोटी के किनारे पर मारें।
        [gentle] और धीरे मारें, ताकि स्ट्राइकर फ़्रेम से पहले रुके।
        [backwards] पीछे की ओर, सीधे गोटी पर मारें।
        [rebound] स्ट्राइकर पहले फ़्रेम से टकराना चाहिए।
        [double] गोटी एक बार फ़्रेम से टकरानी चाहिए।
        [glance] स्ट्राइकर पहले दूसरी गोटी को छूना चाहिए।
        [cannon] इसे दूसरी गोटी से टकराकर डालें।
       *[direct] सीधे गोटी पर मारें।
    }
lesson-foul = “घरेलू” नियमों में बैक शॉट फ़ाउल है। आगे की ओर मारें।
lesson-striker-in = स्ट्राइकर अंदर चला गया।
lesson-not-hidden = काली गोटी पट्टी में नहीं रुकी।
lesson-scattered = गोले से बाहर सफ़ेद: { $wanted } में से { $count }।

## A lesson's buttons

lesson-show = दिखाएँ
lesson-help = मदद करें
lesson-skip = आगे बढ़ें
lesson-next = अगला
lesson-next-lesson = अगला सबक
lesson-all = सारे सबक
lesson-step-of = { $count } में से पोज़िशन { $step }।
lesson-steps-passed = पूरी हुईं: { $count } में से { $passed }।
lesson-unknown = ऐसा कोई सबक नहीं है

## The drills

drill-slam = स्लैम चुनौती
drill-clearance = बोर्ड साफ़ करें
drill-slam-text = ब्रेक करें, और एक बारी में ज़्यादा से ज़्यादा सफ़ेद डालें। रानी भी गिनी जाएगी।
drill-clearance-text = कम से कम चूक में हर रंग की सारी गोटियाँ डालें।
drill-clearance-note = जिस शॉट में कुछ अंदर न जाए, या स्ट्राइकर चला जाए, वह चूक है। रानी को कवर चाहिए।
drill-potted = अंदर: { $count }
drill-misses = चूक: { $count }
drill-best = सबसे अच्छा: { $count }
drill-missed = चूक गए। खेलते रहें।
drill-play-on = खेलते रहें।
drill-cover = अब रानी कवर करें।
drill-slam-over = बारी खत्म। अंदर: { $count }।
drill-slam-full = स्लैम: सभी नौ और रानी!
drill-cleared = बोर्ड साफ़ हो गया। चूक: { $count }।
drill-new-best = आपका अब तक का सबसे अच्छा!
drill-again = फिर शुरू करें
drill-again-why = यह कोशिश गिनी नहीं जाएगी।
drill-unsaved = यह ब्राउज़र अभ्यास सेव नहीं कर रहा। रीलोड करने पर यह फिर से शुरू होगा।

## The academy's front page

learn-title = कैरम सीखें
learn-lesson-number = सबक { $number }
learn-lessons = सबक
learn-daily = आज की पहेली
learn-puzzles = पहेलियाँ
learn-days = { $count } दिन
learn-streak = लगातार दिन: { $count }
learn-today-solved = आज की हल हो गई।
learn-rating = पहेली रेटिंग: { $rating }
learn-rating-provisional = पहेली रेटिंग, अभी पक्की नहीं: { $rating }
learn-take-lessons = सबक शुरू करें
