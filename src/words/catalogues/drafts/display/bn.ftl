## A tournament's match, played on screen

match-of-round = টুর্নামেন্টের ম্যাচ, রাউন্ড { $round }
match-to-tournament = টুর্নামেন্টে যান
match-concede = হার মানলে টুর্নামেন্টের এই ম্যাচ না খেলে হার বলে ধরা হবে।
match-may-claim = আপনি জয় দাবি করতে পারেন।

## A tournament on a television, and on paper

hall-pairings = কে কার সঙ্গে
hall-score = স্কোর
hall-forfeit = না খেলে হার
hall-rows = { $first } থেকে { $last }, মোট { $count }
hall-follow = নিজের ফোনে দেখুন
hall-full-screen = পুরো স্ক্রিন
hall-hold = পাতা ওল্টানো থামান
hall-turn = পাতা ওল্টান
print-round = রাউন্ড
print-by-board = বোর্ড অনুযায়ী ম্যাচ
print-by-name = নাম অনুযায়ী ম্যাচ
print-cards = স্কোর কার্ড
print-against = প্রতিপক্ষ
print-board = বোর্ড { $board }
print-extra = বাড়তি
print-game-length = { $points } পয়েন্ট বা { $boards } বোর্ড পর্যন্ত
print-games-won = বিজয়ী, আর জেতা গেম
print-signature = সই: { $name }
print-unfinished = এই রাউন্ডের কিছু স্কোর এখনও আসেনি।

## Tournaments in a backup

backup-tournament = টুর্নামেন্ট
backup-new-tournament = নতুন টুর্নামেন্ট: { $title }
backup-updated-tournament = আপডেট হওয়া টুর্নামেন্ট: { $title }
file-bad-tournament = এতে একটি টুর্নামেন্টে ভুল আছে। { $cause }
file-wrong-outcome = এর ফল টুর্নামেন্টের নিয়ম ভাঙে।
file-wrong-match = একটি খেলা আর তার টুর্নামেন্ট মিলছে না।
file-guest-tournaments = এই টুর্নামেন্টগুলো এত বড় যে অতিথি ফিরিয়ে আনতে পারবেন না।
