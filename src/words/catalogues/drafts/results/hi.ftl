## Glossary: row = पंक्ति; column = कॉलम; heading = हेडिंग; standings = अंक तालिका; score = स्कोर; bye = बाई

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
results-no-header = खिलाड़ियों और स्कोर के कॉलम नहीं मिले। सबसे ऊपर यह पंक्ति लिखें: { $header }
results-unclear = इन हेडिंग से पता नहीं चलता कि कौन सा स्कोर किसका है। ये हेडिंग एक-एक बार लिखें: { $header }
results-quote = कोई उद्धरण चिह्न बंद नहीं हुआ, या गलत जगह पर है।
results-too-wide = खाने हेडिंग से ज़्यादा हैं। देखें कि कोई कॉमा फ़ालतू तो नहीं।
results-lost = { $cell } में कुछ अक्षर खो गए हैं। स्प्रेडशीट में फ़ाइल को CSV UTF-8 के रूप में सेव करें।
results-formula = { $cell } नाम नहीं, फ़ॉर्मूले की गलती है।
results-negative = स्कोर { $cell } शून्य से कम है।
results-date = लगता है स्प्रेडशीट ने स्कोर को तारीख या समय { $cell } बना दिया है। हर स्कोर अलग कॉलम में लिखें।
results-not-score = { $cell } स्कोर नहीं है। स्कोर 0 से { $most } तक की पूरी संख्या होती है।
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

## The page that reads such a file

import-title = स्प्रेडशीट से
import-choose = फ़ाइल चुनें
import-paste = या पंक्तियाँ यहाँ पेस्ट करें
import-carry-on = टूर्नामेंट बनाकर आगे चलाएँ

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
