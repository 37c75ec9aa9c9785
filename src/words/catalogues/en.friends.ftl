## Who sits at a table

# The computer's five levels, weakest first. Each stands alone, on a small button or in brackets.
# A learner is weaker than a beginner, so the two need different words.
level-learner = Learner
level-beginner = Beginner
# As good as a player in a carrom club.
level-club = Club
level-master = Master
level-champion = Champion
# These three are used as names, in sentences and on small name plates. $number is the seat's.
seat-player = Player { $number }
seat-computer = Computer ({ $level })
seat-computer-numbered = Computer { $number } ({ $level })
# In place of a name, where nobody sits yet.
seat-open = Open seat
# Stands for whoever will sit in an open seat, in a sentence about handicaps; also a choice of seat.
seat-numbered = Seat { $number }
# A choice of seat in doubles. $partner is the name of the partner that it brings.
seat-numbered-with = Seat { $number } with { $partner }

## The list of seats, in the Friends window

# For a screen reader: the list's name, and the name of a choice between seats.
seat-list = Seats
seat-choice = Seat
# Small notes after a player's name. $partner is their partner's name in doubles.
seat-with = with { $partner }
seat-here = on this device
seat-connected = connected
# Their phone is no longer connected to the game.
seat-away = away
# A short button that shows who else could have the seat: a new guest, or a computer.
seat-give-to = Give to…
seat-new-guest = A new guest
seat-give-title = Give this seat away?
seat-give = Give it away
# What will happen if the seat is given away. $computer is a name, such as "Computer (Club)".
seat-give-guest = { $name } loses the seat. Anyone with the link can sit there. Everyone here is told.
seat-give-computer = { $name } loses the seat. { $computer } plays on. Everyone here is told.

## News of the seats. $name and $former are players' names, of any gender.

seat-sat = { $name } sat down.
seat-opened = { $former }'s seat is open now.
seat-passed = { $name } has { $former }'s seat now.
seat-back = { $name } is back.
# $names is a list of $count players whose phones are no longer connected.
seat-are-away =
    { $count ->
        [one] { $names } is away.
       *[other] { $names } are away.
    }
# The opponents have left the game.
seat-side-left = The other side has left.
# Follows seat-are-away.
seat-wait =
    { $minutes ->
        [one] After { $minutes } minute you can go on without them.
       *[other] After { $minutes } minutes you can go on without them.
    }
# One of these two follows seat-are-away once the wait is over.
seat-may-claim = Claim the win, or give the seat away.
seat-may-give = You can give the seat away.
# A short button beside them, which shows the choices.
seat-choose = Choose
seat-yours-taken = { $name } has your seat now.
seat-yours-gone = You no longer have a seat here.
# The reader sees the game but doesn't play.
seat-watching = You are watching.

## Things to say to friends. Three buttons share a row, so each is a word or two.

# For a screen reader: the name of these buttons.
reaction-list = Say
reaction-hello = Hello!
# Praise for a good stroke.
reaction-nice = Nice one!
# Sympathy for a near miss.
reaction-unlucky = Unlucky!
reaction-wow = Wow!
reaction-thanks = Thanks!
reaction-good-game = Good game!
# $words is one of the above.
reaction-said = { $name }: “{ $words }”

## Inviting friends, who play on their own phones

# A button, and the title of its window.
friends-title = Friends
friends-invitation = Invitation link
# Beside a QR code. One of these three is shown.
friends-invite = Send this link, or let a friend scan it. They need no account and install nothing.
friends-invite-over = This game is over, so whoever opens this link watches.
friends-invite-full = Every seat is taken, so whoever opens this link watches.
friends-qr = QR code
friends-making-link = Making the link…
friends-waiting = Waiting for Parlour…
# "Sharing" opens Parlour to other devices on the same Wi-Fi. "Stops" is when the program is closed.
friends-share-about = So far only this computer can open Parlour. Sharing lets phones and computers on your home network in, until Parlour stops. They see only the tables whose link you give them.
friends-share = Share on my network
# A button that adds one more player, who shares this phone.
friends-seat-another = Seat someone on this device
friends-take-seat = Take a seat
# To take the win because the opponents have left.
friends-claim = Claim the win
friends-claim-title = Claim the win?
friends-claim-about = The game ends now, and the side that is away loses. This can't be undone.
# $command is what to type, and stays in English. "Source" is the program's source code.
friends-needs-server = Playing by link needs a Parlour server. To run one, get Parlour's source and Node.js on a computer, and type { $command }.
friends-play-here = Play on this device

## Joining a friend's game

friends-join-title = Join this game of carrom
friends-your-name = Your name
# Two buttons side by side: watch without playing, or play.
friends-watch = Just watch
friends-sit = Sit down
# $names is a list of those who have sat down.
friends-company = At the table: { $names }.
# "Run Parlour" is to have started the server. The owner's link is the one that the server prints.
friends-own-seat = Already have a seat here? Open your rejoin link. If you run Parlour, open the owner's link.
# For a screen reader: the name of the box that lists this game's rules.
friends-rules = The rules
friends-hints = Hints are allowed.
friends-no-hints = There are no hints.
# Keeps a friend's house rules on the reader's own carrom menu.
friends-keep-rules = Save to my menu
friends-keep-title = Save these rules
friends-kept = Saved on your menu as “{ $name }”.

## A rejoin link: a private link that opens the reader's own seat in another browser

friends-rejoin = My rejoin link
friends-rejoin-title = Take your seat with you
friends-rejoin-link = Your rejoin link
friends-rejoin-about = Open this in another browser to play on there. Whoever has it can play your seat, so keep it to yourself.
friends-rejoin-earlier = If you made a link before, it still works.
# To "stop" a link is to make it no longer work.
friends-stop-links = Stop earlier links
friends-stop-title = Stop your earlier links?
friends-stop = Stop them
friends-stop-about = You get a new link. A browser that has already used an old one keeps the seat.
friends-stopped = This link is new. The earlier ones have stopped.

## Opening Parlour on one's own phone

friends-phone-title = Play on my phone
friends-phone-link = Link for your phone
friends-phone-site = Open this link on your phone. To take your games along, back up here and restore there.
# A button that leads to saving a copy of everything in a file.
friends-phone-backup = Back up
# Beside a QR code. The money is play money.
friends-phone-about = Point your phone's camera here. It gets your players, their money and your games, so keep this link to yourself. It lasts 15 minutes.

## The practice board, where one person tries strokes alone

# The title of the browser's tab.
practice-tab = Carrom practice
# The screen's heading, a noun. It shares one line of a phone with practice-colour.
practice-title = Practice
# Which coins are the player's. Very short.
practice-colour =
    { $colour ->
        [white] You play white
        [black] You play black
       *[any] Any colour counts
    }
# The title of the window that holds the ruling and the instructions.
practice-board = Practice board
# A button: go back, with the last stroke lined up once more.
practice-again = Same again
# A button with room for about 10 letters: move the coins about by hand.
practice-arrange = Arrange
# Four buttons. The flower is the opening pattern of coins in the centre.
practice-flower = Flower
# Spread the coins about at random.
practice-scatter = Scatter
# Take every coin off the board.
practice-clear = Clear
practice-swap = Swap colours
# A "position" is where all the coins lie.
practice-share = Share this position
practice-share-about = The whole position is in the link.
practice-link = Link to this position
# "Share" is the button practice-share.
practice-unsaved = This browser isn't saving practice positions. Use Share to keep one.
practice-link-damaged = This link's position is damaged or cut short. Ask for the link again.
practice-link-long = This link is too long to be a position.
practice-link-new = This link is from a newer Parlour. Update Parlour to open it.

## Choosing a game to review. A "record" is a game saved as a file.

# The title of the browser's tab.
review-open-tab = Open a carrom record
review-open-title = Look back at a game
review-open-about = A record is a game saved as a file. Choose one, or drop it here.
review-choose = Choose a record
# $file is a file's name, and $problem is a sentence on why it can't be opened.
review-bad-file = { $file }: { $problem }
review-no-game = This game can't be opened

## Review: watching a game again, stroke by stroke, with the computer's advice

# The title of the browser's tab.
review-tab = Carrom review
# Three headings. Each shares one line of a phone with a player's name, so keep them short.
review-stroke-of = Stroke { $number } of { $count }
review-end = The end
review-so-far = The game so far
# For a screen reader. $heading is one of those three, and $story is the stroke's ruling.
review-spoken = { $heading }. { $story }
review-no-strokes = No stroke has been played.
# "Play" as one plays a video: the recorded game runs by itself.
review-play = Play the game
review-pause = Pause
review-previous = Previous stroke
review-next = Next stroke
# For a screen reader: the slider that chooses a stroke, and the list of all strokes.
review-slider = Stroke
review-list = Strokes
# The title of the window that holds that list.
review-list-title = Stroke by stroke
# Under the list. $name is the rule set's name, and $terms is sentences on its house rules.
review-terms = { $name }: { $terms }
# The player used Undo on this stroke. The short one comes before the stroke's ruling.
review-undone = This stroke was taken back.
review-undone-short = Taken back.
# A button: go to the next stroke that the computer has marked, where it found a better one.
review-next-mark = Next mark
# A button: take this position to the practice board.
review-try = Try from here
review-slow = Slow motion
# The better stroke is drawn in green. $chance is how often it goes in, such as "60%" or "over 99%".
review-better = The green stroke was better. Its chance: { $chance }.
# A button with room for about 10 letters: play the better stroke.
review-show = Show it
# For a screen reader: the mark on a stroke in the list. The player could have played a better one.
review-mark = A much better stroke was there
# The computer has looked at $done of the game's $count strokes.
review-studying = Studying the strokes: { $done } of { $count }.
# What it found: at $count turns, a much better stroke could have been played.
review-found =
    { $count ->
        [0] No big chance was missed in this game.
        [one] A much better stroke was there once.
       *[other] A much better stroke was there { $count } times.
    }
review-no-advice = This game has no hints, so better strokes are shown once it is over.
