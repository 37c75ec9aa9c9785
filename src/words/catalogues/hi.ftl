### Parlour in Hindi: everyday spoken Hindustani, in Devanagari.
### Model-translated and not checked by a native speaker. docs/translating.md says how to correct it.

## Glossary
##
## coin = गोटी; white, black = सफ़ेद, काली
## queen = रानी
## striker = स्ट्राइकर
## pocket = पॉकेट; to pocket = डालना; go in = अंदर जाना
## come back = लौटना
## stroke = शॉट; to strike = मारना; power = ज़ोर
## aim = निशाना; aim guide = निशाना गाइड
## turn = बारी; round = राउंड; a try = मौका
## cover = कवर
## due = ड्यू; owed = बाकी
## foul = फ़ाउल; back shot = बैक शॉट; direct hit = सीधी मार
## break = ब्रेक; flower = फूल
## board = बोर्ड; game = गेम; match = मैच; rematch = नया मुकाबला
## frame = फ़्रेम; base line = बेस लाइन; circle = गोला
## points = पॉइंट; level = बराबर; a draw = ड्रॉ
## player = खिलाड़ी; partner = साथी; side = टीम; the other side = विरोधी
## seat = सीट; table = टेबल; guest = मेहमान; owner = मालिक
## hint = सुझाव; handicap, head start = छूट
## ruling = फ़ैसला; move = चाल; position = पोज़िशन
## Undo = वापस लें; Back = पीछे
## Quit = छोड़ें; Concede = हार मानें; claim the win = जीत लेना
## replay a board = दोबारा खेलना; Watch again = फिर देखें; Review = रिव्यू
## Back up = बैकअप लें; Restore = रीस्टोर करें; record = रिकॉर्ड
## Delete = मिटाएँ; Remove, Discard = हटाएँ
## away = ऑफ़लाइन; offline play = बिना इंटरनेट
## rejoin link = वापसी लिंक; play money = नकली पैसे
## Quick = झटपट; Family = घरेलू
## Learner = नौसिखिया; Beginner = शौकिया; Master = उस्ताद
## lesson = सबक; drill = अभ्यास; a miss = चूक; mark = निशान; ring = छल्ला; strip = पट्टी
## puzzle = पहेली; rating = रेटिंग; lesson = सबक
## progress = प्रगति; provisional = अभी पक्की नहीं; unrated = बिना रेटिंग
## row = पंक्ति; column = कॉलम; heading = हेडिंग; standings = अंक तालिका; score = स्कोर; bye = बाई
## tournament = टूर्नामेंट; organiser = आयोजक; to pair = मुकाबले तय करना; bye = बाई; forfeit = बिना खेले हार
## final = फ़ाइनल; knockout = नॉकआउट; Swiss = स्विस; withdraw = नाम वापस लेना
## round robin = राउंड रॉबिन; singles = सिंगल्स; doubles = डबल्स; bracket = चार्ट; resting = आराम
##
## The reader is आप. A name takes ने, को or की, or else हैं, so that no verb shows its gender.
## A list of pieces ends in रानी or a गोटी, so its verb is feminine. Only ज़, फ़, ड़ and ढ़ take a dot.

## The language

language-name = हिन्दी
language-direction = ltr

## The shell

commentary = कमेंट्री
back = पीछे
cancel = रद्द करें
close = बंद करें
done = हो गया
save = सेव करें
delete = मिटाएँ
dismiss = ठीक है
try-again = फिर कोशिश करें
yes = हाँ
no = नहीं
on = चालू
off = बंद
more = और
carrom = कैरम
craps = क्रैप्स
you = आप
list-and = { $others } और { $last }
list-or = { $others } या { $last }

## Choosing a language

language-title = भाषा
language-button = भाषा: { $name }
language-caution = ये अनुवाद एक AI मॉडल ने किए हैं। इन्हें किसी ऐसे इंसान ने नहीं जाँचा जिसकी यह अपनी भाषा हो।
language-unfetched = Parlour लोड नहीं हो सका। नेटवर्क देखें और फिर लोड करें।
language-failed = { $name } भाषा लोड नहीं हो सकी।

## The bar on top of a page

shell-rooms = कमरे
shell-lab = लैब
shell-sound-on = आवाज़ चालू करें
shell-sound-off = आवाज़ बंद करें

## Waiting, and things that went wrong

shell-waiting = एक पल…
shell-loading = लोड हो रहा है…
shell-stuck = यह पेज अभी नहीं खुल सकता।
shell-list-failed = यह लिस्ट लोड नहीं हो सकी।
shell-slow = Parlour या नेटवर्क धीमा है। अभी लोड हो रहा है…
shell-unfetched = Parlour का यह हिस्सा लोड नहीं हो सका।
shell-bug = Parlour में कोई गड़बड़ है। आपके गेम सेव हैं। ({ $cause })
shell-reload = फिर लोड करें
shell-reconnecting = फिर से जुड़ रहा है…
shell-still-trying = कोशिश जारी है…
shell-move-waiting = आपकी चाल अभी रुकी हुई है।
shell-no-room = ऐसा कोई कमरा नहीं
shell-no-room-why = इस पते पर कुछ नहीं है। लिंक जाँचें।
shell-go-home = होम पर जाएँ

## Links

shell-copy = कॉपी
shell-copied = लिंक कॉपी हो गया।
shell-copy-by-hand = लिंक चुना हुआ है: इसे कॉपी करें।
shell-owner-pointer = क्या Parlour आपने चलाया है? अब यह शेयर हो चुका है, इसलिए यहाँ आप मेहमान हैं। Parlour ने मालिक का जो लिंक दिखाया था, उसे खोलें।

## Opening a link that gives this device the players of another

shell-join-failed = लिंक नहीं खुला
shell-join-games = कुछ गेम
shell-bring-title = अपने खिलाड़ी साथ लाएँ?
shell-bring-why = इस डिवाइस पर पहले से { $own } हैं। ये अपने पैसों और सीटों के साथ लिंक के खिलाड़ियों में शामिल हो सकते हैं। कुछ नहीं खोएगा।
shell-bring = साथ लाएँ
shell-switch-title = लिंक के खिलाड़ियों पर जाएँ?
shell-switch-why = यह मालिक का ब्राउज़र है, जिसमें { $own } हैं। बदलने पर ये उसी कंप्यूटर पर रहेंगे जिस पर Parlour चलता है। मालिक के लिंक से ये फिर मिल जाएँगे।
shell-switch = बदलें

## Home

home-welcome = आइए, बैठिए, खेलिए।
home-play = खेलें
home-carrom-shared = घरवालों से, कंप्यूटर से, या लिंक पर दोस्तों से।
home-carrom-here = घरवालों के साथ, या कंप्यूटर से।
home-craps = हर दाँव, नकली पैसे, और हार-जीत का सही गणित।
home-in-english = अंग्रेज़ी में
home-tournaments = टूर्नामेंट
home-lab = दाँव लगाने की कोई तरकीब सुनी है? { $link } (अंग्रेज़ी में) ठीक-ठीक बताती है कि उससे क्या होता है।
home-lab-link = लैब

## Home: unfinished games

home-continue = जारी रखें
home-none-saved = हर चाल सेव होती है। अधूरा गेम आपको यहीं मिलेगा।
home-none-here = अधूरा गेम आपको यहीं मिलेगा। प्राइवेट विंडो उसे याद नहीं रखती।
home-show-more = और दिखाएँ
home-discard = हटाएँ
home-discard-title = यह गेम हटाएँ?
home-discard-which = { $game }: { $players }।
home-discard-ends = गेम बिना नतीजे के खत्म होगा। फिर इसे बदला नहीं जा सकेगा।
home-discard-seat = आपकी सीट छूट जाएगी। दोस्त उस पर किसी और को बैठा सकते हैं, या जीत ले सकते हैं।
home-discard-list = गेम आपकी लिस्ट से हट जाएगा। दोस्तों के पास रहेगा।
home-discard-craps = आपके खिलाड़ी अपने पैसे लेकर उठ जाएँगे। जिसका दाँव हट नहीं सकता, उसे वहीं रुकना होगा।
home-bet-stays = एक दाँव हट नहीं सकता, इसलिए टेबल भी रहेगी। उसे खोलें और पासे फेंककर पूरा करें।

## Home: players

home-players = खिलाड़ी
home-no-players = नाम से आपके नतीजे और नकली पैसे सेव रहते हैं। खेलने के लिए नाम ज़रूरी नहीं।
home-add-player = खिलाड़ी जोड़ें
home-my-phone = अपने फ़ोन पर खेलें
home-backup = बैकअप या रीस्टोर
home-name = नाम

## Lists of games

home-finished = खत्म हुए गेम
home-earlier = पुराने गेम
home-pair = { $first } · { $second }
home-two = दो खिलाड़ी
home-three = तीन खिलाड़ी
home-four = चार खिलाड़ी
home-versus = { $first } बनाम { $second }
home-versus-3 = { $first } बनाम { $second } बनाम { $third }
home-just-now = अभी-अभी

## How a finished game went for one player

home-won = जीत { $score }
home-lost = हार { $score }
home-drew = ड्रॉ { $score }
home-won-left = जीत: विरोधी ने गेम छोड़ा
home-lost-away = हार: देर तक ऑफ़लाइन
home-won-conceded = जीत: विरोधी ने हार मानी
home-lost-conceded = हार: खुद मानी
home-unfinished = अधूरा छोड़ा
home-left-won = बीच में छोड़ा · जीत
home-left-lost = बीच में छोड़ा · हार
home-left-level = बीच में छोड़ा · कोई नहीं जीता
home-played-part = { $result } · कुछ हिस्सा खेला
home-with-hints = सुझाव लेकर
home-with-undo = शॉट वापस लेकर
home-with-handicap = छूट लेकर

## How a game went when both sides played on this device

home-drawn = ड्रॉ { $score }
home-winner =
    { $count ->
       *[other] { $names } की जीत { $score }
    }
home-winner-conceded =
    { $count ->
       *[other] { $names } की जीत: विरोधी ने हार मानी
    }

## A player's page

players-rename = नाम बदलें
players-remove = हटाएँ
players-remove-title = { $name } को हटाएँ?
players-remove-why = इनके { $money } और इनके सारे नतीजे हमेशा के लिए मिट जाएँगे।
players-play-craps = क्रैप्स खेलें
players-level = कुल { $given } नकली पैसे मिले, यानी हिसाब बराबर।
players-ahead = कुल { $given } नकली पैसे मिले, यानी { $amount } का फ़ायदा।
players-behind = कुल { $given } नकली पैसे मिले, यानी { $amount } का घाटा।
players-missing = ऐसा कोई खिलाड़ी नहीं
players-missing-why = शायद उन्हें हटा दिया गया है।
players-no-games = अभी कोई गेम पूरा नहीं हुआ। जब { $link }, तो “{ more }” में जाकर किसी सीट के लिए यह नाम चुनें।
players-start-link = गेम शुरू करें

## Installing, and playing offline

site-steps-phone = Parlour इंस्टॉल करने के लिए Share दबाएँ, फिर Add to Home Screen।
site-steps-mac = Parlour इंस्टॉल करने के लिए File चुनें, फिर Add to Dock।
site-back-up-first = अपने गेम साथ ले जाने के लिए पहले बैकअप लें।
site-offer = Parlour को इस डिवाइस पर रखें?
site-install = इंस्टॉल करें
site-fetching = बिना इंटरनेट खेलने की तैयारी हो रही है…
site-ready = बिना इंटरनेट खेलने के लिए तैयार।
site-stalled = अभी बिना इंटरनेट खेलने के लिए तैयार नहीं। Parlour फिर कोशिश करेगा।
site-insecure = बिना इंटरनेट खेलने या इंस्टॉल करने के लिए Parlour को https वाले पते पर खोलें।
site-unsupported = ब्राउज़र की यह विंडो Parlour को बिना इंटरनेट खेलने के लिए नहीं रख सकती।

## Home: warnings that games could be lost

home-unsaved = Parlour यहाँ सेव नहीं कर सकता: ब्राउज़र भरा है, या रोक रहा है। खेल सकते हैं, पर यह पेज बंद करते ही आपके गेम मिट जाएँगे।
home-private = यह प्राइवेट विंडो लगती है। इसके बंद होते ही आपके गेम मिट जाएँगे।
home-safari = Parlour इंस्टॉल न हो और हफ़्ते भर खोला न जाए, तो Safari आपके गेम मिटा देता है। { $steps } ऐप शुरू में खाली होगा, इसलिए यहाँ बैकअप लें और वहाँ रीस्टोर करें।
home-ok = ठीक है

## Back up and restore

backup-title = बैकअप और रीस्टोर
backup-keep = एक कॉपी रखें
backup-keep-why = आपके सारे खिलाड़ी, उनके पैसे, गेम, सबक और पहेलियाँ, और आपके टूर्नामेंट, एक ही फ़ाइल में।
backup-make = बैकअप लें
backup-writing = फ़ाइल बन रही है…
backup-saved = अपने डाउनलोड में { $file } देखें।
backup-last = पिछला बैकअप: { $when }
backup-bring = कॉपी यहाँ लाएँ
backup-bring-why = दूसरे फ़ोन से, या दूसरे Parlour से। जो यहाँ है, वह बना रहेगा।
backup-restore = रीस्टोर करें
backup-checking = हर गेम की जाँच हो रही है…
backup-restored = रीस्टोर हो गया।
backup-unchanged = कुछ नहीं बदला।
backup-play = चलिए, खेलें

## What a restore will do, or has done

backup-ask = यह बैकअप रीस्टोर करें?
backup-made = कब बना: { $when }
backup-new-player = नया खिलाड़ी: { $name }
backup-renamed = (यहाँ एक और खिलाड़ी का नाम { $name } है)
backup-updated-player = अपडेट: { $name }
backup-new-games = नए गेम: { $count }
backup-updated-games = अपडेट हुए गेम: { $count }
backup-replaced = बैकअप वाले से बदले: { $count }
backup-kept = जैसे यहाँ थे, वैसे रखे: { $count }
backup-newer = यहाँ का कुछ खेल बैकअप से नया है। वह वैसा ही रहेगा।
backup-all-here = इस बैकअप का सब कुछ यहाँ पहले से है।
backup-conflict = दोनों कॉपियों में आगे खेला गया है। एक ही रख सकते हैं।
backup-here = यहाँ
backup-there = बैकअप में
backup-moves =
    { $count ->
        [1] { $count } चाल
       *[other] { $count } चालें
    }
backup-use-theirs = बैकअप वाली लें
backup-keep-ours = यहाँ वाली रखें

## Carrom's menu

menu-learn = कैरम सीखें
menu-how-to-play = कैसे खेलें
menu-practice = प्रैक्टिस बोर्ड
menu-open-record = रिकॉर्ड खोलें
menu-play = खेलें
menu-continue = जारी रखें
menu-new-game = नया गेम
menu-who = कौन खेलेगा?
menu-computer = कंप्यूटर
menu-together = साथ में
menu-by-link = लिंक से
menu-level = कंप्यूटर का लेवल
menu-send-link = शुरू करें, फिर दोस्त को लिंक भेजें।
menu-versus = { $first } बनाम { $second }
menu-versus-three = { $first } बनाम { $second } बनाम { $third }
menu-a-friend = दोस्त
menu-friend = दोस्त { $number }
menu-head-start = छूट
menu-nobody = कोई नहीं
menu-head-start-for = छूट: { $names }
menu-which = कौन-सा गेम?
menu-our-rules = हमारे नियम

## The line above Play

menu-about-quick = थोड़ी-थोड़ी गोटियाँ। शुरुआत के लिए अच्छा।
menu-about-family = एक बोर्ड, जैसे घर पर खेलते हैं।
menu-about-tournament = 25 पॉइंट तक, ICF के नियम, बिना सुझाव।
menu-about-freestyle = कोई भी गोटी डालें। सबसे ज़्यादा पॉइंट पर जीत।
menu-about-disc-pool = रानी नहीं। अपनी सारी गोटियाँ पहले डालें।
menu-about-house = { $game } के लिए आपके अपने नियम।
menu-see-all = सब देखें
menu-see-them = देखें
menu-see-changes = देखें क्या बदला है
menu-change-count = बदलाव: { $count }

## Lists of changed settings

menu-setting = { $label }: { $value }
menu-setting-of = { $label }: { $value } ({ $name })
menu-seats-mixed = सीटें: मिली-जुली
menu-changes = क्या बदला है
menu-changes-lead = “{ menu-reset }” से ये बदलाव हट जाएँगे। नाम और सेव किए नियम रहेंगे।
menu-reset = रीसेट
menu-keep = रहने दें
menu-conflict = ये साथ नहीं चल सकते
menu-change-too = यह भी बदलें
menu-these-stay = ये नहीं बदलेंगे:

## More: seats

menu-tab-seats = सीटें
menu-tab-help = मदद
menu-tab-rules = नियम
menu-players = खिलाड़ी
menu-two = दो
menu-three = तीन
menu-four = चार, जोड़ी में
menu-two-line = दोनों आमने-सामने बैठते हैं।
menu-four-line = साथी आमने-सामने बैठते हैं।
menu-seat = सीट { $number }
menu-on-device = इस डिवाइस पर
menu-the-computer = कंप्यूटर
menu-elsewhere = कहीं और
menu-friend-by-link = दोस्त, लिंक से
menu-new-player = नया खिलाड़ी
menu-new-player-option = { menu-new-player }…
menu-breaker = ब्रेक किसका
menu-breaker-first = पहला शॉट उनका।
menu-breaker-white = सफ़ेद गोटियाँ और पहली बारी उनकी।
menu-toss = टॉस से

## More: help

menu-guide = निशाना गाइड
menu-guide-long = लंबी
menu-guide-off-line = सिर्फ़ स्ट्राइकर का रास्ता दिखता है।
menu-guide-on-line = दिखाती है कि गोटी कहाँ जाएगी।
menu-coins = गोटियाँ
menu-team-coins = टीम की गोटियाँ
menu-coins-all = सारी
menu-coins-some = { $total } में से { $count }

## More: rules

menu-game = गेम
menu-boards = बोर्ड
menu-points = जीत के पॉइंट
menu-points-most = सबसे ज़्यादा
menu-points-freestyle = काली के 10, सफ़ेद के 20 और रानी के 50।
menu-points-idle = इससे 4 या 8 बोर्ड के गेम में फ़र्क पड़ता है।
menu-no-limit = कोई नहीं
menu-minutes = { $count } मिनट
menu-cover = रानी का कवर
menu-cover-any = कोई भी पॉकेट
menu-cover-same = वही पॉकेट
menu-cover-other = दूसरी पॉकेट
menu-cover-any-line = रानी के बाद वाली गोटी किसी भी पॉकेट में जा सकती है।

## Saved rules

menu-saved = सेव किए नियम
menu-save-hint = कोई नियम बदलें, फिर नियमों को नाम देकर सेव कर सकते हैं।
menu-unsaved = बदले हैं, पर अभी सेव नहीं हुए।
menu-save-rules = ये नियम सेव करें
menu-save-changes = बदलाव सेव करें
menu-rename = { $name } का नाम बदलें
menu-rename-title = इन नियमों का नाम बदलें
menu-delete = { $name } मिटाएँ
menu-delete-title = { $name } मिटाएँ?
menu-delete-warning = ये फिर नहीं मिलेंगे। जो गेम शुरू हो चुके हैं, उनके नियम वही रहेंगे।
menu-name = नियमों का नाम
menu-name-limits = { $letters } अक्षर तक। यह ब्राउज़र नियमों के { $sets } सेट रखता है।
menu-name-replaces = ये सेव किए नियमों की जगह ले लेंगे। दोनों रखने हों, तो नया नाम लिखें।
menu-name-of-game = यह तो एक गेम का नाम है। दूसरा चुनें।
menu-name-taken = इस नाम से आपके दूसरे नियम सेव हैं। उनकी जगह इन्हें रखें, या इनका नाम बदलें।
menu-replace = उनकी जगह रखें
menu-too-many = नियमों के { $limit } सेट ही रख सकते हैं। एक मिटाएँ, या किसी पुराने सेट के नाम से सेव करें।

## How to play

how-title = कैरम कैसे खेलें
how-colour = अपने रंग की गोटियाँ डालें
how-colour-text = एक तरफ़ की गोटियाँ सफ़ेद होती हैं, दूसरी की काली। ब्रेक सफ़ेद का होता है। जो पहले अपनी सारी गोटियाँ डाल दे, बोर्ड उसका। हर रंग की नौ होती हैं, “झटपट” में कम। चार लोग दो टीमों में खेलते हैं, और साथी आमने-सामने बैठते हैं।
how-colour-picture = शुरू में सजा गोटियों का फूल, जिस पर स्ट्राइकर का निशाना है।
how-place = स्ट्राइकर रखें
how-place-text = इसे अपनी दोनों बेस लाइनों के बीच कहीं भी खिसकाएँ, या लाल गोले के ठीक ऊपर रखें। इसे गोटी पर रखना मना है: वहाँ यह लाल हो जाता है।
how-place-picture = एक स्ट्राइकर लाइन पर है, एक बेस के गोले पर। गोटी पर रखे स्ट्राइकर पर क्रॉस का निशान है।
how-aim = निशाना लगाएँ और मारें
how-aim-text = तीन लाइनें स्ट्राइकर का रास्ता दिखाती हैं, और गाइड दिखाती है कि गोटी कहाँ जाएगी। अपनी गोटी अंदर गई, तो फिर मारें। नहीं तो अगले की बारी।
how-aim-picture = निशाने की लाइनें एक सफ़ेद गोटी तक जाती हैं, और वहाँ से एक तीर पॉकेट तक।
how-cover = रानी कवर करें
how-cover-text = अपनी एक गोटी डालने के बाद आप लाल रानी डाल सकते हैं। रानी के ठीक बाद अपनी एक गोटी डालें, नहीं तो वह बोर्ड पर लौट आएगी। आपकी आखिरी गोटी जाने से पहले किसी न किसी का रानी कवर करना ज़रूरी है। “झटपट” में रानी आपकी अगली गोटी का इंतज़ार करती है।
how-cover-picture = रानी एक पॉकेट की सीध में है, और एक सफ़ेद गोटी दूसरी पॉकेट के पास।
how-due = स्ट्राइकर अंदर न जाए
how-due-text = स्ट्राइकर अंदर गया, तो ड्यू लगता है: आपकी एक गोटी बड़े गोले में लौट आती है। “टूर्नामेंट” में विरोधी चुनता है कि उसे कहाँ रखें।
how-due-picture = एक सफ़ेद गोटी लौट रही है। बिंदियाँ बताती हैं कि उसे कहाँ रख सकते हैं।
how-forwards = आगे की तरफ़ मारें
how-forwards-text = “घरेलू” नियमों में अपने फ़्रेम की तरफ़ मारना फ़ाउल है। यह बताने के लिए लाइनें लाल हो जाती हैं। अपनी लाइन के पीछे की गोटी मारनी हो, तो स्ट्राइकर को पहले सामने वाले फ़्रेम से टकराएँ।
how-forwards-picture = निशाने की टूटी हुई लाल लाइनें पीछे, खिलाड़ी के अपने फ़्रेम की तरफ़ जा रही हैं।
how-controls = कंट्रोल
how-mouse = माउस
how-wheel = पहिए से बारीक निशाना लगता है।
how-touch = टच
how-call-off = शॉट रद्द करना हो, तो उंगली वहीं ले जाएँ जहाँ से शुरू किया था।
how-keys = कीबोर्ड
how-careful = आराम मोड
how-careful-on = इसे “{ game-settings }” में चालू करें।
how-back = गेम पर जाएँ
how-play = गेम खेलें
how-practice = प्रैक्टिस बोर्ड आज़माएँ

## The board: its controls

board-name = कैरम बोर्ड
board-slider = स्ट्राइकर की जगह
board-place = स्ट्राइकर रखें
board-flower-anticlockwise = फूल को घड़ी की उलटी दिशा में घुमाएँ
board-flower-clockwise = फूल को घड़ी की दिशा में घुमाएँ
board-nudge-left = निशाना ज़रा बाएँ करें
board-nudge-right = निशाना ज़रा दाएँ करें
board-power = ज़ोर
board-last-stroke = आपका पिछला शॉट
board-strike = मारें
board-line-up = सेट करें
board-skip = आगे बढ़ें
board-suggest = जगह सुझाएँ
board-put = यहाँ रखें
board-add-white = सफ़ेद जोड़ें
board-add-black = काली जोड़ें
board-add-queen = रानी जोड़ें
board-foul-title = फ़ाउल शॉट खेलें?
board-foul-action = फिर भी मारें

## The board: notices

board-blocked = स्ट्राइकर गोटी पर है। उसे खिसकाएँ।
board-held = निशाना लॉक है। खोलने के लिए बोर्ड पर क्लिक करें।
board-due-refused = ड्यू बड़े गोले में रखें, बीच के गोले और हर गोटी से हटकर।

## The board: settings

board-careful = आराम मोड: पहले निशाना, फिर ज़ोर
board-mouse-pulls = माउस से गुलेल की तरह पीछे खींचें
board-always-moving = डिवाइस में मोशन कम हो, तब भी शॉट चलते दिखाएँ

## The board: instructions

board-keys-strike = A और D से स्ट्राइकर रखें, बाएँ-दाएँ तीर से निशाना लगाएँ, ऊपर-नीचे तीर से ज़ोर चुनें, और Enter से मारें। बारीकी के लिए Shift दबाए रखें।
board-keys-due = तीर वाले बटनों से गोटी खिसकाएँ, और Enter से रखें।
board-keys-arrange = N और P से गोटी चुनें, तीर वाले बटनों से खिसकाएँ, और Delete से हटाएँ। बारीकी के लिए Shift दबाए रखें।
board-how-point = स्ट्राइकर को उसकी लाइन पर खिसकाएँ। माउस से निशाना लगाएँ, ज़ोर के लिए बटन दबाए रखें, और मारने के लिए छोड़ दें। Escape से शॉट रद्द होता है।
board-how-pull = स्ट्राइकर को उसकी लाइन पर खिसकाएँ। कहीं से भी पीछे खींचें, और मारने के लिए छोड़ दें। बारीक निशाने के लिए उंगली धीरे चलाएँ।
board-how-careful = स्ट्राइकर रखें, जहाँ निशाना लगाना हो वहाँ बोर्ड दबाएँ, और बटनों से निशाना ठीक करें। फिर ज़ोर चुनें और मारें।
board-how-due = गोटी को किसी बिंदी वाली जगह ले जाकर रखें।
board-how-arrange = गोटियाँ इधर-उधर खिसकाएँ। किसी को हटाना हो, तो पॉकेट में डाल दें।
board-brief-point = निशाना लें, बटन दबाए रखें, छोड़ दें।
board-brief-pull = पीछे खींचें और छोड़ दें।
board-brief-careful = निशाना लें, ज़ोर चुनें, मारें।
board-brief-keys = तीरों से निशाना और ज़ोर चुनें। Enter से मारें।

## The board: when a touch or a key plays no stroke

board-sign-pull = और पीछे खींचें, फिर छोड़ दें।
board-sign-flick = पीछे खींचें, फिर छोड़ दें। बैक शॉट के लिए खींचकर एक पल रुकें।
board-sign-again = उंगली उठाएँ, फिर से खींचें।
board-sign-hold = ज़ोर बढ़ाने के लिए और देर दबाए रखें, फिर छोड़ दें।
board-sign-power = पहले ज़ोर चुनें।
board-sign-slide = स्ट्राइकर को उसकी लाइन पर खिसकाएँ।
board-sign-edge = यह स्क्रीन के किनारे के बहुत पास था। थोड़ा अंदर से शुरू करें।
board-sign-finger = एक ही उंगली लगाएँ।
board-sign-cancelled = शॉट रद्द हुआ।
board-sign-wait = अभी आपकी बारी नहीं है।
board-sign-hurry = शॉट जल्दी दिखा रहे हैं।
board-sign-no-stroke = अभी कोई शॉट नहीं खेलना है।
board-sign-not-there = गोटी वहाँ नहीं रख सकते।
board-sign-no-piece = वहाँ खिसकाने को कोई गोटी नहीं है।

## The board: while the keys aim

board-lined-up = शॉट सेट है। निशाना ज़रा बदलें, या मारें।
board-offset =
    { $place ->
        [left-circle] स्ट्राइकर बेस के बाएँ गोले पर।
        [right-circle] स्ट्राइकर बेस के दाएँ गोले पर।
        [left] स्ट्राइकर बीच से { $mm } मिमी बाएँ।
        [right] स्ट्राइकर बीच से { $mm } मिमी दाएँ।
       *[middle] स्ट्राइकर बीच में।
    }
board-angle =
    { $side ->
        [left] निशाना { $degrees }° बाएँ।
        [right] निशाना { $degrees }° दाएँ।
       *[ahead] निशाना सीधा सामने।
    }
board-target =
    { $target ->
        [white] सीध में सफ़ेद गोटी है।
        [black] सीध में काली गोटी है।
        [queen] सीध में रानी है।
        [pocket] सीध में पॉकेट है।
       *[frame] सीध में फ़्रेम है।
    }
board-pots = एक गोटी पॉकेट की सीध में है।
board-power-is = ज़ोर { $percent }%।

## The board: while the keys move a coin

board-holding =
    { $colour ->
        [white] हाथ में सफ़ेद गोटी है।
        [black] हाथ में काली गोटी है।
       *[queen] हाथ में रानी है।
    }
board-holding-none = कोई गोटी नहीं चुनी है।
board-coin-at =
    { $quarter ->
        [left-up] गोटी बीच से { $x } मिमी बाएँ और { $y } मिमी ऊपर है।
        [left-down] गोटी बीच से { $x } मिमी बाएँ और { $y } मिमी नीचे है।
        [right-down] गोटी बीच से { $x } मिमी दाएँ और { $y } मिमी नीचे है।
       *[right-up] गोटी बीच से { $x } मिमी दाएँ और { $y } मिमी ऊपर है।
    }

## The game: whose turn it is, and the score

game-title = कैरम: { $rules }
game-cannot-open = यह गेम नहीं खुल सकता
game-bar = गेम
game-your-turn = आपकी बारी
game-computers-turn = कंप्यूटर की बारी
game-turn-of = { $name } की बारी
game-over = गेम खत्म
game-board-over = बोर्ड खत्म
game-toss = टॉस
game-spoken = { $heading }।
game-past = { $points } से ऊपर जीत
game-board-of = बोर्ड { $board }/{ $boards }
game-extra-board = एक और बोर्ड
game-games = गेम { $score }
game-last-round = आखिरी राउंड
game-away = ऑफ़लाइन

## The score, for a screen reader

game-score = स्कोर
game-colour =
    { $colour ->
        [white] सफ़ेद
       *[black] काली
    }
game-has-handicap = छूट मिली है
game-pocketed = अंदर गईं: { $white } सफ़ेद, { $black } काली।
game-queen-covered = रानी कवर हो चुकी है।
game-queen-waits = रानी का कवर बाकी है।
game-dues = बाकी ड्यू: { $count }
game-points = पॉइंट:

## The clocks, for a screen reader

game-clock = बचे सेकंड
game-clock-paused = घड़ी रुकी है
game-time-left = गेम में बचा समय
game-hurry = { $count } सेकंड बाकी।

## The line of news above the board

game-stroke-again = पिछला शॉट फिर से
game-wait-seat = इस सीट पर किसी दोस्त के बैठने का इंतज़ार है।
game-wait-join = { $name } के आने का इंतज़ार है।
game-is-away = { $name } ऑफ़लाइन हैं।
game-wait-minutes = { $count } मिनट रुकें, फिर आगे बढ़ें।
game-see-friends = आगे बढ़ने के लिए “{ game-friends }” खोलें।
game-hint-looking = अच्छा शॉट ढूँढ रहे हैं…
game-hint-none = यहाँ कोई सुझाव नहीं मिला।

## Problems

game-not-played = आपका शॉट नहीं खेला गया।
game-not-confirmed = आपका शॉट अभी पक्का नहीं हुआ।
game-no-log = पिछले कुछ फ़ैसले नहीं मिले।
game-no-move = कंप्यूटर चाल नहीं चल सका।
game-no-rack = बोर्ड नहीं सज सका।
game-no-thinking = उसने सोचना बंद कर दिया। अपना कनेक्शन देखें।
game-no-worker = कंप्यूटर सोचना शुरू नहीं कर सका। अपना कनेक्शन देखें।
game-late-time = आपका समय खत्म हो चुका था।
game-late-ended = गेम खत्म हो चुका था।
game-late-undo = उससे पहले एक चाल वापस ले ली गई।
game-late-move = दूसरी स्क्रीन की चाल पहले आ गई।
game-late-board = बोर्ड बदल गया है।
game-changed = गेम बदल गया है। अब बोर्ड ऐसा है।

## The list of rulings

game-so-far = अब तक का गेम
game-computer = कंप्यूटर
game-watching = आप यह गेम देख रहे हैं।
game-rulings = फ़ैसले, सबसे नया पहले

## The game's buttons

game-undo = वापस लें
game-hint = सुझाव
game-watch-again = फिर देखें
game-slowly = धीरे
game-stop = रोकें
game-help = मदद
game-friends = दोस्त
game-settings = सेटिंग
game-quit = छोड़ें
game-turn-to-me = मेरी ओर घुमाएँ
game-turn-board = घुमाएँ
game-board-turns = बोर्ड हर खिलाड़ी की तरफ़ घूमेगा।
game-board-still = बोर्ड नहीं घूमेगा।
game-gather = गोटियाँ बीच में लाएँ
game-replay = बोर्ड दोबारा खेलें
game-replay-ask = बोर्ड दोबारा खेलें?
game-replay-text = सारी गोटियाँ बीच में लौटेंगी, ट्रे वाली भी।
game-replay-yes = दोबारा खेलें

## Undo, once a game or a board has ended

game-unconcede-ask = मानी हुई हार वापस लें?
game-resume-ask = यह गेम जारी रखें?
game-resume-text = गेम जहाँ रुका था, वहीं से चलेगा। कोई शॉट वापस नहीं होगा।
game-resume-yes = आगे खेलें
game-reopen-ask = खत्म हुआ बोर्ड फिर खोलें?
game-reopen-text = आपका पिछला शॉट वापस होगा। बोर्ड का नतीजा और उसके बाद का सारा खेल भी रद्द होगा।
game-reopen-yes = फिर खोलें

## Help and settings

game-show-me = करके दिखाएँ
game-help-flower = ब्रेक से पहले गोल तीरों से फूल घुमा सकते हैं।
game-how-to-play = कैसे खेलें
game-buttons = बटन
game-aim-guide = निशाना गाइड
game-aim-guide-for = { $name } की निशाना गाइड
game-turning = बोर्ड हर खिलाड़ी की तरफ़ घुमाएँ
game-fast = कंप्यूटर जल्दी खेले
game-mute = आवाज़ बंद
game-review = रिव्यू
game-save-record = रिकॉर्ड सेव करें

## Quitting

game-quit-ask = यह गेम छोड़ें?
game-quit-text = छोड़ने पर गेम बिना नतीजे के खत्म होगा। हार मानने पर जीत विरोधी की होगी।
game-quit-shared = हार मानने पर जीत विरोधी की होगी। बाकी लोग आपके बिना खेलते रहें, इसके लिए “{ game-friends }” में जाकर अपनी सीट दे दें।
game-quit-keep = गेम बाद में खेलना हो, तो “{ $back }” दबाएँ।
game-keep-playing = खेलते रहें
game-concede = हार मानें
game-concede-for = { $names } की हार मानें
game-abandon = बिना नतीजे के छोड़ें

## The score sheet

sheet-title = स्कोर शीट
sheet-game = गेम { $number }
sheet-board = बोर्ड
sheet-total = कुल
sheet-broke = ब्रेक किया, सफ़ेद से खेला
sheet-queen = रानी कवर की

## The result card

ending-result = नतीजा
ending-you-win =
    { $prize ->
        [board] आपने बोर्ड जीता!
        [game] आपने गेम जीता!
       *[match] आपकी जीत!
    }
ending-board =
    { $count ->
       *[other] { $names } ने बोर्ड जीता
    }
ending-game =
    { $count ->
       *[other] { $names } ने गेम जीता
    }
ending-match =
    { $count ->
       *[other] { $names } की जीत
    }
ending-none = कोई नतीजा नहीं
ending-draw = ड्रॉ
ending-points = पॉइंट: { $score }
ending-games = गेम: { $score }
ending-on-time = समय खत्म हुआ, तो जो आगे था उसकी जीत।
ending-early = गेम बीच में खत्म कर दिया गया।
ending-you-conceded = आपने हार मान ली।
ending-conceded =
    { $count ->
       *[other] { $names } ने हार मान ली।
    }
ending-claimed =
    { $count ->
       *[other] { $names } ने गेम छोड़ दिया, और विरोधी ने जीत ले ली।
    }
ending-help = मिली मदद
ending-hints = सुझाव: { $count }
ending-undos = शॉट वापस: { $count }
ending-handicap = छूट
ending-waiting = { $name } का इंतज़ार है…
ending-next-board = अगला बोर्ड
ending-next-game = अगला गेम
ending-rematch = नया मुकाबला
ending-to-rematch = नए मुकाबले पर जाएँ
ending-no-rematch = नया मुकाबला खेला ही नहीं गया।
ending-harder = लेवल बढ़ाएँ: { $level }
ending-easier = लेवल घटाएँ: { $level }

## Pieces

piece-striker = स्ट्राइकर
piece-queen = रानी
piece-count =
    { $count ->
        [2] दो
        [3] तीन
        [4] चार
        [5] पाँच
        [6] छह
        [7] सात
        [8] आठ
        [9] नौ
       *[other] { $count }
    }
piece-whites =
    { $count ->
        [1] एक सफ़ेद गोटी
       *[other] { piece-count } सफ़ेद गोटियाँ
    }
piece-blacks =
    { $count ->
        [1] एक काली गोटी
       *[other] { piece-count } काली गोटियाँ
    }
piece-last =
    { $colour ->
        [white] आखिरी सफ़ेद गोटी
       *[black] आखिरी काली गोटी
    }

## What a stroke did. The queen takes the same verb as a coin.

ruling-in =
    { $what ->
        [none] कुछ अंदर नहीं गया।
        [striker] { $pieces } अंदर गया।
        [several] { $pieces } अंदर गईं।
       *[coin] { $pieces } अंदर गई।
    }
ruling-back-shot =
    { $what ->
        [none] बैक शॉट फ़ाउल है।
        [striker] { $pieces } बैक शॉट से अंदर गया। यह फ़ाउल है।
        [several] { $pieces } बैक शॉट से अंदर गईं। यह फ़ाउल है।
       *[coin] { $pieces } बैक शॉट से अंदर गई। यह फ़ाउल है।
    }
ruling-direct-hit =
    { $what ->
        [none] लाइन के पीछे सीधी मार फ़ाउल है।
        [striker] लाइन के पीछे सीधी मार से { $pieces } अंदर गया। यह फ़ाउल है।
        [several] लाइन के पीछे सीधी मार से { $pieces } अंदर गईं। यह फ़ाउल है।
       *[coin] लाइन के पीछे सीधी मार से { $pieces } अंदर गई। यह फ़ाउल है।
    }
ruling-wrong-pocket =
    { $what ->
        [several] { $pieces } अंदर गईं, पर उस पॉकेट में रानी कवर नहीं होती।
       *[coin] { $pieces } अंदर गई, पर उस पॉकेट में रानी कवर नहीं होती।
    }
ruling-before-white =
    { $what ->
        [several] कोई सफ़ेद गोटी जाने से पहले ही { $pieces } अंदर गईं।
       *[coin] कोई सफ़ेद गोटी जाने से पहले ही { $pieces } अंदर गई।
    }
ruling-before-black =
    { $what ->
        [several] कोई काली गोटी जाने से पहले ही { $pieces } अंदर गईं।
       *[coin] कोई काली गोटी जाने से पहले ही { $pieces } अंदर गई।
    }
ruling-while-owing =
    { $what ->
        [several] { $pieces } अंदर गईं, पर ड्यू अभी बाकी था।
       *[coin] { $pieces } अंदर गई, पर ड्यू अभी बाकी था।
    }
ruling-no-white =
    { $what ->
        [several] { $pieces } अंदर गईं, पर कोई सफ़ेद नहीं गई।
       *[coin] { $pieces } अंदर गई, पर कोई सफ़ेद नहीं गई।
    }
ruling-no-black =
    { $what ->
        [several] { $pieces } अंदर गईं, पर कोई काली नहीं गई।
       *[coin] { $pieces } अंदर गई, पर कोई काली नहीं गई।
    }
ruling-no-cover =
    { $what ->
        [none] कुछ अंदर नहीं गया, इसलिए कवर नहीं हुआ।
        [striker] { $pieces } अंदर गया, इसलिए कवर नहीं हुआ।
        [several] { $pieces } अंदर गईं, इसलिए कवर नहीं हुआ।
       *[coin] { $pieces } अंदर गई, इसलिए कवर नहीं हुआ।
    }
ruling-no-touch = स्ट्राइकर ने कोई गोटी नहीं छुई।
ruling-three-tries = तीनों मौकों में कोई गोटी नहीं छुई।
ruling-before-break = ब्रेक होने से पहले स्ट्राइकर अंदर गया।
ruling-last-early =
    { $colour ->
        [white] आखिरी सफ़ेद गोटी रानी से पहले अंदर गई।
       *[black] आखिरी काली गोटी रानी से पहले अंदर गई।
    }

## What follows from a stroke, when play goes on

ruling-back =
    { $what ->
        [several] { $pieces } बोर्ड पर लौटेंगी।
       *[coin] { $pieces } बोर्ड पर लौटेगी।
    }
ruling-pays =
    { $what ->
        [several] ड्यू चुकाने के लिए { $pieces } बोर्ड पर लौटेंगी।
       *[coin] ड्यू चुकाने के लिए { $pieces } बोर्ड पर लौटेगी।
    }
ruling-it-back = वह गोटी बोर्ड पर लौटेगी।
ruling-owed =
    { $count ->
        [1] एक ड्यू बाकी है।
       *[other] { piece-count } ड्यू बाकी हैं।
    }
ruling-covered = रानी कवर हो गई।
ruling-queen-waits = रानी कवर का इंतज़ार करेगी।
ruling-next-covers =
    { $colour ->
        [white] अगली सफ़ेद गोटी से रानी कवर होगी।
       *[black] अगली काली गोटी से रानी कवर होगी।
    }
ruling-next-same =
    { $colour ->
        [white] अगली सफ़ेद गोटी रानी वाली पॉकेट में जाए, तो रानी कवर होगी।
       *[black] अगली काली गोटी रानी वाली पॉकेट में जाए, तो रानी कवर होगी।
    }
ruling-next-other =
    { $colour ->
        [white] अगली सफ़ेद गोटी किसी दूसरी पॉकेट में जाए, तो रानी कवर होगी।
       *[black] अगली काली गोटी किसी दूसरी पॉकेट में जाए, तो रानी कवर होगी।
    }
ruling-cover-next = अगले शॉट में रानी कवर करें।
ruling-must-cover =
    { $who ->
        [you] आपको अगले शॉट में रानी कवर करनी होगी।
       *[other] { $name } को अगले शॉट में रानी कवर करनी होगी।
    }
ruling-must-same =
    { $who ->
        [you] आपको अगले शॉट में उसी पॉकेट में रानी कवर करनी होगी।
       *[other] { $name } को अगले शॉट में उसी पॉकेट में रानी कवर करनी होगी।
    }
ruling-must-other =
    { $who ->
        [you] आपको अगले शॉट में किसी दूसरी पॉकेट में रानी कवर करनी होगी।
       *[other] { $name } को अगले शॉट में किसी दूसरी पॉकेट में रानी कवर करनी होगी।
    }
ruling-second-try =
    { $who ->
        [you] आपके पास दूसरा मौका है।
       *[other] { $name } के पास दूसरा मौका है।
    }
ruling-one-try =
    { $who ->
        [you] आपके पास एक मौका और है।
       *[other] { $name } के पास एक मौका और है।
    }
ruling-two-tries =
    { $who ->
        [you] आपके पास दो मौके और हैं।
       *[other] { $name } के पास दो मौके और हैं।
    }
ruling-plays-on =
    { $who ->
        [you] आपकी बारी जारी है।
       *[other] { $name } की बारी जारी है।
    }
ruling-turn-ends =
    { $who ->
        [you] आपकी बारी खत्म।
       *[other] { $name } की बारी खत्म।
    }
ruling-turn-passes = अब अगले की बारी।

## What follows from a stroke that ends a board

ruling-last =
    { $colour ->
        [white] यह आखिरी सफ़ेद गोटी थी।
       *[black] यह आखिरी काली गोटी थी।
    }
ruling-last-covers = इससे रानी कवर हो गई।
ruling-last-loses =
    { $colour ->
        [white] रानी से पहले आखिरी सफ़ेद गोटी डालने वाला खिलाड़ी बोर्ड हारता है।
       *[black] रानी से पहले आखिरी काली गोटी डालने वाला खिलाड़ी बोर्ड हारता है।
    }
ruling-queen-first =
    { $colour ->
        [white] आखिरी सफ़ेद गोटी से पहले रानी डालना ज़रूरी है।
       *[black] आखिरी काली गोटी से पहले रानी डालना ज़रूरी है।
    }
ruling-last-gives =
    { $colour ->
        [white] आखिरी सफ़ेद गोटी जाने से बोर्ड विरोधी ने जीता।
       *[black] आखिरी काली गोटी जाने से बोर्ड विरोधी ने जीता।
    }
ruling-striker-point = स्ट्राइकर जाने से विरोधी को एक पॉइंट और मिला।
ruling-both = ये दोनों रंगों की आखिरी गोटियाँ थीं।
ruling-both-win = एक शॉट में दोनों आखिरी गोटियाँ डालने वाला खिलाड़ी बोर्ड जीतता है।
ruling-both-lose = दोनों आखिरी गोटियों के साथ स्ट्राइकर डालने वाला खिलाड़ी बोर्ड हारता है।
ruling-past-half = इससे आधे से ज़्यादा पॉइंट हो गए।
ruling-out-of-reach = जो आगे है, अब कोई उसकी बराबरी नहीं कर सकता।
ruling-empty = बोर्ड खाली है।
ruling-level = स्कोर बराबर है।

## How a board's points add up

ruling-for-whites =
    { $count ->
        [1] बची सफ़ेद गोटी का { $count }
       *[other] बची सफ़ेद गोटियों के { $count }
    }
ruling-for-blacks =
    { $count ->
        [1] बची काली गोटी का { $count }
       *[other] बची काली गोटियों के { $count }
    }
ruling-for-queen =
    { $count ->
        [1] रानी का { $count }
       *[other] रानी के { $count }
    }
ruling-for-striker = स्ट्राइकर का 1
ruling-points = बोर्ड के पॉइंट: { $parts }।
ruling-points-most = बोर्ड के पॉइंट: { $parts }। पर { $most } से ज़्यादा नहीं मिलते।
ruling-points-past = बोर्ड के पॉइंट: { $parts }। स्कोर { $score } से ऊपर हो, तो रानी के पॉइंट नहीं मिलते।
ruling-uncovered = रानी कवर नहीं हुई, इसलिए उसके पॉइंट किसी को नहीं मिले।

## Other events

event-toss =
    { $who ->
        [you] आपने टॉस जीता।
       *[other] { $name } ने टॉस जीता।
    }
event-break =
    { $who ->
        [you] ब्रेक आपका है।
       *[other] ब्रेक { $name } का है।
    }
event-break-extra =
    { $who ->
        [you] स्कोर बराबर है: एक और बोर्ड होगा, ब्रेक आपका है।
       *[other] स्कोर बराबर है: एक और बोर्ड होगा, ब्रेक { $name } का है।
    }
event-break-board =
    { $who ->
        [you] बोर्ड { $board }: ब्रेक और सफ़ेद गोटियाँ आपकी।
       *[other] बोर्ड { $board }: ब्रेक और सफ़ेद गोटियाँ { $name } की।
    }
event-put-white =
    { $who ->
        [you] आपने एक सफ़ेद गोटी फिर बोर्ड पर रखी।
       *[other] { $name } ने एक सफ़ेद गोटी फिर बोर्ड पर रखी।
    }
event-put-black =
    { $who ->
        [you] आपने एक काली गोटी फिर बोर्ड पर रखी।
       *[other] { $name } ने एक काली गोटी फिर बोर्ड पर रखी।
    }
event-timed-out =
    { $who ->
        [you] आपके शॉट का समय निकल गया।
       *[other] { $name } के शॉट का समय निकल गया।
    }
event-guide-on =
    { $who ->
        [you] आपने निशाना गाइड चालू की।
       *[other] { $name } ने निशाना गाइड चालू की।
    }
event-guide-off =
    { $who ->
        [you] आपने निशाना गाइड बंद की।
       *[other] { $name } ने निशाना गाइड बंद की।
    }
event-blocked-gather = गोटियों ने स्ट्राइकर के लिए कोई सही जगह नहीं छोड़ी, इसलिए उन्हें बीच में लाना होगा।
event-blocked-replay = गोटियों ने स्ट्राइकर के लिए कोई सही जगह नहीं छोड़ी, इसलिए बोर्ड दोबारा खेलना होगा।
event-stuck-gather = { $turns } बारियों से कोई गोटी अंदर नहीं गई, इसलिए चाहें तो बची गोटियाँ बीच में ला सकते हैं।
event-stuck-replay = { $turns } बारियों से कोई गोटी अंदर नहीं गई, इसलिए चाहें तो बोर्ड दोबारा खेल सकते हैं।
event-gathered = बची गोटियाँ बीच में लौट आईं।
event-replayed =
    { $who ->
        [you] आपने फूल सजवाकर बोर्ड दोबारा शुरू कराया।
       *[other] { $name } ने फूल सजवाकर बोर्ड दोबारा शुरू कराया।
    }
event-white-slam =
    { $who ->
        [you] व्हाइट स्लैम: आपने पहली ही बारी में रानी और सभी नौ गोटियाँ डाल दीं।
       *[other] व्हाइट स्लैम: { $name } ने पहली ही बारी में रानी और सभी नौ गोटियाँ डाल दीं।
    }
event-black-slam =
    { $who ->
        [you] ब्लैक स्लैम: आपने काली की पहली ही बारी में सारी बची काली गोटियाँ डाल दीं।
       *[other] ब्लैक स्लैम: { $name } ने काली की पहली ही बारी में सारी बची काली गोटियाँ डाल दीं।
    }
event-sweep =
    { $who ->
        [you] क्लीन स्वीप: आपने { piece-count } गोटियों का बोर्ड एक ही बारी में खत्म कर दिया।
       *[other] क्लीन स्वीप: { $name } ने { piece-count } गोटियों का बोर्ड एक ही बारी में खत्म कर दिया।
    }
event-time-up = समय खत्म, तो जो आगे है उसकी जीत।
event-last-round = समय खत्म: यह राउंड पूरा होगा, फिर जो आगे होगा उसकी जीत।
event-extra-round = स्कोर बराबर है, इसलिए एक राउंड और होगा।
event-round-over = आखिरी राउंड खत्म हुआ। बोर्ड अभी जैसा है, उसी से पॉइंट गिने जाएँगे।
event-undo = शॉट वापस लिया गया।
event-undo-concession = मानी हुई हार वापस ली गई।
event-undo-ending = गेम फिर से जारी है।
event-concede =
    { $who ->
        [you] आपने हार मान ली।
       *[other] { $name } ने हार मान ली।
    }
event-claimed =
    { $who ->
        [you] आपने गेम छोड़ दिया, और विरोधी ने जीत ले ली।
       *[other] { $name } ने गेम छोड़ दिया, और विरोधी ने जीत ले ली।
    }
event-abandoned = गेम बिना नतीजे के खत्म किया गया।
event-finished = बोर्ड खत्म हुआ।
event-drawn = बोर्ड { $score }–{ $score } से ड्रॉ रहा।
event-drawn-three = बोर्ड ड्रॉ रहा: दो या ज़्यादा खिलाड़ियों का स्कोर { $score } है।
event-match =
    { $who ->
       *[others] { $names } ने { $won }–{ $lost } गेम से मैच जीता।
    }
event-game =
    { $who ->
       *[others] { $names } ने { $won }–{ $lost } से गेम जीता।
    }
event-board =
    { $who ->
       *[others] { $names } ने { $won }–{ $lost } से बोर्ड जीता।
    }
event-board-three =
    { $who ->
       *[others] { $names } ने { $won } पॉइंट लेकर बोर्ड जीता। बाकी दोनों के { $lost } और { $third } रहे।
    }
event-board-points =
    { $who ->
       *[others]
            { $won ->
                [1] { $names } ने बोर्ड जीतकर { $won } पॉइंट पाया।
               *[other] { $names } ने बोर्ड जीतकर { $won } पॉइंट पाए।
            }
    }
event-uncovered = बिना कवर की रानी के पॉइंट किसी को नहीं मिलते।

## Headlines

headline-no-touch = कोई गोटी नहीं छुई। फिर मारें।
headline-three-tries = तीनों बार कोई गोटी नहीं छुई।
headline-back-shot = फ़ाउल: बैक शॉट।
headline-direct-hit = फ़ाउल: लाइन के पीछे सीधी मार।
headline-too-soon = अभी नहीं! रानी लौटेगी।
headline-owing = ड्यू बाकी है। रानी लौटेगी।
headline-covered = रानी कवर हो गई!
headline-no-cover = कवर नहीं हुआ। रानी लौटेगी।
headline-wrong-pocket = गलत पॉकेट। रानी लौटेगी।
headline-both-back = गलत पॉकेट। दोनों लौटेंगी।
headline-queen-first = पहले रानी! गोटी लौटेगी।
headline-second-try = शॉट चूका। एक मौका और!
headline-last-coin = आखिरी गोटी अंदर!
headline-last-early = रानी से पहले आखिरी गोटी गई!
headline-their-last =
    { $colour ->
        [white] वह आखिरी सफ़ेद गोटी थी।
       *[black] वह आखिरी काली गोटी थी।
    }
headline-both = दोनों आखिरी गोटियाँ अंदर!
headline-both-striker = दोनों आखिरी गोटियाँ, स्ट्राइकर भी।
headline-past-half = आधे से ज़्यादा पॉइंट!
headline-out-of-reach = अब कोई बराबरी नहीं कर सकता।
headline-cover = रानी अंदर! अब कवर करें।
headline-cover-same = रानी कवर करें: उसी पॉकेट में!
headline-cover-other = रानी कवर करें: दूसरी पॉकेट में!
headline-next-covers =
    { $colour ->
        [white] रानी अंदर! अगली सफ़ेद से कवर।
       *[black] रानी अंदर! अगली काली से कवर।
    }
headline-striker = स्ट्राइकर अंदर गया।
headline-striker-coins =
    { $count ->
        [1] स्ट्राइकर अंदर। एक गोटी लौटेगी।
       *[other] स्ट्राइकर अंदर। { $count } गोटियाँ लौटेंगी।
    }
headline-striker-queen = स्ट्राइकर अंदर। रानी लौटेगी।
headline-striker-owed = स्ट्राइकर अंदर। एक ड्यू बाकी।
headline-last-back =
    { $colour ->
        [white] आखिरी सफ़ेद गोटी लौटेगी।
       *[black] आखिरी काली गोटी लौटेगी।
    }
headline-pays = अंदर गई, पर ड्यू में लौटेगी।
headline-nothing = कुछ अंदर नहीं गया।
headline-only-whites =
    { $count ->
        [1] सिर्फ़ एक सफ़ेद अंदर गई।
       *[other] सिर्फ़ { piece-count } सफ़ेद अंदर गईं।
    }
headline-only-blacks =
    { $count ->
        [1] सिर्फ़ एक काली अंदर गई।
       *[other] सिर्फ़ { piece-count } काली अंदर गईं।
    }
headline-count =
    { $count ->
        [2] दो
        [3] तीन
        [4] चार
        [5] पाँच
        [6] छह
        [7] सात
        [8] आठ
        [9] नौ
       *[other] { $count }
    }
headline-whites =
    { $count ->
        [1] एक सफ़ेद गोटी अंदर!
       *[other] { headline-count } सफ़ेद गोटियाँ अंदर!
    }
headline-blacks =
    { $count ->
        [1] एक काली गोटी अंदर!
       *[other] { headline-count } काली गोटियाँ अंदर!
    }
headline-coins = { headline-count } गोटियाँ अंदर!
headline-placed =
    { $colour ->
        [white] एक सफ़ेद गोटी बोर्ड पर लौटी।
       *[black] एक काली गोटी बोर्ड पर लौटी।
    }
headline-timed-out = शॉट का समय निकल गया।
headline-guide-on = निशाना गाइड चालू है।
headline-guide-off = निशाना गाइड बंद है।
headline-blocked = स्ट्राइकर के लिए जगह नहीं।
headline-stuck = बोर्ड अटक गया है।
headline-gathered = गोटियाँ बीच में लौट आईं।
headline-replayed = बोर्ड दोबारा शुरू।
headline-slam = { $slam }!
headline-time-up = समय खत्म!
headline-last-round = समय खत्म! आखिरी राउंड।
headline-level = बराबर! एक राउंड और।
headline-round-over = आखिरी राउंड खत्म।
headline-left =
    { $who ->
        [you] आपने गेम छोड़ दिया।
       *[other] { $name } ने गेम छोड़ दिया।
    }
headline-abandoned = बिना नतीजे के खत्म।
headline-drawn = बोर्ड ड्रॉ रहा।
headline-board =
    { $who ->
       *[others] { $names } ने बोर्ड जीता!
    }
headline-game =
    { $who ->
       *[others] { $names } ने गेम जीता!
    }
headline-match =
    { $who ->
       *[others] { $names } ने मैच जीता!
    }

## Slams

slam-white = व्हाइट स्लैम
slam-black = ब्लैक स्लैम
slam-sweep = क्लीन स्वीप

## Hints and warnings

hint-try = यह शॉट आज़माएँ।
hint-rebound = स्ट्राइकर को फ़्रेम से टकराएँ।
hint-double = गोटी को फ़्रेम से टकराएँ।
hint-combination = गोटी से गोटी मारें।
hint-scatter = गोटियों के झुंड में मारें।
hint-chance = चांस: { $chance }।
hint-percent = { $percent }%
hint-under = 1% से कम
hint-over = 99% से ज़्यादा
hint-direct-hit = अपनी लाइन के पीछे सीधी मार फ़ाउल है: पहले फ़्रेम से टकराएँ।
hint-back-shot = बैक शॉट फ़ाउल है: एक गोटी लौटेगी और बारी जाएगी।
hint-back-shot-practice = बैक शॉट फ़ाउल है: एक गोटी लौटेगी।

## The names of the rule sets

rules-quick = झटपट
rules-family = घरेलू
rules-tournament = टूर्नामेंट
rules-freestyle = फ़्रीस्टाइल
rules-disc-pool = डिस्क पूल

## House rules and handicaps

rule-points-label = { $points } पॉइंट
rule-points-queen = जो पहले { $points } पॉइंट बनाए, उसकी जीत। जब तक आपका स्कोर { $below } से कम है, रानी { $queen } पॉइंट की है।
rule-points = जो पहले { $count } पॉइंट बनाए, उसकी जीत।
rule-queen-worth = रानी { $count } पॉइंट की है।
rule-queen-until = जिसका स्कोर { $points } या ज़्यादा हो, उसे रानी के पॉइंट नहीं मिलते।
rule-no-queen = इसमें रानी नहीं होती।
rule-boards-label = { $count } बोर्ड
rule-boards =
    { $count ->
        [1] एक ही बोर्ड से गेम तय होगा।
       *[other] { $count } बोर्ड के बाद जो आगे हो, उसकी जीत।
    }
rule-time-label = समय सीमा
rule-time = समय खत्म होने पर राउंड पूरा करें। फिर जो आगे हो, उसकी जीत।
rule-time-off = गेम में जितना समय लगे, लगने दें।
rule-minutes = { $count } मिनट के बाद राउंड पूरा होगा, फिर जो आगे हो, उसकी जीत।
rule-bounce-label = सीधी मार मना
rule-bounce = अपनी लाइन के पीछे की गोटी मारने से पहले स्ट्राइकर को फ़्रेम से टकराएँ।
rule-bounce-off = अपनी लाइन के पीछे की गोटी को सीधे मार सकते हैं।
rule-same-label = वही पॉकेट
rule-same = रानी जिस पॉकेट में गई, कवर उसी में करें।
rule-other-label = दूसरी पॉकेट
rule-other = रानी जिस पॉकेट में गई, कवर उससे अलग पॉकेट में करें।
rule-six-label = छह गोटियाँ
rule-coins = हर रंग की { $count } गोटियाँ हैं।
rule-coins-off = गोटियाँ उतनी ही हैं, जितनी इस गेम में होती हैं।
rule-three-label = तीन खिलाड़ी
rule-three = तीन लोग खेलते हैं, सबके अपने-अपने पॉइंट।
rule-back-label = बैक शॉट
rule-back = पीछे की तरफ़ मार सकते हैं।
rule-back-off = बैक शॉट फ़ाउल है।
rule-fewer-label = कम गोटियाँ
rule-fewer = शुरू से ही कम गोटियाँ डालनी होंगी।
rule-fewer-off = सारी गोटियों से शुरू करें।
rule-fewer-for =
    { $who ->
       *[others] { $names } की शुरुआत सिर्फ़ { $count } गोटियों से होगी।
    }
rule-guide-label = लंबी गाइड
rule-guide = निशाना गाइड ज़्यादा टक्करें दिखाती है।
rule-guide-for =
    { $who ->
        [you] आपकी निशाना गाइड ज़्यादा लंबी है।
       *[other] { $name } की निशाना गाइड ज़्यादा लंबी है।
    }
rule-try-label = दूसरा मौका
rule-try = कुछ अंदर न जाए, तो फिर मारें। हर बारी में एक बार।
rule-try-off = चूकने पर बारी खत्म।
rule-try-for =
    { $who ->
        [you] चूकने पर आपको दूसरा मौका मिलेगा, हर बारी में एक बार।
       *[other] चूकने पर { $name } को दूसरा मौका मिलेगा, हर बारी में एक बार।
    }
rule-match-label = तीन में से दो
rule-match = जो दो गेम पहले जीत ले, उसकी जीत।
rule-match-off = एक ही गेम से जीत तय होगी।
rule-match-is = मैच के लिए तीन में से दो गेम जीतने होंगे।
rule-clock-label = { $seconds } सेकंड की घड़ी
rule-clock = शॉट में इससे ज़्यादा समय लगाना फ़ाउल है।
rule-clock-off = शॉट में जितना चाहें, समय लें।
rule-seconds = हर शॉट { $count } सेकंड के अंदर खेलना होगा।
rule-hints-label = सुझाव
rule-hints = कोई भी अच्छे शॉट का सुझाव माँग सकता है।
rule-hints-off = कोई सुझाव नहीं माँग सकता।
rule-dues-by-hand = ड्यू कहाँ रखें, यह खिलाड़ी चुनते हैं।
rule-dues-placed = ड्यू कहाँ रखें, यह Parlour चुनता है।
rule-stuck = { $turns } बारियों तक कोई गोटी न जाए, तो बोर्ड अटका माना जाता है।
rule-player = खिलाड़ी { $number }

## Moves that are refused

illegal-rack-first = पहले बोर्ड सजाना होगा।
illegal-stroke-first = अब शॉट खेलना है।
illegal-due-first = पहले ड्यू की गोटी रखनी होगी।
illegal-over = गेम खत्म हो चुका है।
illegal-turn = अभी आपकी बारी नहीं है।
illegal-off-line = स्ट्राइकर अपनी लाइन पर रखना होगा: बेस के गोलों से हटकर, या किसी एक के ठीक ऊपर।
illegal-on-coin = स्ट्राइकर गोटी पर नहीं रख सकते।
illegal-speed = शॉट की रफ़्तार 0 से ऊपर और ज़्यादा से ज़्यादा { $speed } मिमी/सेकंड होनी चाहिए।
illegal-claim = सिर्फ़ विरोधी ही जीत ले सकता है।
illegal-seat = इस बोर्ड पर ऐसी कोई सीट नहीं है।
illegal-flower = फूल सिर्फ़ पहले शॉट से पहले घूमता है।
illegal-angle = कोण कोई संख्या होनी चाहिए।
illegal-due-place = ड्यू बड़े गोले में रखें, बीच के गोले और हर गोटी से हटकर।
illegal-replay = सिर्फ़ अटका हुआ बोर्ड दोबारा खेला जाता है।
illegal-no-clock = कोई घड़ी नहीं चल रही।
illegal-no-limit = कोई समय सीमा नहीं चल रही।
illegal-arrange = गोटियाँ सिर्फ़ प्रैक्टिस में जमा सकते हैं।
illegal-move = कैरम में ऐसी कोई चाल नहीं है।
illegal-outcome = यह नतीजा इस चाल का नहीं है।

## Rules and positions that can't be played

setup-breaker = ब्रेक खिलाड़ियों में से ही किसी का होना चाहिए।
setup-guides = हर सीट के लिए गाइड की सेटिंग चाहिए।
setup-three = दो रंग तीन खिलाड़ियों में नहीं बँट सकते। “फ़्रीस्टाइल” चुनें, जिसमें कोई भी गोटी चलती है।
setup-freestyle-boards = “फ़्रीस्टाइल” में एक ही बोर्ड होता है।
setup-freestyle-points = “फ़्रीस्टाइल” के अपने पॉइंट हैं: 10, 20 और 50।
setup-match = “तीन में से दो” के लिए हर गेम में एक से ज़्यादा बोर्ड चाहिए।
setup-points = एक बोर्ड में { $points } पॉइंट नहीं बन सकते। 4 या 8 बोर्ड चुनें।
setup-time = समय सीमा एक गेम के लिए है, “तीन में से दो” के लिए नहीं।
setup-no-queen = इस गेम में कवर करने को रानी नहीं है।
setup-quick = “झटपट” में रानी होती है, और हर टीम का अपना रंग।
setup-based-on = ये नियम “घरेलू” या “टूर्नामेंट” के नहीं हैं।
setup-handicaps = हर सीट के लिए छूट की सेटिंग चाहिए, चाहे खाली ही हो।
setup-freestyle-fewer = “फ़्रीस्टाइल” में गोटियाँ सबकी हैं, इसलिए किसी की कम नहीं हो सकतीं।
setup-too-few = हर टीम को कम से कम दो गोटियाँ चाहिए।
setup-partners = साथियों की गोटियाँ एक ही होती हैं, इसलिए दोनों की गिनती बराबर चाहिए।
setup-name-long = नियमों के नाम में ज़्यादा से ज़्यादा { $limit } अक्षर हो सकते हैं।
setup-name-empty = नियमों का नाम खाली है।
setup-nine = एक रंग की नौ ही गोटियाँ होती हैं।
setup-one-queen = रानी एक ही होती है।
setup-off-board = कोई गोटी बोर्ड से बाहर या पॉकेट के ऊपर है।
setup-overlap = दो गोटियाँ एक-दूसरे पर चढ़ी हैं।
setup-seat = ऐसी कोई सीट नहीं है।
setup-sides = इस पोज़िशन में टीमों की गिनती अलग है।
setup-count = बोर्ड पर और बाहर की गोटियों का जोड़ सही नहीं है।
setup-queen = इस पोज़िशन में रानी जहाँ है, वहाँ हो नहीं सकती।
setup-trays = किसी टीम के पास ये गोटियाँ या ये ड्यू नहीं हो सकते।
setup-decided = उस बोर्ड की जीत पहले ही तय है।

## Who sits at a table

level-learner = नौसिखिया
level-beginner = शौकिया
level-club = क्लब
level-master = उस्ताद
level-champion = चैंपियन
seat-player = खिलाड़ी { $number }
seat-computer = कंप्यूटर ({ $level })
seat-computer-numbered = कंप्यूटर { $number } ({ $level })
seat-open = खाली सीट
seat-numbered = सीट { $number }
seat-numbered-with = सीट { $number }, { $partner } के साथ

## The list of seats

seat-list = सीटें
seat-choice = सीट
seat-with = { $partner } के साथ
seat-here = इस डिवाइस पर
seat-connected = ऑनलाइन
seat-away = ऑफ़लाइन
seat-give-to = सीट दें…
seat-new-guest = नया मेहमान
seat-give-title = यह सीट दे दें?
seat-give = दे दें
seat-give-guest = { $name } की सीट चली जाएगी। जिसके पास लिंक हो, वह वहाँ बैठ सकता है। यहाँ सबको बताया जाएगा।
seat-give-computer = { $name } की सीट चली जाएगी। आगे { $computer } खेलेगा। यहाँ सबको बताया जाएगा।

## News of the seats

seat-sat = { $name } ने सीट ली।
seat-opened = { $former } की सीट अब खाली है।
seat-passed = { $former } की सीट अब { $name } की है।
seat-back = { $name } फिर ऑनलाइन हैं।
seat-are-away =
    { $count ->
       *[other] { $names } ऑफ़लाइन हैं।
    }
seat-side-left = विरोधी ने गेम छोड़ दिया।
seat-wait = { $minutes } मिनट बाद उनके बिना आगे बढ़ सकते हैं।
seat-may-claim = जीत ले लें, या सीट किसी और को दें।
seat-may-give = सीट किसी और को दे सकते हैं।
seat-choose = चुनें
seat-yours-taken = आपकी सीट अब { $name } की है।
seat-yours-gone = अब यहाँ आपकी सीट नहीं है।
seat-watching = आप देख रहे हैं।

## Things to say to friends

reaction-list = कहें
reaction-hello = नमस्ते!
reaction-nice = बढ़िया!
reaction-unlucky = ओहो!
reaction-wow = वाह!
reaction-thanks = शुक्रिया!
reaction-good-game = अच्छा गेम!
reaction-said = { $name }: “{ $words }”

## Inviting friends

friends-title = दोस्त
friends-invitation = बुलाने का लिंक
friends-invite = यह लिंक भेजें, या दोस्त से स्कैन कराएँ। उन्हें न अकाउंट चाहिए, न कुछ इंस्टॉल करना है।
friends-invite-over = यह गेम खत्म हो चुका है, इसलिए जो यह लिंक खोलेगा, वह सिर्फ़ देखेगा।
friends-invite-full = सारी सीटें भरी हैं, इसलिए जो यह लिंक खोलेगा, वह सिर्फ़ देखेगा।
friends-qr = QR कोड
friends-making-link = लिंक बन रहा है…
friends-waiting = Parlour का इंतज़ार है…
friends-share-about = अभी Parlour सिर्फ़ इसी कंप्यूटर पर खुलता है। शेयर करने पर, Parlour बंद होने तक, आपके घर के नेटवर्क के फ़ोन और कंप्यूटर भी इसे खोल सकेंगे। उन्हें सिर्फ़ वही टेबल दिखेंगी जिनका लिंक आप दें।
friends-share = अपने नेटवर्क पर शेयर करें
friends-seat-another = इस डिवाइस पर किसी को बैठाएँ
friends-take-seat = सीट लें
friends-claim = जीत ले लें
friends-claim-title = जीत ले लें?
friends-claim-about = गेम अभी खत्म होगा, और जो टीम ऑफ़लाइन है वह हारेगी। फिर इसे बदला नहीं जा सकेगा।
friends-needs-server = लिंक से खेलने के लिए Parlour सर्वर चाहिए। उसे चलाने के लिए किसी कंप्यूटर पर Parlour का सोर्स कोड और Node.js लें, फिर { $command } टाइप करें।
friends-play-here = इस डिवाइस पर खेलें

## Joining a friend's game

friends-join-title = कैरम के इस गेम में शामिल हों
friends-your-name = आपका नाम
friends-watch = सिर्फ़ देखें
friends-sit = बैठें
friends-company = टेबल पर: { $names }।
friends-own-seat = यहाँ पहले से आपकी सीट है? अपना वापसी लिंक खोलें। अगर Parlour आपने चलाया है, तो मालिक का लिंक खोलें।
friends-rules = नियम
friends-hints = सुझाव ले सकते हैं।
friends-no-hints = सुझाव नहीं मिलेंगे।
friends-keep-rules = अपने मेन्यू में सेव करें
friends-keep-title = ये नियम सेव करें
friends-kept = आपके मेन्यू में “{ $name }” नाम से सेव हो गए।

## A rejoin link

friends-rejoin = मेरा वापसी लिंक
friends-rejoin-title = अपनी सीट साथ ले जाएँ
friends-rejoin-link = आपका वापसी लिंक
friends-rejoin-about = दूसरे ब्राउज़र में आगे खेलने के लिए इसे वहाँ खोलें। जिसके पास यह हो, वह आपकी सीट से खेल सकता है, इसलिए इसे किसी को न दें।
friends-rejoin-earlier = पहले कोई लिंक बनाया था, तो वह अब भी चलता है।
friends-stop-links = पुराने लिंक बंद करें
friends-stop-title = अपने पुराने लिंक बंद करें?
friends-stop = लिंक बंद करें
friends-stop-about = आपको नया लिंक मिलेगा। जिस ब्राउज़र में पुराना लिंक खुल चुका है, उसके पास सीट बनी रहेगी।
friends-stopped = यह लिंक नया है। पुराने बंद हो गए हैं।

## Opening Parlour on one's own phone

friends-phone-title = अपने फ़ोन पर खेलें
friends-phone-link = आपके फ़ोन के लिए लिंक
friends-phone-site = यह लिंक अपने फ़ोन पर खोलें। अपने गेम साथ ले जाने के लिए यहाँ बैकअप लें और वहाँ रीस्टोर करें।
friends-phone-backup = बैकअप लें
friends-phone-about = अपने फ़ोन का कैमरा इस पर लाएँ। फ़ोन को आपके खिलाड़ी, उनके पैसे और आपके गेम मिल जाएँगे, इसलिए यह लिंक किसी को न दें। यह 15 मिनट तक चलेगा।

## The practice board

practice-tab = कैरम प्रैक्टिस
practice-title = प्रैक्टिस
practice-colour =
    { $colour ->
        [white] सफ़ेद आपकी
        [black] काली आपकी
       *[any] कोई भी रंग चलेगा
    }
practice-board = प्रैक्टिस बोर्ड
practice-again = फिर वही
practice-arrange = जमाएँ
practice-flower = फूल
practice-scatter = बिखेरें
practice-clear = खाली करें
practice-swap = रंग बदलें
practice-share = पोज़िशन शेयर करें
practice-share-about = पूरी पोज़िशन इसी लिंक में है।
practice-link = इस पोज़िशन का लिंक
practice-unsaved = यह ब्राउज़र प्रैक्टिस की पोज़िशन सेव नहीं कर रहा। रखनी हो, तो “{ practice-share }” दबाएँ।
practice-link-damaged = इस लिंक की पोज़िशन खराब या अधूरी है। लिंक फिर से माँगें।
practice-link-long = यह लिंक इतना लंबा है कि पोज़िशन का नहीं हो सकता।
practice-link-new = यह लिंक नए Parlour का है। इसे खोलने के लिए Parlour अपडेट करें।

## Why a stroke missed: said in lessons, puzzles and the review

miss-soft = निशाना सही था, पर ज़ोर कम था।
miss-hard = निशाना सही था, पर ज़ोर ज़्यादा था।
miss-blocked = रास्ते में दूसरी गोटी थी।
miss-striker = स्ट्राइकर भी अंदर चला गया।
miss-foul = यह शॉट फ़ाउल है।
miss-way = कोई और रास्ता ढूँढें।
miss-also-soft = ज़ोर बढ़ाएँ।
miss-also-hard = ज़ोर घटाएँ।
miss-side =
    { $side ->
        [up] ऊपर
        [down] नीचे
        [left] बाएँ
       *[right] दाएँ
    }
miss-aim = निशाना और { miss-side } लें।
miss-aim-little = निशाना थोड़ा { miss-side } लें।
miss-too-thin = कट ज़्यादा लगा: निशाना थोड़ा { miss-side } लें।
miss-too-thick = कट कम लगा: निशाना थोड़ा { miss-side } लें।
miss-wide = गोटी छूट गई: निशाना और { miss-side } लें।
miss-too-soft = ज़ोर कम था: ज़ोर बढ़ाएँ।
miss-soft-and-aim = ज़ोर कम था: ज़ोर बढ़ाएँ, और { miss-side } मारें।
miss-slide = स्ट्राइकर को और { miss-side } रखें।
miss-short = ज़ोर कम था, निशान वाली गोटी तक नहीं पहुँचा।
miss-untouched = निशान वाली गोटी छूट गई।
miss-one-way = सुझाव: { $kind }।

## Choosing a game to review

review-open-tab = कैरम का रिकॉर्ड खोलें
review-open-title = खेला हुआ गेम देखें
review-open-about = फ़ाइल में सेव किए गेम को रिकॉर्ड कहते हैं। कोई रिकॉर्ड चुनें, या खींचकर यहाँ लाएँ।
review-choose = रिकॉर्ड चुनें
review-bad-file = { $file }: { $problem }
review-no-game = यह गेम नहीं खुल सकता

## Review: the few moments of a board that are worth a look

moment-list = खास पल
moment-studying = आपके शॉट देखे जा रहे हैं…
moment-none = इस बोर्ड में बताने लायक कुछ खास नहीं।
moment-whose = किसके शॉट?
moment-board = बोर्ड { $board }
moment-stroke = शॉट { $number }
moment-of = { $count } में से पल { $number }
moment-next = अगला पल
moment-lesson = सबक: { $title }
moment-steadiness = आपका निशाना लगभग कंप्यूटर के { $level } लेवल जितना सधा है।
moment-title-best = सबसे अच्छा शॉट
moment-title-miss = इसका अभ्यास करें
moment-title-try = अच्छी कोशिश
moment-title-choice = आसान शॉट
moment-title-place = बेहतर जगह
moment-title-rule = एक नियम
moment-coin =
    { $colour ->
        [white] सफ़ेद गोटी
        [black] काली गोटी
       *[queen] रानी
    }
moment-pocket =
    { $pocket ->
        [near-left] नीचे की बाईं पॉकेट में
        [near-right] नीचे की दाईं पॉकेट में
        [far-right] ऊपर की दाईं पॉकेट में
       *[far-left] ऊपर की बाईं पॉकेट में
    }
moment-pot-made = शाबाश: { moment-coin }, { moment-pocket }।
moment-pot-easy = यह आपसे हो जाएगा: { moment-coin }, { moment-pocket }।
moment-pot-easier = अगली बार यह आज़माएँ: { moment-coin }, { moment-pocket }।
moment-pot-sound = आपने सही चुना: { moment-coin }, { moment-pocket }।
moment-pot-tried = आपकी कोशिश: { moment-coin }, { moment-pocket }।
moment-pot-guess = क्या इरादा यह था: { moment-coin }, { moment-pocket }?
moment-pot-retry = { moment-coin } { moment-pocket } डालें।
moment-fine-direct = एकदम सीधा।
moment-fine-cut = बढ़िया कट।
moment-fine-rebound = बढ़िया रिबाउंड।
moment-fine-double = बढ़िया डबल।
moment-fine-cover = इससे रानी कवर हुई।
moment-followed-in = ज़ोर ज़्यादा था: स्ट्राइकर भी अंदर गया।
moment-from-ring = निशान वाली जगह से यह आसान है।
moment-chance = आपसे यह 10 में { $count } बार जाएगी।
moment-unclear = आपका निशाना किस पर था, साफ़ नहीं।
moment-queen-too-soon = रानी से पहले अपनी एक गोटी डालें।
moment-last-too-soon = आपकी आखिरी गोटी से पहले रानी अंदर जानी चाहिए।
moment-retry-any = इससे अच्छा शॉट ढूँढें।
moment-retry-done = आपने कर दिखाया!
moment-retry-other = गोटी गई, पर यह निशान वाला शॉट नहीं था।
moment-summary = सार
moment-practise = अब इसका अभ्यास करें: { $title }।

## Review

review-tab = कैरम रिव्यू
review-stroke-of = शॉट { $number }/{ $count }
review-end = खत्म
review-so-far = अब तक का गेम
review-spoken = { $heading }। { $story }
review-no-strokes = कोई शॉट नहीं खेला गया।
review-play = गेम चलाएँ
review-pause = रोकें
review-previous = पिछला शॉट
review-next = अगला शॉट
review-slider = शॉट
review-list = सारे शॉट
review-list-title = एक-एक शॉट
review-terms = { $name }: { $terms }
review-undone = यह शॉट वापस लिया गया था।
review-undone-short = वापस लिया गया।
review-try = यहाँ से आज़माएँ
review-slow = स्लो मोशन
review-show = दिखाएँ
review-no-advice = इस गेम में सुझाव नहीं हैं, इसलिए बेहतर शॉट गेम खत्म होने पर दिखेंगे।

## Why a player's name is refused

name-empty = नाम में कम से कम एक अक्षर चाहिए।
name-too-long = नाम में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं।
name-control = नाम में छिपे हुए कंट्रोल कोड नहीं हो सकते।
name-taken = { $name } नाम का खिलाड़ी पहले से है।

## Why something can't be done at a table

refused-no-player = यहाँ ऐसा कोई खिलाड़ी नहीं है। शायद उन्हें हटा दिया गया है।
refused-no-table = ऐसी कोई टेबल नहीं है। लिंक जाँचें।
refused-not-here = यह गेम इस ब्राउज़र में नहीं है। दूसरे ब्राउज़र से लाने के लिए वहाँ “{ backup-make }” और यहाँ “{ backup-restore }” दबाएँ।
refused-other-game =
    { $game ->
        [craps] वह टेबल क्रैप्स की है।
       *[carrom] वह टेबल कैरम की है।
    }
refused-table-changed = आपके देखने के बाद टेबल बदल गई है। फिर से देखें।
refused-board-changed = आपके देखने के बाद बोर्ड बदल गया है। फिर से देखें।
refused-finished = यह गेम खत्म हो चुका है।
refused-unfinished = पहले यह गेम पूरा करें।
refused-all-seats-taken = सारी सीटें भरी हैं, पर आप देख सकते हैं।
refused-seat-taken = वह सीट भरी है, पर आप देख सकते हैं।
refused-not-seated = यहाँ आपकी कोई सीट नहीं है।
refused-not-your-seat = वह सीट आपकी नहीं है।
refused-second-seat = { $name } को एक ही सीट मिल सकती है।
refused-rejoin = यह वापसी लिंक अब नहीं चलता: इसे बंद कर दिया गया, या इसकी सीट किसी और को मिल गई।
refused-not-creator = जब तक कोई { $minutes } मिनट ऑफ़लाइन न रहे, यह सिर्फ़ टेबल बनाने वाला कर सकता है।
refused-still-here = { $name } अभी यहीं हैं।
refused-player-here = वह खिलाड़ी अभी यहीं है।
refused-no-undo = वापस लेने को आपका कोई शॉट नहीं है।
refused-shared-undo = दोस्तों वाले गेम में शॉट वापस नहीं ले सकते।
refused-shared-pause = दोस्तों वाले गेम में घड़ी नहीं रुकती।
refused-shared-quit = यहाँ और लोग भी खेल रहे हैं, इसलिए गेम खत्म करना हो, तो हार मानें।
refused-no-hints = यह गेम बिना सुझाव के खेला जाता है।
refused-hint-turn = सुझाव तभी मिलता है जब शॉट आपका हो।
refused-claim = जीत तभी ले सकते हैं जब विरोधी ऑफ़लाइन हो।
refused-rematch = नया मुकाबला सिर्फ़ वही माँग सकते हैं जो खेले थे।
refused-rematch-begun = नया मुकाबला दूसरे लेवल पर शुरू हो चुका है।
refused-level = कंप्यूटर का लेवल सिर्फ़ टेबल बनाने वाला बदल सकता है।

## Limits

refused-many-players = मेहमान ज़्यादा से ज़्यादा { $most } खिलाड़ी रख सकता है। पहले एक हटाएँ।
refused-many-games = आपके { $most } गेम अधूरे हैं। पहले एक पूरा करें या छोड़ें।
refused-many-open = एक साथ ज़्यादा से ज़्यादा { $most } टेबल खुल सकती हैं।
refused-guest-quota = यहाँ एक मेहमान दिन में { $megabytes } MB के गेम सेव कर सकता है, और इतने हो चुके हैं। हर मिनट थोड़ी जगह फिर मिलती है, इसलिए कुछ देर में कोशिश करें।
refused-network-quota = यहाँ आपके नेटवर्क के मेहमान दिन में { $megabytes } MB के गेम सेव कर सकते हैं, और इतने हो चुके हैं। हर मिनट थोड़ी जगह फिर मिलती है, इसलिए कुछ देर में कोशिश करें।
refused-server-tabs = इस सर्वर पर Parlour के बहुत ज़्यादा टैब खुले हैं।
refused-network-tabs = आपके नेटवर्क पर Parlour के बहुत ज़्यादा टैब खुले हैं।
refused-many-visitors = आपके नेटवर्क से बहुत ज़्यादा नए लोग आए हैं। एक घंटे बाद फिर कोशिश करें।
refused-many-requests =
    { $seconds ->
        [60] बहुत ज़्यादा रिक्वेस्ट आई हैं। 1 मिनट बाद फिर कोशिश करें।
       *[other] बहुत ज़्यादा रिक्वेस्ट आई हैं। { $seconds } सेकंड बाद फिर कोशिश करें।
    }

## The connection to a server

refused-offline = Parlour से कनेक्शन नहीं हो रहा।
refused-no-socket = Parlour के पेज खुल रहे हैं, पर खेलने के लिए कनेक्शन नहीं हो रहा। शायद कोई प्रॉक्सी WebSockets को रोक रही है।
refused-slow = Parlour बिज़ी है, या नेटवर्क धीमा है।
refused-not-sent = Parlour से कनेक्शन नहीं हुआ, इसलिए यह काम नहीं हुआ।
refused-unanswered = Parlour ने जवाब नहीं दिया। उसके फिर चलने पर देख लें: शायद यह सेव हो गया हो।
refused-closed = कनेक्शन बंद हो गया है।
refused-busy = सर्वर बिज़ी है। थोड़ी देर में फिर कोशिश करें।
refused-server-error = सर्वर पर कुछ गड़बड़ हुई। पूरी बात उसके लॉग में है।
refused-no-cookies = आपके खिलाड़ी और सीटें पहचानने के लिए Parlour को कुकी चाहिए। इस साइट के लिए कुकी चालू करें।
refused-no-session = Parlour को अपनी कुकी चाहिए। उसे चालू करके पेज फिर लोड करें।
refused-old-link = वह लिंक गलत है, या बहुत पुराना। नया लिंक लें।
refused-has-own = इस ब्राउज़र के अपने खिलाड़ी या गेम हैं।
refused-origin = Parlour से सिर्फ़ उसके अपने पेज जुड़ सकते हैं।
refused-not-shared = Parlour इस पते पर शेयर नहीं है। इसके मालिक --share या --public-url लगा सकते हैं।
refused-share = Parlour को वही शेयर कर सकता है जो इसे चलाता है।
refused-port-taken = पोर्ट { $port } पर कोई और प्रोग्राम चल रहा है। --port से दूसरा चुनें।
refused-port = पोर्ट { $port } यहाँ इस्तेमाल नहीं हो सकता ({ $cause })। --port से दूसरा चुनें।

## Saving on a server

storage-lost = Parlour का अपने डेटाबेस से कनेक्शन टूट गया है। शायद वह फिर चालू हो रहा है। थोड़ी देर में फिर कोशिश करें।
storage-disk-full = Parlour की डिस्क भर गई है। इसे चलाने वाले से जगह खाली करने को कहें।
storage-damaged = Parlour का डेटाबेस खराब हो गया है। Parlour चलाने वाले उसकी जगह बैकअप लगा सकते हैं।
storage-unavailable = Parlour सेव नहीं कर पा रहा। शायद डिस्क भर गई है। इसे चलाने वाले को बताएँ।

## Saving in the browser

storage-device-full = यह डिवाइस भर गया है, इसलिए Parlour सेव नहीं कर सकता।
storage-refused = यह ब्राउज़र Parlour को सेव नहीं करने दे रहा।
storage-newer = यहाँ आपके गेम नए Parlour ने सेव किए थे। इसे बंद करके फिर खोलें।
storage-slow = आपके सेव किए गेम अभी नहीं खुल रहे। Parlour के दूसरे टैब बंद करें।
storage-unsaved = Parlour यहाँ सेव नहीं कर सकता। खेल सकते हैं, पर यह पेज बंद करते ही गेम मिट जाएगा।
storage-cleared = इस ब्राउज़र ने Parlour के सेव किए गेम मिटा दिए हैं।
storage-play-unsaved = बिना सेव किए खेलें
storage-restore = रीस्टोर करें

## Opening a file

file-unreadable = यह फ़ाइल पढ़ी नहीं जा सकती।
file-not-record = यह फ़ाइल Parlour का कैरम रिकॉर्ड नहीं है।
file-not-backup = यह फ़ाइल Parlour का बैकअप नहीं है।
file-is-record = यह फ़ाइल एक गेम का रिकॉर्ड है। इसे कैरम में “{ menu-open-record }” से खोलें।
file-record-newer = यह रिकॉर्ड नए Parlour का है। इसे खोलने के लिए Parlour अपडेट करें।
file-backup-newer = यह बैकअप नए Parlour का है। इसे रीस्टोर करने के लिए Parlour अपडेट करें।
file-record-large = यह फ़ाइल कैरम रिकॉर्ड के लिए बहुत बड़ी है: सीमा { $megabytes } MB है।
file-backup-large = यह फ़ाइल रीस्टोर करने के लिए बहुत बड़ी है: यहाँ सीमा { $megabytes } MB है।
file-games-large = एक बैकअप में { $megabytes } MB ही आते हैं, और ये गेम उससे ज़्यादा हैं।
file-guest-limits = यहाँ मेहमान ज़्यादा से ज़्यादा { $players } खिलाड़ी और { $games } अधूरे गेम रख सकता है। इस बैकअप से ये ज़्यादा हो जाएँगे।
file-played-meanwhile = एक गेम रीस्टोर होते समय ही खेला गया। फिर कोशिश करें।

## A damaged file

file-record-damaged = यह रिकॉर्ड खराब है। { $cause }
file-backup-damaged = यह बैकअप खराब है। { $cause }
file-bad-game =
    { $game ->
        [craps] गेम { $number } (क्रैप्स) गलत है। { $cause }
       *[carrom] गेम { $number } (कैरम) गलत है। { $cause }
    }
file-bad-move = चाल { $number } नहीं चली जा सकती। { $cause }
file-bad-part = { $place } में: { $detail }।
file-bad-contents = इसके अंदर: { $detail }।
file-bad-setup = { $place } में: { $cause }
file-cut-short = फ़ाइल अधूरी है, या अब JSON नहीं रही।
file-changed = बनने के बाद इसमें कुछ बदल गया है।
file-twice = कोई खिलाड़ी या गेम इसमें दो बार है।
file-names = हर सीट के लिए एक नाम चाहिए।
file-moves = इसकी कुछ चालें गायब हैं, या दो बार हैं।
file-seats = इसकी सीटें इसके नियमों से मेल नहीं खातीं।
file-money = खिलाड़ियों के पैसे इसके दाँवों और पासों के हिसाब से नहीं मिलते।
file-two-seats = एक खिलाड़ी के पास दो सीटें हैं।
file-undo = “{ game-undo }” ऐसी चाल पर ले जाता है जो चली ही नहीं गई।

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
lesson-safety = उन्हें मौका न दें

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
lesson-power-text = सही ज़ोर से मारें: गोटी अंदर जाए, और स्ट्राइकर फ़्रेम से पहले रुक जाए।
lesson-rebound-text = स्ट्राइकर को पहले फ़्रेम से टकराएँ, फिर गोटी से।
lesson-double-text = गोटी को ज़ोर से फ़्रेम पर मारें, ताकि वह टकराकर पॉकेट में जाए।
lesson-glance-text = दूसरी गोटी को हल्का छुएँ, ताकि स्ट्राइकर निशान वाली गोटी की ओर मुड़े।
lesson-cannon-text = दूसरी गोटी को निशान वाली गोटी से टकराएँ।
lesson-back-coin-text = अपनी लाइन के पीछे की गोटी को पीछे की ओर मारें। “घरेलू” नियमों में यह फ़ाउल है।
lesson-queen-text = रानी डालें। फिर अगले ही शॉट में सफ़ेद से उसे कवर करें।
lesson-break-text = ज़ोर से मारें। { $count } सफ़ेद गोटियाँ बड़े गोले से बाहर करें।
lesson-safety-text = आसान शॉट नहीं है? विरोधी की आसान गोटी उनकी लाइन के पीछे, पट्टी में भेजें।
lesson-back-coin-note = जहाँ बैक शॉट फ़ाउल है, वहाँ रिबाउंड खेलें। घर के नियम में अपनी लाइन के पीछे सीधी मार भी मना हो सकती है।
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
        [glance] पहले दूसरी गोटी को स्ट्राइकर से छुएँ।
        [cannon] दूसरी गोटी से इसे अंदर धकेलें।
       *[direct] सीधे गोटी पर मारें।
    }
lesson-foul = “घरेलू” नियमों में बैक शॉट फ़ाउल है। आगे की ओर मारें।
lesson-striker-in = स्ट्राइकर अंदर चला गया।
lesson-not-hidden = काली गोटी पट्टी में नहीं रुकी।
lesson-scattered = गोले से बाहर सफ़ेद: { $wanted } में से { $count }।

## A lesson's buttons

lesson-show = दिखाएँ
lesson-help = मदद करें
lesson-skip = स्किप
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

learn-lesson-number = सबक { $number }
learn-lessons = सबक
learn-puzzles = पहेलियाँ
learn-days = { $count } दिन
learn-streak = लगातार दिन: { $count }
learn-today-solved = आज की हल हो गई।
learn-rating = पहेली रेटिंग: { $rating }
learn-take-lessons = सबक शुरू करें
learn-best-streak = सबसे ज़्यादा लगातार दिन: { $count }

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
puzzle-grade = कठिनाई: { $grade }। यह कंप्यूटर के खेल से आँकी गई है, लोगों के खेल से नहीं।
puzzle-rules = कोई भी तरीका चलेगा, पर बैक शॉट न हो और स्ट्राइकर अंदर न जाए। रेटिंग में पहली कोशिश ही गिनी जाती है।
puzzle-themes = पहेली की किस्म
puzzle-any-theme = सभी किस्में
puzzle-share-ask = क्या आप कैरम की पहेली { $number } हल कर सकते हैं?
puzzle-share-solved = मैंने { $date } की कैरम पहेली हल कर ली।
puzzle-share-text = शेयर करने का संदेश और लिंक
puzzle-unknown = ऐसी कोई पहेली नहीं
puzzle-unknown-why = लिंक अधूरा हो सकता है, या नए Parlour का।
puzzle-more = दूसरी पहेलियाँ
puzzle-solved-with-answer = हल देखकर पूरी हुई।
puzzle-share-with-answer = मैंने { $date } की कैरम पहेली हल देखकर पूरी की।
puzzle-returned = एक और मौका!
puzzle-solved-count = हल कीं: { $count }

## Who is learning

learner-who = कौन सीख रहा है?
learner-is = सीख रहे हैं: { $name }
learner-no-name = बिना नाम
learner-page = मेरी प्रगति
learner-carry-title = क्या यह आपका है?
learner-carry-why = कुछ सबक या पहेलियाँ बिना नाम के की गई थीं। क्या वे { $name } की हैं? नहीं, तो वे किसी और के लिए रखी रहेंगी।
learner-unsaved = आपकी प्रगति सेव नहीं हुई। { $cause }
learner-carry-no = मेरी नहीं
learner-carry-yes = हाँ, मेरी हैं
refused-many-attempts = एक नाम पर सबक और पहेलियों की ज़्यादा से ज़्यादा { $most } कोशिशें रहती हैं। आगे बढ़ने के लिए खिलाड़ी जोड़ें।
backup-new-attempts = सबक और पहेलियों की नई कोशिशें: { $count }

## Ratings

rating-verdict =
    { $why ->
        [rated] रेटिंग में गिना गया
        [tournament] बिना रेटिंग: टूर्नामेंट का मैच
        [unplayed] बिना रेटिंग: पूरा नहीं खेला
        [not-singles] बिना रेटिंग: दो से ज़्यादा खिलाड़ी
        [position] बिना रेटिंग: तय पोज़िशन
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
rating-provisional = अभी पक्की नहीं
rating-none = अभी रेटिंग नहीं
rating-games-how = रेटिंग पाने के लिए एक के सामने एक खेलें, बिना सुझाव लिए और बिना शॉट वापस लिए।
rating-puzzles-how = रेटिंग पाने के लिए एक पहेली आज़माएँ।
rating-story = { $first } से { $now } तक। नतीजे: { $count }।

## A player's page

player-pots = हर शॉट में गोटियाँ
player-queens = रानी
player-fouls = फ़ाउल
player-slams = स्लैम और स्वीप
player-strokes = शॉट: { $count }
player-counting = गेम गिने जा रहे हैं… { $count } बाकी।
player-opponent = विरोधी
player-won = जीत
player-lost = हार
player-drawn = ड्रॉ: { $count }
player-practise = अब इसका अभ्यास करें
player-lesson = सबक
player-lessons = सबक: { $count } में से { $done }
player-carry = बिना नाम की प्रगति
player-remove-progress = इनकी रेटिंग, सबक और पहेलियाँ भी।
player-helped = सुझाव या शॉट वापस वाले गेम, जो यहाँ नहीं गिने गए: { $count }
player-practise-why = हाल में इस तरह की पहेलियों में आपसे चूक हुई।

## The score sheet for a real board

scorer-prompt = बोर्ड जीतने वाले को छुएँ
scorer-breaks = ब्रेक
scorer-coins-left = बोर्ड पर बची गोटियाँ
scorer-queen = रानी किसने कवर की?
scorer-nobody = किसी ने नहीं
scorer-queen-spent = इस स्कोर पर रानी के पॉइंट नहीं मिलते।
scorer-odd = अलग तरह का अंत
scorer-striker = हारने वाले का स्ट्राइकर भी अंदर गया
scorer-odd-who = विरोधी की आखिरी गोटी, या रानी से पहले अपनी आखिरी गोटी डालने पर आप बोर्ड हारते हैं। दोनों आखिरी गोटियाँ जाएँ तो आप जीतते हैं, पर रानी बोर्ड पर हो या स्ट्राइकर अंदर जाए तो हारते हैं।
scorer-add = पॉइंट जोड़ें: { $points }
scorer-redo = बोर्ड फिर से जोड़ें
scorer-terms = नाम और नियम
scorer-games = गेम
scorer-too-late = कुछ विकल्प अब तक खेले गए बोर्ड से मेल नहीं खाते।
scorer-new-ask = नया गेम शुरू करें?
scorer-new-text = यह गेम पूरा नहीं हुआ है। इसका स्कोर मिट जाएगा।
scorer-stop-ask = इसी स्कोर पर मैच खत्म करें?
scorer-changed = दूसरे टैब ने स्कोर बदला है। अब स्कोर यह है।

## A file of results, from a spreadsheet

results-row = पंक्ति { NUMBER($row, useGrouping: 0) }: { $problem }
results-too-large = यह फ़ाइल बहुत बड़ी है। सीमा { $megabytes } MB है।
results-many-rows = इस फ़ाइल में बहुत ज़्यादा पंक्तियाँ हैं। सीमा { $most } है।
results-many-players = इस फ़ाइल में बहुत ज़्यादा खिलाड़ी हैं। सीमा { $most } है।
results-not-csv = यह CSV फ़ाइल नहीं है। स्प्रेडशीट में इसे CSV UTF-8 के रूप में सेव करें।
results-empty = इस फ़ाइल में कोई मैच नहीं है।
results-no-header = खिलाड़ियों और स्कोर के कॉलम नहीं मिले। फ़ाइल में हर मैच की एक पंक्ति हो, और हर नाम और हर स्कोर अलग खाने में, इन हेडिंग के नीचे: { $header }
results-unclear = इन हेडिंग से पता नहीं चलता कि कौन सा स्कोर किसका है। ये हेडिंग एक-एक बार लिखें: { $header }
results-quote = कोई उद्धरण चिह्न बंद नहीं हुआ, या गलत जगह पर है।
results-too-wide = खाने हेडिंग से ज़्यादा हैं। देखें कि कोई कॉमा फ़ालतू तो नहीं।
results-lost = { $cell } में कुछ अक्षर खो गए हैं। स्प्रेडशीट में फ़ाइल को CSV UTF-8 के रूप में सेव करें।
results-formula = { $cell } नाम नहीं, फ़ॉर्मूले की गलती है।
results-negative = स्कोर { $cell } शून्य से कम है।
results-date = लगता है स्प्रेडशीट ने स्कोर को तारीख या समय { $cell } बना दिया है। हर स्कोर अलग कॉलम में लिखें।
results-not-score = { $cell } स्कोर नहीं है। स्कोर 0 से { $most } तक की पूरी संख्या होता है।
results-half-score = { $name } बनाम { $other }: दोनों का एक-एक स्कोर लिखें, या दोनों खाली छोड़ें।
results-nobody = स्कोर है, पर खिलाड़ी नहीं।
results-no-opponent = { $name } का कोई विरोधी नहीं है। नाम जोड़ें, या “bye” लिखें।
results-self = { $name } का मैच खुद से नहीं हो सकता।
results-twice = { $name } का नाम एक ही राउंड में दो बार है: यहाँ, और पंक्ति { NUMBER($earlier, useGrouping: 0) } में।
results-unplayed = { $name } बनाम { $other } का स्कोर अभी नहीं है, इसलिए इसे गिना नहीं गया।
results-skipped = { $cell } मैच नहीं है, इसलिए इसे गिना नहीं गया।
results-nil = { $name } बनाम { $other } 0–0 है, और ड्रॉ गिना गया।
results-bye-score = { $name } की बाई लिखे स्कोर से नहीं, { $score }–0 गिनी गई।
results-repeat = यह पंक्ति { NUMBER($earlier, useGrouping: 0) } जैसी ही है। दोनों गिनी गईं।
results-alike = { $name } और { $other } नाम मिलते-जुलते हैं, पर दो अलग खिलाड़ी गिने गए।
results-unheaded = हेडिंग नहीं मिलीं, इसलिए इसे ऐसे पढ़ा गया: { $name } बनाम { $other }, { $score }।
results-not-carried = फ़ाइनल, या ऐसा मैच जिसमें दोनों खिलाड़ी नहीं आए, आगे नहीं ले जाया जा सकता।
results-unread = कॉलम { $column } पढ़ा नहीं गया। उसमें यहाँ { $cell } लिखा है।
results-more-names = लगता है कॉलम { $column } में और खिलाड़ी हैं। हर टीम को एक ही खाने में लिखें, साथियों के बीच & लगाकर, या यह कॉलम हटा दें।
results-more-scores = लगता है कॉलम { $column } में और स्कोर हैं। हर मैच की एक पंक्ति और हर तरफ़ का एक स्कोर लिखें, या यह कॉलम हटा दें।
results-winner = कॉलम { $column } का { $cell } स्कोर से मेल नहीं खाता। पहले { $name } का स्कोर लिखें, फिर { $other } का।
results-no-partner = { $name } का साथी नहीं लिखा है।
results-both-sides = हर मैच दोनों तरफ़ से लिखा है, और एक ही बार गिना गया।
results-high = स्कोर { $score } बहुत ज़्यादा है, पर जैसा लिखा है वैसा ही गिना गया।
results-namesake = { $name } के साथ यहाँ { $cell } और ऊपर { $other } लिखा है, पर एक ही खिलाड़ी गिना गया।
results-final = यह फ़ाइनल बाकी राउंड की तरह गिना गया। इससे सिर्फ़ पहले दो स्थान तय करने हों, तो राउंड का नाम { $label } लिखें।
results-second-final = पंक्ति { NUMBER($earlier, useGrouping: 0) } में पहले से एक फ़ाइनल है।
results-no-round = इसका राउंड नहीं लिखा है, फिर भी यह गिना गया। देख लें कि कोई एक ही राउंड में दो बार तो नहीं है।
results-maybe-bye = { $name } को खिलाड़ी गिना गया। अगर यह बाई है, तो “bye” लिखें।
results-bye-column = कॉलम { $column } पढ़ा नहीं गया। हर बाई को अलग पंक्ति में लिखें, विरोधी की जगह “bye” लिखकर, और यह कॉलम हटा दें।

## The page that reads such a file

import-title = स्प्रेडशीट से
import-choose = फ़ाइल चुनें
import-paste = या पंक्तियाँ यहाँ पेस्ट करें
import-carry-on = टूर्नामेंट बनाकर आगे चलाएँ
import-plan = यह स्विस होगा। इस फ़ाइल से राउंड: { $filed }। कुल राउंड: { $rounds }।

## A tournament's table

standings-title = अंक तालिका
standings-place = स्थान
standings-name = नाम
standings-played = खेले
standings-points = पॉइंट
standings-buchholz = बुखोल्ज़
standings-net = नेट
standings-scored = स्कोर
standings-on-buchholz = मज़बूत विरोधियों के कारण आगे
standings-on-net = नेट स्कोर में आगे
standings-on-scored = ज़्यादा स्कोर करके आगे
standings-on-final = स्थान फ़ाइनल से तय हुआ
standings-on-knockout = नॉकआउट में ज़्यादा आगे तक
standings-level = अगले के बराबर
standings-key = जीत के 2 पॉइंट, ड्रॉ का 1। बराबरी पर पहले बुखोल्ज़ (विरोधियों के पॉइंट का जोड़), फिर नेट स्कोर (अपना स्कोर घटा विरोधियों का), फिर कुल स्कोर देखा जाता है।

## Tournaments

tourney-paired = राउंड { $round } के मुकाबले तय हुए।
tourney-unpaired = राउंड { $round } वापस लिया गया।
tourney-final-paired = फ़ाइनल तय हुआ।
tourney-final-unpaired = फ़ाइनल वापस लिया गया।
tourney-score = { $name } { $score }, { $other } { $otherScore }।
tourney-forfeit = { $name }: बिना खेले हार।
tourney-both-forfeit = { $name } और { $other }: दोनों की बिना खेले हार।
tourney-cleared = { $name } बनाम { $other } का स्कोर हटाया गया।
tourney-swapped = { $name } और { $other } की जगह आपस में बदली।
tourney-renamed = { $name } का नाम अब { $other } है।
tourney-board-set = { $name } बनाम { $other } बोर्ड { $board } पर है।
tourney-entered = { $name } का नाम जुड़ा।
tourney-came-back = { $name } की वापसी हुई।
tourney-joins-round = { $name } का नाम इस राउंड में जुड़ा, मुकाबला { $other } से।
tourney-withdrew = { $name } ने नाम वापस लिया।
tourney-rounds-set = अब कुल { $rounds } राउंड हैं।
tourney-retitled = टूर्नामेंट का नाम बदला गया।
tourney-ended = टूर्नामेंट खत्म किया गया।
tourney-undone = वापस लिया: { $step }
tourney-drops-screen = इससे स्क्रीन पर खेले गए गेम का नतीजा हट जाएगा। { $result }
tourney-drops-scores = इस राउंड के स्कोर हट जाएँगे। अब तक दर्ज: { $count }।
tourney-live-game = { $name } बनाम { $other } स्क्रीन पर चल रहा है। इससे वह गेम बंद हो जाएगा।
tourney-rematch = { $name } और { $other } का मुकाबला पहले हो चुका है।
tourney-second-bye = { $name } को पहले ही बाई मिल चुकी है।
tourney-no-legal-round = ऐसा कोई राउंड नहीं बचा जिसमें कोई मुकाबला दोबारा न हो और किसी को दूसरी बाई न मिले।
tourney-changed = टूर्नामेंट में अभी बदलाव हुआ है। फिर से देखें।
tourney-no-change = इससे कुछ नहीं बदलता।
tourney-no-undo = वापस लेने को कुछ नहीं है।
tourney-over = यह टूर्नामेंट खत्म हो चुका है।
tourney-not-organiser = यह टूर्नामेंट सिर्फ़ आयोजक बदल सकते हैं।
tourney-scores-missing = पहले सारे स्कोर भरें। बाकी मैच: { $count }।
tourney-no-more-rounds = सारे राउंड खेले जा चुके हैं।
tourney-too-few-left = मैच के लिए काफ़ी खिलाड़ी नहीं बचे।
tourney-not-in-knockout = नॉकआउट में यह नहीं हो सकता।
tourney-only-swiss = राउंड की गिनती सिर्फ़ स्विस टूर्नामेंट में चुन सकते हैं।
tourney-tied = { $names } बराबर हैं। चुनें कि फ़ाइनल कौन खेलेगा।
tourney-not-finalists = फ़ाइनल सबसे ऊपर के दो के बीच होता है।
tourney-late-final = फ़ाइनल तय हो चुका है। पहले उसे वापस लें।
tourney-late-knockout = नॉकआउट में देर से आया खिलाड़ी सिर्फ़ पहले राउंड की बाई की जगह आ सकता है।
tourney-no-draws = इस मैच में किसी एक की जीत ज़रूरी है।
tourney-advanced = अगला राउंड इसी नतीजे से तय हुआ था। विजेता बदलने के लिए पहले बाद के राउंड वापस लें।
tourney-swap-scored = उस मैच का स्कोर दर्ज है। पहले उसे हटाएँ।
tourney-not-playing = { $name } को इस राउंड में नहीं खिलाया जा सकता।
tourney-bad-score = स्कोर 0 से { $most } तक की पूरी संख्या होता है।
tourney-bad-board = बोर्ड का नंबर 1 से { $most } तक होता है।
tourney-bad-rounds = { $least } से { $most } तक राउंड चुनें।
tourney-bad-clock = राउंड 1 से { $most } मिनट का होता है, और चेतावनी का समय उससे कम होना चाहिए।
tourney-bad-game = टूर्नामेंट सिंगल्स या डबल्स का होता है, बिना छूट और बिना तय पोज़िशन के।
tourney-bad-import = राउंड { $round } खाली है, या उसमें कोई खिलाड़ी दो बार है, या कोई ऐसा है जो सूची में नहीं।
tourney-count = टूर्नामेंट में { $least } से { $most } तक खिलाड़ी या टीमें होती हैं।
tourney-title-long = नाम में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं।
tourney-too-large = यह टूर्नामेंट सेव करने के लिए बहुत बड़ा है। सीमा { $megabytes } MB है।
tourney-cut-off = टूर्नामेंट भेजते समय कनेक्शन टूट गया। फिर कोशिश करें।
tourney-no-clock = अभी किसी राउंड का समय नहीं गिना जा रहा।
tourney-other-game = वह लिंक एक टूर्नामेंट का है।
tourney-has-result = इस मैच का नतीजा पहले से दर्ज है।
tourney-match-only = टूर्नामेंट के मैच में यह नहीं हो सकता।
tourney-match-quit = टूर्नामेंट के मैच का नतीजा ज़रूरी है। हार मानें, या आयोजक से इसे बंद करने को कहें।
tourney-on-line = लाइन { $line }: { $problem }
tourney-name-twice = { $name } पहले से सूची में है। यह कोई और है तो नाम के साथ एक अक्षर जोड़ें।
tourney-needs-one = “{ $name }” टीम लगती है। डबल्स चुनें, या एक नाम लिखें।
tourney-needs-two = “{ $name }” दो की टीम नहीं है। दो नाम लिखें और बीच में & लगाएँ।
tourney-one-a-line = यह एक खिलाड़ी है या ज़्यादा? हर एक को अलग लाइन में लिखें, बिना कॉमा या कॉलम के।
tourney-not-a-name = “{ $name }” संख्या है, नाम नहीं।
tourney-correct = इस मैच का नतीजा पहले से दर्ज है। { $result } इसे बदलकर यह कर दें? { $next }
tourney-removed = { $name } को हटा दिया गया।
tourney-removed-paired = { $name } को हटा दिया गया। अब { $first } का मैच { $second } से है।
tourney-has-played = { $name } का एक मैच हो चुका है, इसलिए सिर्फ़ नाम वापस लिया जा सकता है।
tourney-on-number = नंबर { $number }: { $problem }

## Running a tournament

club-under-way = जारी
club-finished = पूरे हुए
club-won-by = विजेता: { $names }
club-delete-text = इसके राउंड और स्कोर हमेशा के लिए मिट जाएँगे।
club-new = नया टूर्नामेंट
club-singles = सिंगल्स
club-doubles = डबल्स
club-names = नाम
club-names-hint = नाम लिखें या पेस्ट करें, हर लाइन में एक।
club-teams-hint = हर लाइन में एक टीम, दोनों नामों के बीच & लगाएँ।
club-last-names = पिछली बार वाले नाम
club-player-count = { $count } खिलाड़ी
club-team-count =
    { $count ->
        [one] { $count } टीम
       *[other] { $count } टीमें
    }
club-round-count = { $count } राउंड
club-format = टूर्नामेंट का तरीका
club-swiss = स्विस
club-swiss-line = जीतने वाले आपस में खेलें। कोई बाहर नहीं।
club-round-robin = राउंड रॉबिन
club-round-robin-line = हर कोई हर किसी से खेले।
club-knockout = नॉकआउट
club-knockout-line = एक बार हारे, तो बाहर।
club-title = टूर्नामेंट का नाम
club-rounds = राउंड की गिनती
club-with-final = टॉप दो के बीच फ़ाइनल
club-draw = नामों को फेंटें
club-as-listed = क्रम से
club-listed-line = सबसे अच्छे खिलाड़ी को पहले लिखें।
club-timed = हर राउंड में घड़ी चले
club-minutes = मिनट
club-warning = चेतावनी, कितने मिनट पहले
club-start = शुरू करें
club-cannot-open = यह टूर्नामेंट नहीं खुल सकता
club-gone = इसे मिटा दिया गया है, या यह किसी और डिवाइस पर है।
club-matches = मैच
club-bracket = चार्ट
club-round = राउंड { $round }
club-round-of = { $rounds } में से राउंड { $round }
club-semi-finals = सेमीफ़ाइनल
club-final = फ़ाइनल
club-not-paired = अभी किसी राउंड के मुकाबले तय नहीं हुए।
club-awaited = स्कोर बाकी: { $count }
club-all-in = सारे स्कोर आ गए।
club-only-awaited = बाकी
club-find = नाम खोजें
club-not-found = इस नाम का कोई नहीं है।
club-bye = बाई
club-resting = आराम
club-resting-names = आराम: { $names }
club-pair-round = राउंड { $round } तय करें
club-pair-final = फ़ाइनल तय करें
club-choose-finalists = बराबरी है। चुनें कि फ़ाइनल कौन खेले।
club-score-missing = राउंड { $round } का स्कोर बाकी है
club-winner = विजेता
club-joint-winners = संयुक्त विजेता
club-sure = पक्का?
club-go-ahead = हाँ, करें
club-stop-here = और राउंड नहीं
club-allow-repeats = दोहराव होने दें
club-match-more = बोर्ड { $board } के और विकल्प
club-both-scores = दोनों स्कोर लिखें।
club-odd-score = इन नियमों में ऐसा स्कोर आम नहीं है। { $result }
club-forfeit = बिना खेले हार
club-absent = बिना खेले हार: { $name }
club-both-absent = दोनों की बिना खेले हार
club-clear = स्कोर हटाएँ
club-set-board = बोर्ड बदलें
club-swap = खिलाड़ी आपस में बदलें
club-swap-with = { $name } की जगह इनसे बदलें:
club-swap-nobody = बाकी सभी मैचों का स्कोर आ चुका है।
club-on-screen = स्क्रीन पर
club-screen-drawn = गेम ड्रॉ रहा। फिर खेलें, या स्कोर लिखें।
club-stop-game = स्क्रीन वाला गेम बंद करें
club-see-game = गेम देखें
club-link-for = { $name } का लिंक
club-link-about = यह कोड सिर्फ़ { $name } के लिए है। इससे मैच में उनकी सीट खुलती है।
club-side-here = { $name } इसी डिवाइस पर खेलें
club-clock = घड़ी
club-clock-start = घड़ी चलाएँ
club-clock-pause = रोकें
club-minute-more = एक मिनट ज़्यादा
club-minute-less = एक मिनट कम
club-minutes-left = मिनट बाकी: { $minutes }
club-late-entry = देर से एंट्री
club-wait = अगले राउंड तक रुकें
club-withdraw = नाम वापस लें
club-withdraw-forfeit = नाम वापस लें, और यह मैच हारें
club-withdrawn = नाम वापस लिया
club-come-back = फिर शामिल करें
club-tv = टीवी पर
club-print = प्रिंट करें
club-watch-link = देखने का लिंक
club-watch-about = खिलाड़ी यहाँ मैच और अंक तालिका देख सकते हैं। वे कुछ बदल नहीं सकते।
club-unpair = आखिरी राउंड वापस लें
club-end = टूर्नामेंट खत्म करें
club-end-text = अभी की अंक तालिका ही नतीजा होगी।
club-results-csv = मैच, CSV में
club-standings-csv = अंक तालिका, CSV में
club-saved-as = इस नाम से सेव हुआ: { $file }
club-left-out = इन्हें छोड़ दिया:
club-take-in = { $name } को जोड़ें
club-not-saved = सेव नहीं हुआ
club-pair-semi-finals = सेमीफ़ाइनल तय करें
club-make-links = लिंक बनाएँ
club-links-about = यह मैच स्क्रीन पर खेला जाएगा। दोनों को अपना-अपना लिंक मिलेगा।
club-stop-links-about = { $name } के लिए नया लिंक मिलेगा। जिसने पुराना लिंक खोला था, उसकी सीट चली जाएगी।
club-all-play = क्या ये सब खेल रहे हैं?
club-leave-out = छोड़ दें
club-next-round = अगले राउंड से
club-next-round-names = अगले राउंड से: { $names }

## A tournament's match, played on screen

match-of-round = टूर्नामेंट का मैच, राउंड { $round }
match-to-tournament = टूर्नामेंट पर जाएँ
match-concede = हार मानने पर टूर्नामेंट का यह मैच बिना खेले हारा माना जाएगा।
match-may-claim = आप जीत ले सकते हैं।

## A tournament on a television, and on paper

hall-pairings = मुकाबले
hall-score = स्कोर
hall-forfeit = बिना खेले हार
hall-rows = { $count } में से { $first } से { $last }
hall-follow = अपने फ़ोन पर देखें
hall-full-screen = पूरी स्क्रीन
hall-hold = पन्ने पलटना रोकें
hall-turn = पन्ने पलटें
print-round = राउंड
print-by-board = बोर्ड के क्रम से मुकाबले
print-by-name = नाम के क्रम से मुकाबले
print-cards = स्कोर कार्ड
print-against = किससे
print-board = बोर्ड { $board }
print-extra = अतिरिक्त
print-game-length = { $points } पॉइंट या { $boards } बोर्ड तक
print-games-won = विजेता, और जीते गेम
print-signature = हस्ताक्षर: { $name }
print-unfinished = इस राउंड के कुछ स्कोर आने बाकी हैं।

## Tournaments in a backup

backup-tournament = टूर्नामेंट
backup-new-tournament = नया टूर्नामेंट: { $title }
backup-updated-tournament = अपडेट हुआ टूर्नामेंट: { $title }
file-bad-tournament = इसमें एक टूर्नामेंट गलत है। { $cause }
file-wrong-outcome = इसका नतीजा टूर्नामेंट के नियमों के खिलाफ़ है।
file-wrong-match = एक गेम और उसका टूर्नामेंट मेल नहीं खाते।
file-guest-tournaments = ये टूर्नामेंट इतने बड़े हैं कि मेहमान इन्हें रीस्टोर नहीं कर सकते।
