### Parlour in English. Every other catalogue has these keys and these parameters.
### docs/translating.md says how to correct a language or add one.

## The language

# The language's name in its own script, for the picker.
language-name = English
# ltr for left to right, or rtl for right to left.
language-direction = ltr

## The shell

commentary = Commentary
# A button that returns to the screen before.
back = Back
cancel = Cancel
close = Close
done = Done
save = Save
delete = Delete
# A button that takes a notice away.
dismiss = Dismiss
try-again = Try again
yes = Yes
no = No
# The state of a setting.
on = On
off = Off
more = More
carrom = Carrom
# The dice game.
craps = Craps
# Stands alone, in place of the reader's name.
you = You
# The end of a list, for a browser that doesn't know this language's own way.
list-and = { $others } and { $last }
list-or = { $others } or { $last }

## Choosing a language

# The picker's title.
language-title = Language
# What a screen reader calls the button that opens the picker. $name is the present language's own name.
language-button = Language: { $name }
language-caution = The translations were made by an AI model. No native speaker has checked them.
# Shown when this language's own words can't be fetched.
language-unfetched = Parlour could not be fetched. Check the network, and reload.
# $name is a language's name in its own script.
language-failed = { $name } could not be fetched.

## The bar on top of a page

# What a screen reader calls the links to Carrom, Craps and Lab.
shell-rooms = Rooms
# A page that tests ways of betting at craps. One short word.
shell-lab = Lab
shell-sound-on = Turn sound on
shell-sound-off = Turn sound off

## Waiting, and things that went wrong

shell-waiting = One moment…
shell-loading = Loading…
shell-stuck = This page can't open yet.
shell-list-failed = This list could not be loaded.
shell-slow = Parlour or the network is slow. Still fetching…
shell-unfetched = This part of Parlour could not be fetched.
# $cause is the browser's own error, in English.
shell-bug = Parlour has a bug. Your games are saved. ({ $cause })
# A button that loads the page again.
shell-reload = Reload
# These three follow a sentence that says what is wrong with the connection.
shell-reconnecting = Reconnecting…
shell-still-trying = Still trying…
shell-move-waiting = Your move is waiting.
# The title of the page at a wrong address.
shell-no-room = No such room
shell-no-room-why = Nothing is at this address. Check the link.
# A button that goes to the home page.
shell-go-home = Back to the parlour

## Links

# A button beside a link.
shell-copy = Copy
shell-copied = Link copied.
shell-copy-by-hand = The link is selected: copy it.
# The owner is whoever started Parlour on their computer, where it printed a link for them.
shell-owner-pointer = Do you run Parlour? It is shared now, so you are a guest here. Open the owner's link that Parlour printed.

## Opening a link that gives this device the players of another

shell-join-failed = The link did not open
# The last item of the list $own below: "Ann, Bo and some games".
shell-join-games = some games
shell-bring-title = Bring your players along?
# $own is a list of players' names.
shell-bring-why = This device already has { $own }. They can join the link's players, with their money and seats. Nothing is lost.
shell-bring = Bring them
shell-switch-title = Switch to the link's players?
# $own is a list of players' names.
shell-switch-why = This is the owner's browser, with { $own }. If you switch, they stay on the computer that runs Parlour. The owner's link brings them back.
# A button: change over to the link's players.
shell-switch = Switch

## Home

# The heading: a warm "come, sit and play". Three or four short words.
home-welcome = Pull up a chair.
# The button on each game's picture. Room for about 8 letters.
home-play = Play
# These two say whom carrom can be played with.
home-carrom-shared = With family, the computer, or friends by link.
home-carrom-here = With family, or against the computer.
# Play money is pretend money. "True odds" is honest arithmetic, never a promise of winning.
home-craps = Every bet, play money, and the true odds.
# Under "Craps", which is not translated.
home-in-english = In English
home-tournaments = Tournaments
# $link is home-lab-link. The lab is in English only: add a word to say so.
home-lab = Heard of a betting system? { $link } says exactly what it does.
home-lab-link = The lab

## Home: unfinished games

# The heading of the games that can be carried on.
home-continue = Continue
home-none-saved = Every move is saved. A game that you leave waits for you here.
# A private window is a browser's incognito mode.
home-none-here = A game that you leave waits for you here. A private window forgets it.
home-show-more = Show more
# A button that throws an unfinished game away.
home-discard = Discard
home-discard-title = Discard this game?
# Names the game: "Carrom · Family: Ann v Bo." One of the next four follows it.
home-discard-which = { $game }: { $players }.
home-discard-ends = The game ends with no result. This can't be undone.
home-discard-seat = You give up your seat. Your friends can fill it, or claim the win.
# "It" is the game.
home-discard-list = It leaves your list. Your friends keep the game.
# At a craps table, some bets cannot be taken back until the dice settle them.
home-discard-craps = Your players leave with their money. A bet that has to stay keeps its player there.
# After trying to discard a craps table. To roll is to throw the dice.
home-bet-stays = A bet has to stay, so the table stays too. Open it and roll to finish.

## Home: players

home-players = Players
# "None": no name.
home-no-players = A name keeps your results and your play money. None is needed to play.
home-add-player = Add a player
home-my-phone = Play on my phone
home-backup = Back up or restore
# The label of the box for a player's name.
home-name = Name

## Lists of games, on home and on a player's page

home-finished = Finished games
# A button that shows older games.
home-earlier = Earlier games
# Two separate labels on one line: "Carrom · Family".
home-pair = { $first } · { $second }
home-two = Two players
home-three = Three players
home-four = Four players
# Who plays against whom. Each is a name, or two partners' names.
home-versus = { $first } v { $second }
home-versus-3 = { $first } v { $second } v { $third }
# When a game was last played.
home-just-now = just now

## How a finished game went for one player. $score is like "9–3", with that player's first.

home-won = Won { $score }
home-lost = Lost { $score }
# The scores were level.
home-drew = Drew { $score }
# "They" are the other side.
home-won-left = Won: they left
home-lost-away = Lost: away too long
# To concede is to give up.
home-won-conceded = Won: they conceded
home-lost-conceded = Lost: conceded
home-unfinished = Left unfinished
# The player left before the end, and then their side won, lost or neither.
home-left-won = Left early · Won
home-left-lost = Left early · Lost
home-left-level = Left early · No winner
# The player played only part of the game. $result is one of the lines above.
home-played-part = { $result } · Played part
# These three are small badges: the help that a win had.
home-with-hints = With hints
home-with-undo = With undo
home-with-handicap = With a handicap

## How a game went when both sides played on this device

home-drawn = Drawn { $score }
# $names is one player or two partners, and $count is how many.
home-winner =
    { $count ->
        [one] { $names } won { $score }
       *[other] { $names } won { $score }
    }
# The other side gave up.
home-winner-conceded =
    { $count ->
        [one] { $names } won by concession
       *[other] { $names } won by concession
    }

## A player's page

players-rename = Rename
# A button that deletes the player.
players-remove = Remove
players-remove-title = Remove { $name }?
# "Their": this one player's. $money is play money, like "$100". "For good": for ever.
players-remove-why = Their { $money } and their list of results go for good.
players-play-craps = Play craps
# The player has been given $given of pretend money. They now have the same, $amount more, or $amount less.
players-level = Given { $given } of play money in all, so level.
players-ahead = Given { $given } of play money in all, so { $amount } ahead.
players-behind = Given { $given } of play money in all, so { $amount } behind.
players-missing = No such player
# "They": that one player.
players-missing-why = They may have been removed.
# "More" is the button of that name in carrom's menu. $link is players-start-link, in any form that fits.
players-no-games = No finished games yet. Pick this name for a seat, under More, when you { $link }.
# Start a game.
players-start-link = start one

## Installing, and playing offline

# These two name Safari's own menus.
site-steps-phone = To install Parlour, tap Share, then Add to Home Screen.
site-steps-mac = To install Parlour, choose File, then Add to Dock.
site-back-up-first = Back up first, to take your games along.
site-offer = Keep Parlour on this device?
site-install = Install
site-fetching = Getting ready to play offline…
site-ready = Ready to play offline.
site-stalled = Not ready to play offline yet. Parlour will try again.
site-insecure = To play offline or install Parlour, open it at an https address.
site-unsupported = This browser window can't keep Parlour to play offline.

## Home: warnings that games could be lost

home-unsaved = Parlour can't save here: the browser is full, or blocks it. You can play, but closing this page loses your games.
home-private = This looks like a private window. Your games go when it closes.
# $steps is a whole sentence on how to install.
home-safari = Safari clears your games after a week without a visit, unless Parlour is installed. { $steps } The app starts empty, so back up here and restore there.
home-ok = OK

## Back up and restore

backup-title = Back up and restore
backup-keep = Keep a copy
backup-keep-why = One file holds all your players, with their money, games, lessons and puzzles, and your tournaments.
# A button that saves the file.
backup-make = Back up
# The file is being made.
backup-writing = Writing…
backup-saved = Look for { $file } in your downloads.
# $when is a date, or like "5 minutes ago".
backup-last = Last backup: { $when }
backup-bring = Bring a copy in
backup-bring-why = From another phone, or another Parlour. What is here stays.
# A button that reads a backup file in.
backup-restore = Restore
backup-checking = Checking every game…
backup-restored = Restored.
backup-unchanged = Nothing has changed.
backup-play = Go and play

## What a restore will do, or has done

backup-ask = Restore this backup?
# When the backup was made: a date, or like "5 minutes ago".
backup-made = Made: { $when }
backup-new-player = New player: { $name }
# Follows the line above, to say why the name was changed.
backup-renamed = (another player here is called { $name })
backup-updated-player = Brought up to date: { $name }
backup-new-games = New games: { $count }
backup-updated-games = Games brought up to date: { $count }
# These two count games and players that differed between this device and the backup.
backup-replaced = Replaced by the backup's: { $count }
backup-kept = Kept as they were here: { $count }
backup-newer = Some play here is newer than the backup. It stays as it is.
backup-all-here = Everything in this backup is here already.
backup-conflict = Both copies have been played on. You can keep only one.
# These two head the columns that compare the copies.
backup-here = Here
backup-there = In the backup
# How far a game has got.
backup-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
# A button: take the backup's copy.
backup-use-theirs = Use the backup's
backup-keep-ours = Keep what is here

## Carrom's menu
## It fits one small screen, so the shortest everyday word is best.

# Heard by a screen reader, for the three links that follow.
menu-learn = Learn carrom
menu-how-to-play = How to play
menu-practice = Practice board
# A record is the file of a game that was played.
menu-open-record = Open a record
# The big button that starts a game.
menu-play = Play
# Two buttons side by side, each with room for about 10 letters. The first returns to an unfinished game.
menu-continue = Continue
menu-new-game = New game
menu-who = Who plays?
# Under three pictures, each with room for two short words: against the computer, with people
# who share this device, or with a friend who is sent a link.
menu-computer = Computer
menu-together = Together
menu-by-link = By link
menu-level = The computer's level
menu-send-link = Start, then send your friend the link.
# Who plays against whom. Each parameter is a name, or a list of partners' names.
menu-versus = { $first } v { $second }
menu-versus-three = { $first } v { $second } v { $third }
# In place of the name of someone who has yet to join.
menu-a-friend = A friend
# $number is their seat's.
menu-friend = Friend { $number }
# Help for the weaker player, such as fewer coins to pocket. Room for two short words.
menu-head-start = Head start
# Under a picture: nobody gets a head start.
menu-nobody = Nobody
menu-head-start-for = Head start: { $names }
menu-which = Which game?
# Under a picture, which leads to making a family's own rules.
menu-our-rules = Our rules

## The line above Play, about the chosen game. It has room for two short lines.

menu-about-quick = A few coins each. A good first game.
menu-about-family = One board, as it is played at home.
# 25 points. The ICF is the International Carrom Federation.
menu-about-tournament = To 25, by the ICF Laws, with no hints.
menu-about-freestyle = Any coin counts. Most points wins.
menu-about-disc-pool = No queen. Clear your colour first.
# $game is the name of a game, such as Family.
menu-about-house = Your own rules for { $game }.
# Small buttons that show all the saved sets of rules, or the only one.
menu-see-all = See all
menu-see-them = See them
menu-see-changes = See what is changed
# Heard by a screen reader: how many settings are not the usual ones.
menu-change-count = Changes: { $count }

## Lists of changed settings

# "Boards: 4".
menu-setting = { $label }: { $value }
# "Second try: On (Ann)".
menu-setting-of = { $label }: { $value } ({ $name })
# People, computers and friends by link are in one game.
menu-seats-mixed = Seats: Mixed
menu-changes = What is changed
# "Reset" is the button below.
menu-changes-lead = Reset undoes these. Names and saved rules stay.
menu-reset = Reset
# A button that leaves the changes as they are.
menu-keep = Keep them
# A title: two settings can't be used in one game.
menu-conflict = These don't go together
# A button that also changes the settings listed above it.
menu-change-too = Change this too
# Above a list of settings that won't change.
menu-these-stay = These stay:

## More: seats

# Three tabs, each with room for one short word. Help is what makes the game easier for a player.
menu-tab-seats = Seats
menu-tab-help = Help
menu-tab-rules = Rules
# How many play, and its three choices.
menu-players = Players
menu-two = Two
menu-three = Three
menu-four = Four, in teams
menu-two-line = You sit opposite each other.
menu-four-line = Partners sit opposite each other.
menu-seat = Seat { $number }
# Three headings in the list of who may take a seat.
menu-on-device = On this device
menu-the-computer = The computer
menu-elsewhere = Somewhere else
menu-friend-by-link = A friend, by link
menu-new-player = New player
menu-new-player-option = { menu-new-player }…
# To break is to play the first stroke.
menu-breaker = Who breaks
# "They" is the one who breaks.
menu-breaker-first = They strike first.
menu-breaker-white = They play white, and go first.
# Let chance decide, as by tossing a coin.
menu-toss = Toss for it

## More: help

# Lines on the board that show where a stroke will go. It is Off, On or Longer.
menu-guide = Aim guide
menu-guide-long = Longer
menu-guide-off-line = Only the striker's path is shown.
menu-guide-on-line = Shows where the coin will go.
# How many coins a player or team starts with: "All", or "6 of 9".
menu-coins = Coins
menu-team-coins = Team's coins
menu-coins-all = All
menu-coins-some = { $count } of { $total }

## More: rules

# Which game: Quick, Family and so on.
menu-game = Game
# How many boards (rounds) a game has.
menu-boards = Boards
menu-points = Points to win
# In place of a number: whoever has the most points wins.
menu-points-most = The most
menu-points-freestyle = Black scores 10, white 20 and the queen 50.
# "It" is the number of points to win.
menu-points-idle = It matters in a game of 4 or 8 boards.
# No time limit.
menu-no-limit = None
menu-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
# To cover is to pocket one's own coin after the queen. The choices say where that coin must go.
menu-cover = Cover the queen
menu-cover-any = Any pocket
menu-cover-same = Same pocket
menu-cover-other = Other pocket
menu-cover-any-line = The coin after the queen may go into any pocket.

## Saved rules: a family's own set of rules, kept under a name

menu-saved = Saved rules
menu-save-hint = Change a rule, and you can save the set under a name.
# Room for one short line.
menu-unsaved = Changed, and not saved yet.
menu-save-rules = Save these rules
menu-save-changes = Save changes
# $name is the name of a set of rules.
menu-rename = Rename { $name }
menu-rename-title = Rename these rules
menu-delete = Delete { $name }
menu-delete-title = Delete { $name }?
menu-delete-warning = This can't be undone. Games already started keep their rules.
menu-name = Name of the rules
menu-name-limits = Up to { $letters } characters. This browser keeps { $sets } sets of rules.
menu-name-replaces = This replaces the saved rules. To keep both, type a new name.
menu-name-of-game = One of the games has that name. Pick another.
menu-name-taken = You have other rules of that name. Replace them, or rename these.
# A button: the new rules take the place of the old ones of that name.
menu-replace = Replace them
menu-too-many = You can keep { $limit } sets of rules. Delete one, or reuse its name.

## How to play
## Each lesson has a title, a text, and what a screen reader says of its picture.
## Quick, Family and Tournament are the names of games on the menu.

how-title = How to play carrom
how-colour = Pocket your colour
# "Breaks": plays the first stroke. "Nine": nine coins.
how-colour-text = One side is white and the other black, and white breaks. The first side to pocket all its coins wins the board: nine, or fewer in Quick. Four play as two teams, with partners facing.
# The flower is the coins as they are set out in the centre.
how-colour-picture = The opening flower of coins, with the striker aimed at it.
how-place = Place the striker
how-place-text = Slide it anywhere between your two base lines, or right onto a red circle. It may not stand on a coin: there it turns red.
how-place-picture = Strikers on the line and on a base circle, and a crossed-out one on a coin.
how-aim = Aim and strike
how-aim-text = Three lines show the striker's path, and the guide shows where the coin will go. Pocket one of your own and you strike again. If not, the turn passes.
how-aim-picture = The aim lines meet a white coin, and an arrow runs from it to a pocket.
how-cover = Cover the queen
# "Down": pocketed. "Follow her": pocket your own coin next.
how-cover-text = Once one of your coins is down, you may pocket the red queen. Follow her with one of your own, or she comes back. Someone must cover her before your last coin goes in. In Quick she waits for your next coin.
how-cover-picture = The queen is lined up for one pocket, and a white coin waits by another.
# That is, don't let the striker fall into a pocket.
how-due = Keep the striker up
# A due is a penalty of one coin.
how-due-text = Pocket the striker and you pay a due: one of your coins goes back inside the big circle. In Tournament, your opponent chooses where.
how-due-picture = A white coin returns among dots that mark where it may go.
how-forwards = Shoot forwards
# The frame is the board's wooden edge. "Off the far frame": by a rebound from it.
how-forwards-text = Under Family rules, a stroke toward your own frame is a foul, and the lines turn red to warn you. Reach a coin behind your line off the far frame.
how-forwards-picture = Broken red aim lines point back toward the player's own frame.
how-controls = The controls
how-mouse = Mouse
# The mouse's wheel moves the aim in small steps.
how-wheel = The wheel is fine aim.
how-touch = Touch
# How to cancel a stroke: move the finger back.
how-call-off = To call it off, go back to where you began.
# The keyboard.
how-keys = Keys
# A way to play in which aim and power are set one after the other.
how-careful = Careful mode
how-careful-on = Turn it on in Settings.
how-back = Back to the game
how-play = Play a game
how-practice = Try the practice board

## The board: its controls

# What a screen reader calls the board.
board-name = Carrom board
# What a screen reader calls the slider that moves the striker along its base line.
board-slider = Striker's place
# A button that shows that slider.
board-place = Place the striker
# The flower is the ring of coins in the centre before the first stroke.
board-flower-anticlockwise = Turn the flower anticlockwise
board-flower-clockwise = Turn the flower clockwise
# Left and right are the screen's in every language: the board never mirrors.
board-nudge-left = Nudge the aim left
board-nudge-right = Nudge the aim right
# How hard the striker is hit. One short word.
board-power = Power
# A mark on the power meter.
board-last-stroke = Your last stroke
# A button that plays the stroke. A verb, with room for about 6 letters.
board-strike = Strike
# A button that sets the striker and the aim as the hint shows them. Room for about 10 letters.
board-line-up = Line it up
# A button that jumps to the end of a stroke while the pieces move.
board-skip = Skip
# Two buttons side by side, while a due (a penalty coin) is put back on the board.
board-suggest = Suggest a place
board-put = Put it here
# Buttons in practice that add a coin to the board.
board-add-white = Add white
board-add-black = Add black
board-add-queen = Add queen
# Asked before a stroke that would be a foul.
board-foul-title = Play a foul?
board-foul-action = Strike anyway

## The board: notices, with room for two short lines

board-blocked = The striker is on a coin. Slide it clear.
# Moving the mouse doesn't change the aim that a hint has set.
board-held = The aim is held. Click the board to free it.
board-due-refused = A due goes inside the outer circle, clear of the centre and of every piece.

## The board: settings

board-careful = Careful mode: aim first, then set the power
board-mouse-pulls = Pull back with the mouse, like a catapult
# "Reduced motion" is the device's own setting.
board-always-moving = Show strokes moving, despite reduced motion

## The board: instructions

# A, D, Enter and Shift are keys, and keep their names. Left, Right, Up and Down are the arrow keys.
board-keys-strike = A and D place the striker, Left and Right aim, Up and Down set the power, and Enter strikes. Hold Shift for fine steps.
board-keys-due = The arrow keys move the coin, and Enter puts it down.
# N, P, Delete and Shift are keys, and keep their names.
board-keys-arrange = N and P choose a piece, the arrow keys move it, and Delete takes it off. Hold Shift for fine steps.
# With a mouse. Escape is a key.
board-how-point = Drag the striker along its line. Point to aim, hold the button for power, and let go to strike. Escape cancels.
# With a finger, as with a catapult.
board-how-pull = Slide the striker along its line. Pull back from anywhere, and let go to strike. Move slowly for fine aim.
# To nudge is to turn the aim a little, with two buttons.
board-how-careful = Place the striker, press the board where you aim, and nudge. Then set the power and strike.
board-how-due = Move the coin to a dotted place, and put it down.
board-how-arrange = Drag the pieces about. Drop one in a pocket to take it off.
# The next three have one line of a phone. This one is about the mouse and its button.
board-brief-point = Point, hold the button, and let go.
board-brief-pull = Pull back, and let go.
board-brief-careful = Aim, set the power, and strike.
board-brief-keys = Arrow keys aim and set the power. Enter strikes.

## The board: what a screen reader hears when a touch or a key plays no stroke

board-sign-pull = Pull back further, then let go.
# A back shot sends the striker backwards, towards the player's own frame.
board-sign-flick = Pull back, then let go. For a back shot, hold the pull a moment.
board-sign-again = Lift your finger, then pull again.
# About the mouse's button, or the space bar.
board-sign-hold = Hold for longer to build power, then let go.
board-sign-power = Set some power first.
board-sign-slide = Drag the striker along its line.
board-sign-edge = That was too near the edge of the screen. Start further in.
board-sign-finger = Use one finger.
board-sign-cancelled = Stroke cancelled.
board-sign-wait = It isn't your turn.
# A tap has made the stroke play faster.
board-sign-hurry = Faster.
board-sign-no-stroke = There is no stroke to play now.
board-sign-not-there = The coin can't go there.
board-sign-no-piece = There is no piece there to move.

## The board: what a screen reader hears while the keys aim. Several of these follow one another.

# The striker and the aim have been set as the hint shows them.
board-lined-up = Lined up. Nudge it, or strike.
# Where the striker is on its base line. A base circle is the red circle at each end.
board-offset =
    { $place ->
        [left-circle] Striker on the left base circle.
        [right-circle] Striker on the right base circle.
        [left] Striker { $mm } mm left of the middle.
        [right] Striker { $mm } mm right of the middle.
       *[middle] Striker in the middle.
    }
board-angle =
    { $side ->
        [left] Aimed { $degrees }° left.
        [right] Aimed { $degrees }° right.
       *[ahead] Aimed straight ahead.
    }
# The first thing in the striker's way.
board-target =
    { $target ->
        [white] It points at a white coin.
        [black] It points at a black coin.
        [queen] It points at the queen.
        [pocket] It points at a pocket.
       *[frame] It points at the frame.
    }
board-pots = A coin is in line for a pocket.
board-power-is = Power { $percent }%.

## The board: what a screen reader hears while the keys move a coin

board-holding =
    { $colour ->
        [white] Holding a white coin.
        [black] Holding a black coin.
       *[queen] Holding the queen.
    }
board-holding-none = No piece is chosen.
# Where the coin is on the screen. $x is the distance across, and $y the distance up or down.
board-coin-at =
    { $quarter ->
        [left-up] The coin is { $x } mm left and { $y } mm up from the centre.
        [left-down] The coin is { $x } mm left and { $y } mm down from the centre.
        [right-down] The coin is { $x } mm right and { $y } mm down from the centre.
       *[right-up] The coin is { $x } mm right and { $y } mm up from the centre.
    }

## The game: whose turn it is, and the score

# The browser tab's title. $rules is a rule set's name, such as Family.
game-title = Carrom: { $rules }
game-cannot-open = This game can't be opened
# A screen reader's name for the bar of buttons.
game-bar = Game
# On a phone it has room for about 12 letters.
game-your-turn = Your turn
game-computers-turn = Computer's turn
game-turn-of = { $name }'s turn
game-over = Game over
# "Board" is one round of play, from the break to the last coin. A game is several boards.
game-board-over = Board over
# The draw that decides who breaks.
game-toss = The toss
# Ends a heading such as "Your turn" with a full stop, for a screen reader.
game-spoken = { $heading }.
# Whoever has more than this many points wins.
game-past = Past { $points } wins
game-board-of = Board { $board } of { $boards }
# One more board, played to break a tie.
game-extra-board = Extra board
# The games that each side has won. $score is like 1–0.
game-games = Games { $score }
# Time is up, and each player has one last turn.
game-last-round = Last round
# A small tag beside a friend who is not connected: about 6 letters.
game-away = away

## The score, for a screen reader

game-score = Score
# The colour of a side's coins.
game-colour =
    { $colour ->
        [white] White
       *[black] Black
    }
# A handicap is extra help given to a weaker player.
game-has-handicap = Has a handicap
# How many coins of each colour a side has pocketed.
game-pocketed = Pocketed: { $white } white, { $black } black.
game-queen-covered = The queen is covered.
game-queen-waits = The queen awaits cover.
# A due is a coin that a side must put back after a foul.
game-dues = Dues owed: { $count }
# The number follows.
game-points = Points:

## The clocks, for a screen reader

game-clock = Seconds left
game-clock-paused = The clock is paused
game-time-left = Time left in the game
game-hurry =
    { $count ->
        [one] { $count } second left.
       *[other] { $count } seconds left.
    }

## The line of news above the board. A phone has room for about 60 letters.

# Shown while the last stroke is being watched again.
game-stroke-again = The last stroke again
game-wait-seat = Waiting for a friend to take this seat.
game-wait-join = Waiting for { $name } to join.
game-is-away = { $name } is away.
# Follows game-is-away. After that time the others may go on without the friend.
game-wait-minutes =
    { $count ->
        [one] Wait { $count } minute, then go on.
       *[other] Wait { $count } minutes, then go on.
    }
# Follows game-is-away. "Friends" is the button game-friends.
game-see-friends = See Friends to go on.
game-hint-looking = Looking for a good stroke…
game-hint-none = No hint could be found here.

## Problems. Each of the first five is followed by a sentence that gives the cause.

game-not-played = Your stroke was not played.
game-not-confirmed = Your stroke is not confirmed.
game-no-log = The last rulings are missing.
game-no-move = The computer could not move.
game-no-rack = The board could not be set up.
# "It" is the computer player.
game-no-thinking = It stopped thinking. Check your connection.
game-no-worker = The computer could not start thinking. Check your connection.
game-late-time = Your time had run out.
game-late-ended = The game had ended.
game-late-undo = An undo came first.
game-late-move = A move from another screen came first.
game-late-board = The board has changed.
game-changed = The game has changed. This is the board now.

## The list of rulings

game-so-far = The game so far
# Stands in a ruling as the name of the computer player.
game-computer = Computer
game-watching = You are watching this game.
# A ruling is what the umpire says came of a stroke.
game-rulings = Rulings, latest first

## The game's buttons: one or two short words each

game-undo = Undo
game-hint = Hint
game-watch-again = Watch again
# Watch the last stroke in slow motion.
game-slowly = Slowly
# Stop watching it.
game-stop = Stop
game-help = Help
game-friends = Friends
game-settings = Settings
# End the game for good.
game-quit = Quit
# Rotates the board to face the player whose turn it is.
game-turn-to-me = Turn to me
# The same verb, "rotate", with room for about 8 letters.
game-turn-board = Turn
game-board-turns = The board turns to each player.
game-board-still = The board stays still.
# Puts the coins that are left back in the middle. Room for two lines of about 12 letters.
game-gather = Gather the coins
# Starts this board again. Room for two lines of about 12 letters.
game-replay = Replay the board
game-replay-ask = Replay the board?
# A tray holds the coins that a side has pocketed.
game-replay-text = Every coin goes back to the middle, those in the trays too.
game-replay-yes = Replay it

## Undo, once a game or a board has ended

# To concede is to give up, so that the other side wins.
game-unconcede-ask = Take back the concession?
game-resume-ask = Go on with this game?
game-resume-text = The game goes on from where it stopped. No stroke is taken back.
game-resume-yes = Play on
game-reopen-ask = Reopen the finished board?
game-reopen-text = Your last stroke is taken back, with the board's result and all that came after.
game-reopen-yes = Reopen it

## Help and settings

# A button: a moving hand then shows how to strike.
game-show-me = Show me
# The break is the first stroke. The flower is the coins as they are set up in the middle.
game-help-flower = Before the break, the round arrows turn the flower.
game-how-to-play = How to play
# A screen reader's name for the list that says what each button is.
game-buttons = The buttons
# Lines on the board that show where the striker and the coin will go.
game-aim-guide = Aim guide
game-aim-guide-for = Aim guide for { $name }
game-turning = Turn the board to face each player
game-fast = The computer plays fast
# Turns the sound off.
game-mute = Mute
# A button: look back through the game, stroke by stroke.
game-review = Review
# A button: download a file of the game's strokes. About 12 letters.
game-save-record = Save record

## Quitting

game-quit-ask = Quit this game?
game-quit-text = Quitting ends it with no result, and conceding gives the other side the win.
# "Friends" is the button game-friends.
game-quit-shared = Conceding gives the other side the win. To let the others play on without you, give your seat away under Friends.
# $back is the Back button's arrow and name.
game-quit-keep = To keep the game for later, use { $back }.
game-keep-playing = Keep playing
game-concede = Concede
# Give up on behalf of $names, who then lose.
game-concede-for = Concede for { $names }
game-abandon = Quit with no result

## The score sheet

sheet-title = Score sheet
sheet-game = Game { $number }
# Heads the column of the boards' numbers.
sheet-board = Board
sheet-total = Total
# Marks the side that made the first stroke of a board.
sheet-broke = Broke, and played white
# Marks the side that did so.
sheet-queen = Covered the queen

## The result card. $names is one player or two partners, and $count says which.

ending-result = Result
# $prize is one board, one game of a match, or the whole match.
ending-you-win =
    { $prize ->
        [board] You win the board!
        [game] You win the game!
       *[match] You win!
    }
ending-board =
    { $count ->
        [one] { $names } wins the board
       *[other] { $names } win the board
    }
ending-game =
    { $count ->
        [one] { $names } wins the game
       *[other] { $names } win the game
    }
ending-match =
    { $count ->
        [one] { $names } wins
       *[other] { $names } win
    }
ending-none = No result
# Nobody won: the scores are level.
ending-draw = A draw
# $score is like 25–18.
ending-points = Points: { $score }
# The games that each side won. $score is like 2–1.
ending-games = Games: { $score }
ending-on-time = Time was up, so the leader wins.
ending-early = The game was ended early.
ending-you-conceded = You conceded.
ending-conceded =
    { $count ->
        [one] { $names } conceded.
       *[other] { $names } conceded.
    }
# Those who stayed took the win.
ending-claimed =
    { $count ->
        [one] { $names } left the game, and the win was claimed.
       *[other] { $names } left the game, and the win was claimed.
    }
# A screen reader's name for the list of the next three: the help that a side was given.
ending-help = Help had
ending-hints = Hints: { $count }
ending-undos = Undos: { $count }
# Extra help given to a weaker player.
ending-handicap = Handicap
ending-waiting = Waiting for { $name }…
ending-next-board = Next board
ending-next-game = Next game
# A button: play again with the same players. About 12 letters.
ending-rematch = Rematch
ending-to-rematch = Go to the rematch
ending-no-rematch = The rematch was never played.
# Play a stronger or a weaker computer next. $level is its level's name.
ending-harder = Move up to { $level }
ending-easier = Move down to { $level }

## Carrom's terms, as every message below uses them
##
## coin: a white or black playing piece, never money. "A white" is a white coin.
## queen: the one red piece. striker: the larger disc that a player flicks at the coins.
## go in, pocket (verb): drop into one of the four corner holes, the pockets.
## come back: be taken out of the pocket and put on the board again, which is a setback.
## stroke: one flick of the striker. turn: one player's strokes in a row, until a miss.
## round: one turn for each player.
## cover: after the queen goes in, pocket one of your own coins, which makes her yours.
##   It never means to hide or to lie on top of.
## due: a penalty of one coin. One of your pocketed coins comes back. If you have none yet,
##   the due is "owed", and is paid as soon as you pocket one.
## break: the first stroke of a board, which scatters the coins. Nothing is damaged or paused.
## flower: the coins as they are set out in the middle for the break.
## board: either the wooden board, or one whole play from the break to the last coin, like a set
##   in tennis. A board that is won, lost, drawn, scored, replayed or counted is the second kind.
## game: one or more boards. match: the best of three games.
## side: one player, or two partners. your line: the base line that you shoot from.
## back shot: a stroke aimed backwards, towards yourself. frame: the board's raised edge.
## direct hit: hitting a coin behind your own line without first bouncing off the frame.
## level: having equal scores.
##
## $name is one player's name. The player may be of any age or gender, so use a form that suits all.
## $who is "you" when that player is the reader, and otherwise "other".
## $names is one name or two partners' ("Ann and Cy", "You and Cy"). With it, $who is "you" if the
## reader is among them, "other" for one other player, and "others" for two. Add the variants that
## your verbs need.

## Pieces, as items of the list $pieces. The list is always the subject of its sentence.

piece-striker = the striker
piece-queen = the queen
# English spells out small numbers. Another language may put just { $count } here.
piece-count =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
piece-whites =
    { $count ->
        [one] a white
       *[other] { piece-count } whites
    }
piece-blacks =
    { $count ->
        [one] a black
       *[other] { piece-count } blacks
    }
# The only coin of that colour that was still on the board.
piece-last =
    { $colour ->
        [white] the last white
       *[black] the last black
    }

## A ruling's first sentence: what a stroke did
##
## A ruling is one of these and then up to four from the next two sections, each a sentence.
## $pieces is a list, such as "the queen and two whites". For the verb to agree with it, $what is
## "striker", "queen" or "coin" for one piece alone, and "several" for more. Add the variants that
## your verbs need. Where it is "none", there is no list.

ruling-in =
    { $what ->
        [none] Nothing went in.
       *[several] { $pieces } went in.
    }
ruling-back-shot =
    { $what ->
        [none] A back shot is a foul.
       *[several] { $pieces } went in from a back shot, which is a foul.
    }
ruling-direct-hit =
    { $what ->
        [none] A direct hit behind the line is a foul.
       *[several] { $pieces } went in from a direct hit behind the line, which is a foul.
    }
# A house rule says which pocket the covering coin must go into, and it went into another.
ruling-wrong-pocket =
    { $what ->
       *[several] { $pieces } went in, but that pocket doesn't cover the queen.
    }
# The queen went in too soon: the player must first have pocketed a coin of their own, a white.
ruling-before-white =
    { $what ->
       *[several] { $pieces } went in before any white.
    }
# The same, for the player of black.
ruling-before-black =
    { $what ->
       *[several] { $pieces } went in before any black.
    }
# The queen doesn't count, because the player had a penalty still to pay.
ruling-while-owing =
    { $what ->
       *[several] { $pieces } went in while a due was owed.
    }
# The player of white pocketed only the other side's coins.
ruling-no-white =
    { $what ->
       *[several] { $pieces } went in, but no white.
    }
# The same, for the player of black.
ruling-no-black =
    { $what ->
       *[several] { $pieces } went in, but no black.
    }
# The player had to cover the queen with this stroke, and failed.
ruling-no-cover =
    { $what ->
        [none] Nothing went in, so there is no cover.
       *[several] { $pieces } went in, so there is no cover.
    }
# A try at the break missed every coin.
ruling-no-touch = The striker touched nothing.
# All three tries at the break missed every coin.
ruling-three-tries = Three tries have touched nothing.
# On a try at the break, the striker fell into a pocket without touching a coin.
ruling-before-break = The striker went in before the break.
# The player's own last coin went in too soon: the queen must go in first.
ruling-last-early =
    { $colour ->
        [white] The last white went in before the queen.
       *[black] The last black went in before the queen.
    }

## What follows from a stroke, when play goes on

# The pieces are put on the board again.
ruling-back =
    { $what ->
        [several] { $pieces } come back.
       *[coin] { $pieces } comes back.
    }
# Coins are put on the board again, to settle a penalty from an earlier stroke.
ruling-pays =
    { $what ->
        [several] { $pieces } come back to pay dues.
       *[coin] { $pieces } comes back to pay a due.
    }
# "It" is the coin that has just gone in. You may say "That coin".
ruling-it-back = It comes back.
# The player has no coin to pay the penalty with, and will pay later. $count is all that is owed.
ruling-owed =
    { $count ->
        [one] A due is owed.
       *[other] { piece-count } dues are owed.
    }
# The cover succeeded: the queen is now the player's.
ruling-covered = The queen is covered.
# She stays in the pocket, and the player may still cover her in a later turn.
ruling-queen-waits = The queen waits for her cover.
# The next coin of this colour that goes in, whenever that is, will be the cover.
ruling-next-covers =
    { $colour ->
        [white] The next white covers the queen.
       *[black] The next black covers the queen.
    }
# The same, but it must go into the pocket that the queen went into.
ruling-next-same =
    { $colour ->
        [white] The next white covers the queen, in the same pocket.
       *[black] The next black covers the queen, in the same pocket.
    }
# The same, but it must not go into the pocket that the queen went into.
ruling-next-other =
    { $colour ->
        [white] The next white covers the queen, in a different pocket.
       *[black] The next black covers the queen, in a different pocket.
    }
# An instruction, in practice: cover her with the very next stroke.
ruling-cover-next = Cover the queen next.
# "Next" is with the very next stroke.
ruling-must-cover =
    { $who ->
        [you] You must cover the queen next.
       *[other] { $name } must cover the queen next.
    }
# The covering coin must go into the pocket that the queen went into.
ruling-must-same =
    { $who ->
        [you] You must cover the queen next, in the same pocket.
       *[other] { $name } must cover the queen next, in the same pocket.
    }
# The covering coin must not go into the pocket that the queen went into.
ruling-must-other =
    { $who ->
        [you] You must cover the queen next, in a different pocket.
       *[other] { $name } must cover the queen next, in a different pocket.
    }
# A help for a weaker player, who may shoot again after a miss.
ruling-second-try =
    { $who ->
        [you] You have a second try.
       *[other] { $name } has a second try.
    }
# Tries left at the break.
ruling-one-try =
    { $who ->
        [you] You have one more try.
       *[other] { $name } has one more try.
    }
ruling-two-tries =
    { $who ->
        [you] You have two more tries.
       *[other] { $name } has two more tries.
    }
# The same player shoots again.
ruling-plays-on =
    { $who ->
        [you] You play on.
       *[other] { $name } plays on.
    }
ruling-turn-ends =
    { $who ->
        [you] Your turn ends.
       *[other] { $name }'s turn ends.
    }
# The next player is to shoot.
ruling-turn-passes = The turn passes.

## What follows from a stroke that ends a board

# The coin that has just gone in was the last of its colour.
ruling-last =
    { $colour ->
        [white] That is the last white.
       *[black] That is the last black.
    }
# Follows ruling-last. "It" is that coin.
ruling-last-covers = It covers the queen.
# The player LOSES, for pocketing their own last coin while the queen was still on the board.
ruling-last-loses =
    { $colour ->
        [white] The last white before the queen loses the board.
       *[black] The last black before the queen loses the board.
    }
# The same mistake in practice, where nobody loses.
ruling-queen-first =
    { $colour ->
        [white] The queen must go in before the last white.
       *[black] The queen must go in before the last black.
    }
# The player pocketed the opponent's last coin, so the opponent WINS.
ruling-last-gives =
    { $colour ->
        [white] The last white gives the other side the board.
       *[black] The last black gives the other side the board.
    }
# The striker went in too, so the opponent, who has won, gets one more point.
ruling-striker-point = The striker adds a point.
# The last white and the last black went in together.
ruling-both = Those are both the last coins.
# They went in together, so the player who shot WINS.
ruling-both-win = Both last coins in one stroke win the board.
# They went in together with the striker, so the player who shot LOSES.
ruling-both-lose = Both last coins with the striker lose the board.
# The player now holds more than half of all the points that there are, and so wins.
ruling-past-half = That is more than half the points.
# Too few points are left for anyone to equal the player who is ahead.
ruling-out-of-reach = Nobody can catch the leader now.
# No piece is left on the wooden board.
ruling-empty = The board is empty.
ruling-level = The scores are level.

## How a board's points add up. $parts is a list made from the next four messages.

# A point for each of the loser's coins that is still on the board.
ruling-for-whites =
    { $count ->
        [one] { $count } for the white left
       *[other] { $count } for the whites left
    }
ruling-for-blacks =
    { $count ->
        [one] { $count } for the black left
       *[other] { $count } for the blacks left
    }
# $count is points.
ruling-for-queen = { $count } for the queen
# One point, because the loser pocketed the striker.
ruling-for-striker = 1 for the striker
# The points that the board's winner gets.
ruling-points = The board scores { $parts }.
# No board can be worth more than $most points.
ruling-points-most = The board scores { $parts }, but { $most } is the most.
# A side that already has more than $score points gets none for the queen.
ruling-points-past = The board scores { $parts }: past { $score }, the queen adds nothing.
ruling-uncovered = The queen was not covered, so nobody scores her.

## Other events, for the game's log and for screen readers

# The toss decides who breaks.
event-toss =
    { $who ->
        [you] You win the toss.
       *[other] { $name } wins the toss.
    }
# The player is about to play the first stroke.
event-break =
    { $who ->
        [you] You break.
       *[other] { $name } breaks.
    }
# A tie is settled by one more board, and this player has its first stroke.
event-break-extra =
    { $who ->
        [you] The scores are level: you break an extra board.
       *[other] The scores are level: { $name } breaks an extra board.
    }
# $board is the board's number in the game. The player has the first stroke and the white coins.
event-break-board =
    { $who ->
        [you] Board { $board }: you break, and play white.
       *[other] Board { $board }: { $name } breaks, and plays white.
    }
# The player has placed a due on the wooden board by hand.
event-put-white =
    { $who ->
        [you] You put a white back on the board.
       *[other] { $name } puts a white back on the board.
    }
event-put-black =
    { $who ->
        [you] You put a black back on the board.
       *[other] { $name } puts a black back on the board.
    }
# The player took too long over one stroke.
event-timed-out =
    { $who ->
        [you] You ran out of time.
       *[other] { $name } ran out of time.
    }
# The aim guide is the line that shows where a stroke will go.
event-guide-on =
    { $who ->
        [you] You turn the aim guide on.
       *[other] { $name } turns the aim guide on.
    }
event-guide-off =
    { $who ->
        [you] You turn the aim guide off.
       *[other] { $name } turns the aim guide off.
    }
# Coins block the whole of the player's line. "They" are the coins.
event-blocked-gather = Coins leave the striker no legal place, so they must go back to the middle.
# To replay a board is to start it again, not to watch it.
event-blocked-replay = Coins leave the striker no legal place, so the board must be replayed.
# "May": the players are allowed to choose this. $turns is always several.
event-stuck-gather = No coin has gone in for { $turns } turns, so the coins left may go back to the middle.
event-stuck-replay = No coin has gone in for { $turns } turns, so the board may be replayed.
# The coins that are still on the board.
event-gathered = The coins left go back to the middle.
# The player chose to start this board again, with all the coins set out in the middle.
event-replayed =
    { $who ->
        [you] You have the board replayed from the flower.
       *[other] { $name } has the board replayed from the flower.
    }
# All nine white coins.
event-white-slam =
    { $who ->
        [you] A white slam: you pocketed all nine and the queen in the first turn.
       *[other] A white slam: { $name } pocketed all nine and the queen in the first turn.
    }
# Every black coin that was still on the board, in the first turn that the player of black had.
event-black-slam =
    { $who ->
        [you] A black slam: you pocketed every black left in black's first turn.
       *[other] A black slam: { $name } pocketed every black left in black's first turn.
    }
# The player pocketed all $count of their coins without a miss. $count is two or more.
event-sweep =
    { $who ->
        [you] A clean sweep: you finished a board of { piece-count } coins in one turn.
       *[other] A clean sweep: { $name } finished a board of { piece-count } coins in one turn.
    }
# The whole game's time limit. The leader is whoever has the most points.
event-time-up = Time is up, so the leader wins.
event-last-round = Time is up: this round is played out, and then the leader wins.
event-extra-round = The scores are level, so there is one more round.
# The board is unfinished, and its points are counted from the coins as they are now.
event-round-over = The last round is over, and the board is scored as it stands.
# Undo: the last stroke no longer counts.
event-undo = The stroke is taken back.
# A player had given up, and that is undone.
event-undo-concession = The concession is taken back.
# The game had been ended early, and that is undone.
event-undo-ending = The game goes on after all.
# To concede is to give up and accept defeat.
event-concede =
    { $who ->
        [you] You concede.
       *[other] { $name } concedes.
    }
# This player went away, so the OPPONENT has taken the win.
event-claimed =
    { $who ->
        [you] You left, and the win is claimed.
       *[other] { $name } has left, and the win is claimed.
    }
event-abandoned = The game was ended with no result.
# In practice, where nobody wins.
event-finished = The board is finished.
# A tie: each side has $score points.
event-drawn = The board is drawn, { $score } all.
# A tie among three players: at least two have the top score, $score points.
event-drawn-three = The board is drawn: two or more have { $score }.
# $won and $lost are the games that the winner and the loser won.
event-match =
    { $who ->
        [other] { $names } wins the match, { $won } games to { $lost }.
       *[others] { $names } win the match, { $won } games to { $lost }.
    }
# $won is the winner's points, and $lost the loser's.
event-game =
    { $who ->
        [other] { $names } wins the game, { $won } to { $lost }.
       *[others] { $names } win the game, { $won } to { $lost }.
    }
event-board =
    { $who ->
        [other] { $names } wins the board, { $won } to { $lost }.
       *[others] { $names } win the board, { $won } to { $lost }.
    }
# $lost and $third are the points of the two who lost.
event-board-three =
    { $who ->
        [other] { $names } wins the board, { $won } to { $lost } and { $third }.
       *[others] { $names } win the board, { $won } to { $lost } and { $third }.
    }
# The winner gains $won points.
event-board-points =
    { $who ->
        [other]
            { $won ->
                [one] { $names } wins the board, for { $won } point.
               *[other] { $names } wins the board, for { $won } points.
            }
       *[others]
            { $won ->
                [one] { $names } win the board, for { $won } point.
               *[other] { $names } win the board, for { $won } points.
            }
    }
# The queen went in but was never covered, so nobody gets her points.
event-uncovered = Nobody scores the uncovered queen.

## Headlines: the same events in a few words, for one line on a phone (about 35 letters)

# A try at the break missed every coin.
headline-no-touch = No touch. Try again.
headline-three-tries = No touch in three tries.
headline-back-shot = Foul: a back shot.
headline-direct-hit = Foul: a hit behind the line.
# The queen went in before any of the player's own coins.
headline-too-soon = Too soon! The queen comes back.
# The queen doesn't count, because the player has a due still to pay.
headline-owing = A coin is owed. The queen returns.
headline-covered = The queen is covered!
headline-no-cover = No cover. The queen comes back.
headline-wrong-pocket = Wrong pocket. The queen comes back.
# The queen and the coin.
headline-both-back = Wrong pocket. Both come back.
# The queen must go in before the player's last coin.
headline-queen-first = Queen first! The coin comes back.
headline-second-try = Missed. One more try!
headline-last-coin = The last coin is in!
# A mistake that loses the board: the last coin went in before the queen did.
headline-last-early = The last coin before the queen!
# The player pocketed the opponent's last coin.
headline-their-last =
    { $colour ->
        [white] That was the last white.
       *[black] That was the last black.
    }
# The last white and the last black.
headline-both = Both last coins are in!
# All three went in.
headline-both-striker = Both last coins, and the striker.
headline-past-half = More than half the points!
headline-out-of-reach = Nobody can catch the leader.
headline-cover = The queen is in! Now cover her.
headline-cover-same = Cover the queen: same pocket!
headline-cover-other = Cover the queen: another pocket!
headline-next-covers =
    { $colour ->
        [white] Queen in! Next white covers her.
       *[black] Queen in! Next black covers her.
    }
headline-striker = The striker went in.
# "Striker in": it fell into a pocket, which is a foul.
headline-striker-coins =
    { $count ->
        [one] Striker in. A coin comes back.
       *[other] Striker in. { $count } coins come back.
    }
headline-striker-queen = Striker in. The queen comes back.
# The player will pay a due later.
headline-striker-owed = Striker in. A coin is owed.
headline-last-back =
    { $colour ->
        [white] The last white comes back.
       *[black] The last black comes back.
    }
# A coin went in, but comes back at once to pay a due.
headline-pays = In, but it pays what was owed.
headline-nothing = Nothing went in.
# Only the opponent's coins went in.
headline-only-whites =
    { $count ->
        [one] Only a white went in.
       *[other] Only { piece-count } whites went in.
    }
headline-only-blacks =
    { $count ->
        [one] Only a black went in.
       *[other] Only { piece-count } blacks went in.
    }
# Like piece-count, at the start of a sentence. Another language may put just { $count } here.
headline-count =
    { $count ->
        [2] Two
        [3] Three
        [4] Four
        [5] Five
        [6] Six
        [7] Seven
        [8] Eight
        [9] Nine
       *[other] { $count }
    }
headline-whites =
    { $count ->
        [one] A white went in!
       *[other] { headline-count } whites went in!
    }
headline-blacks =
    { $count ->
        [one] A black went in!
       *[other] { headline-count } blacks went in!
    }
# Two or more, of both colours.
headline-coins = { headline-count } coins went in!
headline-placed =
    { $colour ->
        [white] A white is back on the board.
       *[black] A black is back on the board.
    }
# A player took too long over one stroke.
headline-timed-out = Out of time.
headline-guide-on = The aim guide is on.
headline-guide-off = The aim guide is off.
headline-blocked = No room for the striker.
# No coin has gone in for many turns.
headline-stuck = The board is stuck.
headline-gathered = The coins go back to the middle.
headline-replayed = The board starts again.
# $slam is one of the slams' names, below.
headline-slam = { $slam }!
headline-time-up = Time is up!
headline-last-round = Time is up! Last round.
# The scores are equal.
headline-level = Level! One more round.
headline-round-over = The last round is over.
# The player went away from the game.
headline-left =
    { $who ->
        [you] You left.
       *[other] { $name } has left.
    }
headline-abandoned = Ended with no result.
# A tie.
headline-drawn = The board is drawn.
headline-board =
    { $who ->
        [other] { $names } wins the board!
       *[others] { $names } win the board!
    }
headline-game =
    { $who ->
        [other] { $names } wins the game!
       *[others] { $names } win the game!
    }
headline-match =
    { $who ->
        [other] { $names } wins the match!
       *[others] { $names } win the match!
    }

## Slams: the feat of winning a board in one turn

# By the player who breaks.
slam-white = White slam
# By the other player, in their first turn.
slam-black = Black slam
# The same feat in a game with fewer coins, or with no queen.
slam-sweep = Clean sweep

## Hints and warnings, shown while a player aims

# "This" is the stroke that is drawn on the board.
hint-try = Try this.
# Off the frame, before it hits the coin.
hint-rebound = Bounce the striker.
# Off the frame, and then into a pocket.
hint-double = Bounce the coin.
# Drive one coin into another.
hint-combination = Hit coin with coin.
# To scatter a cluster.
hint-scatter = Hit into the coins.
# How likely the stroke is to succeed. $chance is one of the next three.
hint-chance = Chance: { $chance }.
hint-percent = { $percent }%
hint-under = under 1%
hint-over = over 99%
hint-direct-hit = A direct hit behind your line is a foul: bounce off the frame first.
# One of your coins would come back, and your turn would end.
hint-back-shot = A back shot is a foul: it costs a coin and the turn.
hint-back-shot-practice = A back shot is a foul: it costs a coin.

## The names of the rule sets, on buttons with room for about 12 letters

# A short, forgiving game.
rules-quick = Quick
# The usual rules at home.
rules-family = Family
rules-tournament = Tournament
# Any coin may be pocketed, for points.
rules-freestyle = Freestyle
# Carrom with no queen.
rules-disc-pool = Disc pool

## House rules and handicaps. A key that ends in -label names a switch, and one that ends in
## -off says what holds while the switch is off.

rule-points-label = { $points } points
# Once a side has $below points, it gets none for the queen.
rule-points-queen = The first to { $points } points wins. The queen is worth { $queen }, until you have { $below }.
# The first side to reach that score.
rule-points =
    { $count ->
        [one] The first to { $count } point wins.
       *[other] The first to { $count } points wins.
    }
rule-queen-worth =
    { $count ->
        [one] The queen is worth { $count } point.
       *[other] The queen is worth { $count } points.
    }
rule-queen-until = A side with { $points } points or more no longer scores the queen.
rule-no-queen = There is no queen.
# How many boards a game lasts.
rule-boards-label =
    { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
# The leader is whoever has the most points.
rule-boards =
    { $count ->
        [one] One board decides the game.
       *[other] The leader after { $count } boards wins.
    }
rule-time-label = Time limit
rule-time = When time is up, finish the round. Then the leader wins.
rule-time-off = The game takes as long as it needs.
rule-minutes =
    { $count ->
        [one] After { $count } minute, the round is finished and the leader wins.
       *[other] After { $count } minutes, the round is finished and the leader wins.
    }
rule-bounce-label = No direct hit
rule-bounce = To hit a coin behind your own line, bounce off the frame first.
rule-bounce-off = No bounce is needed to hit a coin behind your own line.
rule-same-label = Same pocket
rule-same = Cover the queen in the pocket that she went into.
rule-other-label = Different pocket
rule-other = Cover the queen in a different pocket from hers.
rule-six-label = Six coins
rule-coins = There are { $count } coins of each colour.
rule-coins-off = The game has its usual number of coins.
rule-three-label = Three players
rule-three = Three play, each for their own points.
rule-back-label = Back shots
rule-back = You may shoot backwards.
rule-back-off = A back shot is a foul.
# A help for a weaker player, who has fewer coins to pocket and so wins more easily.
rule-fewer-label = Fewer coins
rule-fewer = Start with fewer coins to pocket.
rule-fewer-off = Start with all the coins.
# $count is two or more.
rule-fewer-for =
    { $who ->
        [other] { $names } starts with only { $count } coins.
       *[others] { $names } start with only { $count } coins.
    }
# The aim guide is the line that shows where a stroke will go.
rule-guide-label = Longer guide
rule-guide = The aim guide shows more bounces.
rule-guide-for =
    { $who ->
        [you] You have a longer aim guide.
       *[other] { $name } has a longer aim guide.
    }
rule-try-label = Second try
rule-try = If nothing goes in, shoot again, once a turn.
rule-try-off = A miss ends the turn.
# After a miss the player may shoot again, but only once in each turn.
rule-try-for =
    { $who ->
        [you] You get a second try at a miss, once a turn.
       *[other] { $name } gets a second try at a miss, once a turn.
    }
rule-match-label = Best of three
rule-match = The first to win two games wins.
rule-match-off = One game decides the winner.
rule-match-is = The match is the best of three games.
# The time that is allowed for each stroke.
rule-clock-label = { $seconds }-second clock
rule-clock = Taking longer over a stroke is a foul.
rule-clock-off = A stroke may take as long as you like.
rule-seconds =
    { $count ->
        [one] Each stroke must be played within { $count } second.
       *[other] Each stroke must be played within { $count } seconds.
    }
rule-hints-label = Hints
rule-hints = Anyone may ask to be shown a good stroke.
rule-hints-off = Nobody can ask for a hint.
# Who chooses where on the board a penalty coin is put: the players, or this app.
rule-dues-by-hand = The players place the dues.
rule-dues-placed = Parlour places the dues.
# With no coin going in. A stuck board may be started again.
rule-stuck = A board is stuck after { $turns } turns with no coin.
# Stands for a name that isn't known yet.
rule-player = Player { $number }

## Moves that are refused

# The coins must be set out.
illegal-rack-first = The board must be set up first.
# Something else was tried, when the next thing must be a stroke.
illegal-stroke-first = It is time for a stroke.
illegal-due-first = A due must be placed first.
illegal-over = The game is over.
illegal-turn = It is not your turn.
# The base circles are at the two ends of the line. The striker may not be partly on one.
illegal-off-line = The striker must stand on your line: clear of the base circles, or right on one.
illegal-on-coin = The striker can't stand on a coin.
illegal-speed = A stroke's speed must be above 0 and at most { $speed } mm/s.
# When a player has left, only an opponent can take the win.
illegal-claim = Only a rival can claim the win.
# A seat is a player's place.
illegal-seat = There is no such seat at this board.
# "Turns" is rotates.
illegal-flower = The flower turns only before the first stroke.
illegal-angle = The angle must be a number.
# Where a penalty coin may be put. "Clear of" is not touching.
illegal-due-place = A due goes inside the outer circle, clear of the centre circle and of every piece.
# Only a board that is stuck can be started again.
illegal-replay = Only a stalled board is replayed.
illegal-no-clock = No clock is running.
illegal-no-limit = No time limit is running.
illegal-arrange = Pieces are arranged only in practice.
illegal-move = Carrom has no such move.
# In a damaged file, a move's recorded result doesn't fit the move.
illegal-outcome = The outcome does not belong to the move.

## Rules and positions that can't be played. A position is where all the pieces lie.

# The breaker is the player who breaks.
setup-breaker = The breaker must be one of the players.
setup-guides = Each seat needs a guide setting.
setup-three = Three players can't share two colours. Choose Freestyle, where any coin counts.
setup-freestyle-boards = Freestyle is played as one board.
setup-freestyle-points = Freestyle has its own points: 10, 20 and 50.
setup-match = A best of three needs games of more than one board.
setup-points = One board can't reach { $points } points. Choose 4 or 8 boards.
setup-time = A time limit is for one game, not the best of three.
setup-no-queen = This game has no queen to cover.
# Quick is the rule set. "With colours": each side has its own colour.
setup-quick = Quick is played with colours and a queen.
setup-based-on = These rules are not those of Family or Tournament.
# A handicap is a help for a weaker player, never a disability.
setup-handicaps = Each seat needs a handicap, even an empty one.
setup-freestyle-fewer = In Freestyle the coins are everyone's, so nobody can have fewer.
setup-too-few = A side needs at least two coins.
setup-partners = Partners share their coins, so both need the same number.
setup-name-long = The name of the rules can have at most { $limit } characters.
setup-name-empty = The name of the rules is empty.
setup-nine = There are only nine coins of a colour.
setup-one-queen = There is only one queen.
setup-off-board = A piece is off the board or over a pocket.
setup-overlap = Two pieces overlap.
setup-seat = There is no such seat.
setup-sides = The position is for another number of sides.
# Their total is wrong.
setup-count = The pieces on the board and off it don't add up.
setup-queen = The queen can't be where the position has her.
setup-trays = A side can't hold or owe those coins.
# Its winner is already certain.
setup-decided = That board is already decided.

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

## Why a stroke missed: said in lessons, puzzles and the review

miss-soft = Good aim, but too soft.
miss-hard = Good aim, but too hard.
miss-blocked = Another coin was in the way.
# The coin went in, and so did the striker.
miss-striker = The striker went in too.
miss-foul = That stroke is a foul.
# The stroke was nothing like one that pockets the coin.
miss-way = Look for another way.
# These two follow one of the sentences above.
miss-also-soft = Hit harder.
miss-also-hard = Hit more softly.
# A part of the sentences on aim: the way to move it on the screen. Up and down are for a sideways stroke.
miss-side =
    { $side ->
        [up] higher up
        [down] lower down
        [left] more to the left
       *[right] more to the right
    }
miss-aim = Aim { miss-side }.
miss-aim-little = Aim a little { miss-side }.
# The striker caught too little of the coin.
miss-too-thin = Too thin: aim a little { miss-side }.
# The striker hit too near the coin's middle.
miss-too-thick = Too thick: aim a little { miss-side }.
# The striker didn't touch the coin that it was meant for.
miss-wide = It missed the coin: aim { miss-side }.
miss-too-soft = Too soft: hit harder.
miss-soft-and-aim = Too soft: hit harder, and { miss-side }.
# Along the base line. $side is left or right.
miss-slide = Slide the striker { miss-side }.
miss-short = Too soft to reach the marked coin.
miss-untouched = It missed the marked coin.
# A hint at a puzzle's answer. $kind is a kind of stroke, such as Rebound.
miss-one-way = Hint: { $kind }.

## Choosing a game to review. A "record" is a game saved as a file.

# The title of the browser's tab.
review-open-tab = Open a carrom record
review-open-title = Look back at a game
review-open-about = A record is a game saved as a file. Choose one, or drop it here.
review-choose = Choose a record
# $file is a file's name, and $problem is a sentence on why it can't be opened.
review-bad-file = { $file }: { $problem }
review-no-game = This game can't be opened

## Review: the few moments of a board that are worth a look

# A button and a title: at most five strokes that the review has picked out.
moment-list = Key moments
moment-studying = Looking at your strokes…
moment-none = Nothing stands out on this board.
# Chooses the player, and the board of a match.
moment-whose = Whose strokes?
moment-board = Board { $board }
moment-stroke = Stroke { $number }
# For a screen reader.
moment-of = Moment { $number } of { $count }
moment-next = Next moment
moment-lesson = Lesson: { $title }
# $level is one of the computer's levels, such as Club.
moment-steadiness = Your aim is about as steady as the computer's at its { $level } level.
# Six headings, with room for about 14 letters. All are kind.
moment-title-best = Best stroke
# An easy coin was missed.
moment-title-miss = One to practise
# A hard coin was missed.
moment-title-try = Good try
moment-title-choice = An easier pot
# For the striker.
moment-title-place = A better place
moment-title-rule = A rule to know
# These two are parts of the sentences after them. The coin and the pocket are marked on the board.
moment-coin =
    { $colour ->
        [white] the white
        [black] the black
       *[queen] the queen
    }
# Near is the bottom of the screen, and far is the top.
moment-pocket =
    { $pocket ->
        [near-left] the bottom left pocket
        [near-right] the bottom right pocket
        [far-right] the top right pocket
       *[far-left] the top left pocket
    }
# It went in. Each of these may be followed by one more sentence, so keep them short.
moment-pot-made = Well played: { moment-coin } into { moment-pocket }.
moment-pot-easy = You can make this one: { moment-coin } into { moment-pocket }.
# Easier than the stroke that was played.
moment-pot-easier = Next time, try { moment-coin } into { moment-pocket }.
# It was the right thing to try, though it missed.
moment-pot-sound = You chose well: { moment-coin } into { moment-pocket }.
moment-pot-tried = You tried this: { moment-coin } into { moment-pocket }.
# The review isn't sure, so it asks.
moment-pot-guess = Did you mean { moment-coin } into { moment-pocket }?
# What to do now.
moment-pot-retry = Put { moment-coin } into { moment-pocket }.
# Praise, after the first of those.
moment-fine-direct = Straight and true.
moment-fine-cut = A fine cut.
moment-fine-rebound = A fine rebound.
moment-fine-double = A fine double.
moment-fine-cover = That covered the queen.
moment-followed-in = Too hard: the striker went in too.
# A ring marks a better place for the striker.
moment-from-ring = It's easier from the marked place.
# $count is from 6 to 9.
moment-chance = You'd make it { $count } times in 10.
# The review can't tell which coin the stroke was meant for.
moment-unclear = It isn't clear what you aimed at.
moment-queen-too-soon = Pocket a coin of your own before you go for the queen.
moment-last-too-soon = The queen must go in before your last coin.
# Three lines for a moment that is tried again.
moment-retry-any = Look for a better stroke.
moment-retry-done = You did it!
# Another coin went in, or the same coin into another pocket.
moment-retry-other = That counts, but it isn't the marked pot.
# A heading and a button, after the last moment.
moment-summary = Summing up
# $title is a lesson's name.
moment-practise = Practise next: { $title }.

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
# A button: take this position to the practice board.
review-try = Try from here
review-slow = Slow motion
# A button with room for about 10 letters: play the better stroke.
review-show = Show it
review-no-advice = This game has no hints, so better strokes are shown once it is over.

## Why a player's name is refused

name-empty = A name needs at least one character.
name-too-long = A name has at most { $most } characters.
# Control codes are invisible characters that came with pasted text.
name-control = A name can't hold control codes.
# $name comes in quotation marks.
name-taken = There is already a player called { $name }.

## Why something can't be done at a table. A table is one game with its seats.

refused-no-player = There is no such player here. They may have been removed.
refused-no-table = There is no such table. Check the link.
# "Back up" and "Restore" are the names of two buttons.
refused-not-here = This game isn't in this browser. To bring it from another, use Back up there and Restore here.
refused-other-game =
    { $game ->
        [craps] That table plays craps.
       *[carrom] That table plays carrom.
    }
refused-table-changed = The table has changed since you saw it. Look again.
refused-board-changed = The board has changed since you saw it. Look again.
refused-finished = This game is over.
refused-unfinished = Finish this game first.
refused-all-seats-taken = Every seat is taken, but you can watch.
refused-seat-taken = That seat is taken, but you can watch.
refused-not-seated = You have no seat here.
refused-not-your-seat = That seat isn't yours to play.
refused-second-seat = { $name } can take only one seat.
# A rejoin link brings a player back to their own seat, on any phone. Its owner can stop it.
refused-rejoin = This rejoin link no longer works: it was stopped, or its seat has changed hands.
# These three answer someone who tries to give another player's seat away.
refused-not-creator = Only the table's creator can do that, until someone has been away for { $minutes } minutes.
refused-still-here = { $name } is still here.
refused-player-here = That player is still here.
refused-no-undo = You have no stroke to take back.
refused-shared-undo = There is no undo in a game with friends.
refused-shared-pause = The clocks don't stop in a game with friends.
refused-shared-quit = Others play here, so concede the game to end it.
refused-no-hints = This game is played without hints.
refused-hint-turn = A hint is given only when it is your stroke.
refused-claim = The win can be claimed only while the other side is away.
refused-rematch = Only those who played can ask for a rematch.
# A level is how well the computer plays.
refused-rematch-begun = The rematch has already begun at another level.
refused-level = Only the table's creator can change the computer's level.

## Limits. A guest is a visitor to a Parlour that someone else runs. $most is always over 10.

refused-many-players = A guest keeps at most { $most } players. Remove one first.
refused-many-games = You have { $most } unfinished games. Finish or quit one first.
refused-many-open = At most { $most } tables can be open at once.
refused-guest-quota = A guest may save { $megabytes } MB of games a day here, and that is used up. It comes back a little each minute, so try again soon.
refused-network-quota = Guests on your network may save { $megabytes } MB of games a day here, and that is used up. It comes back a little each minute, so try again soon.
# Tabs are a browser's.
refused-server-tabs = Too many Parlour tabs are open on this server.
refused-network-tabs = Too many Parlour tabs are open on your network.
refused-many-visitors = Too many new visitors have come from your network. Try again in an hour.
refused-many-requests =
    { $seconds ->
        [60] Too many requests. Try again in 1 minute.
        [one] Too many requests. Try again in { $seconds } second.
       *[other] Too many requests. Try again in { $seconds } seconds.
    }

## The connection to a server

refused-offline = Parlour can't be reached.
refused-no-socket = Parlour can't be reached for play, though its pages can. A proxy may be blocking WebSockets.
refused-slow = Parlour is busy, or the network is slow.
# "That" and "it" are what the player has just tried to do.
refused-not-sent = Parlour could not be reached, so that was not done.
refused-unanswered = Parlour did not answer. Check when it is back: it may have been saved.
refused-closed = The connection has closed.
refused-busy = The server is busy. Try again in a moment.
refused-server-error = Something went wrong on the server. Its log has the details.
refused-no-cookies = Parlour needs a cookie to know your players and seats. Allow cookies for this site.
refused-no-session = Parlour needs its cookie. Allow it, then reload.
refused-old-link = That link is wrong or too old. Get a new one.
refused-has-own = This browser has players or games of its own.
refused-origin = Only Parlour's own pages may talk to it.
# To share Parlour is to let other phones open it. Leave --share, --public-url and --port as they are.
refused-not-shared = Parlour isn't shared at this address. Its owner can use --share or --public-url.
refused-share = Only the person who runs Parlour can share it.
# $port is a network port's number, and $cause a system's code for an error.
refused-port-taken = Port { $port } is in use by another program. Choose another with --port.
refused-port = Port { $port } can't be used here ({ $cause }). Choose another with --port.

## Saving on a server

storage-lost = Parlour has lost its database, which may be restarting. Try again in a moment.
storage-disk-full = Parlour's disk is full. Ask whoever runs it to make room.
storage-damaged = Parlour's database is damaged. Whoever runs Parlour can put a backup in its place.
storage-unavailable = Parlour can't save. Its disk may be full. Tell whoever runs it.

## Saving in the browser

storage-device-full = This device is full, so Parlour can't save.
storage-refused = This browser won't let Parlour save.
storage-newer = Your games here were saved by a newer Parlour. Close it and open it again.
storage-slow = Your saved games won't open yet. Close Parlour's other tabs.
storage-unsaved = Parlour can't save here. You can play, but closing this page loses it.
storage-cleared = This browser has cleared Parlour's saved games.
# Two buttons beside those lines. "Restore" brings games back from a backup file.
storage-play-unsaved = Play without saving
storage-restore = Restore

## Opening a file. A record is the file of one game. A backup is the file of all players and games.

file-unreadable = This file can't be read.
file-not-record = This file is not a Parlour carrom record.
file-not-backup = This file is not a Parlour backup.
# "Open a record" is the name of a button.
file-is-record = This file is the record of one game. Open it in carrom, with "Open a record".
file-record-newer = This record is from a newer Parlour. Update Parlour to open it.
file-backup-newer = This backup is from a newer Parlour. Update Parlour to restore it.
file-record-large = This file is too large for a carrom record: the limit is { $megabytes } MB.
file-backup-large = This file is too large to restore: the limit here is { $megabytes } MB.
file-games-large = These games come to more than the { $megabytes } MB that a backup can hold.
file-guest-limits = A guest keeps at most { $players } players and { $games } unfinished games here, and this backup would make more.
file-played-meanwhile = A game was played while it was being restored. Try again.

## A damaged file. $cause is one or more whole sentences, mostly those further down.

file-record-damaged = This record is damaged. { $cause }
file-backup-damaged = This backup is damaged. { $cause }
# $number is a place in the file: the third game, the tenth move.
file-bad-game =
    { $game ->
        [craps] Game { $number } (craps) is wrong. { $cause }
       *[carrom] Game { $number } (carrom) is wrong. { $cause }
    }
file-bad-move = Move { $number } can't be played. { $cause }
# $place names a part of the file, and $detail is a technical note. Both are in English.
file-bad-part = In { $place }: { $detail }.
file-bad-contents = In its contents: { $detail }.
file-bad-setup = In { $place }: { $cause }
# "It" is the file.
file-cut-short = It is cut short, or is no longer JSON.
file-changed = Something in it has changed since it was written.
file-twice = A player or a game is in it twice.
file-names = It needs one name for each seat.
# "It" is one game in the file.
file-moves = Some of its moves are missing, or doubled.
file-seats = Its seats don't fit its rules.
file-money = The players' money is not what its bets and rolls come to.
file-two-seats = One player has two seats.
file-undo = The undo goes back to a move that has not been made.

## The lessons' titles

lesson-straight = The straight pot
# The striker hits the side of a coin, which goes off at an angle.
lesson-cut = The cut
# Choosing where on its line to put the striker.
lesson-placing = Placing the striker
# How hard to strike.
lesson-power = Power
# The striker bounces off the frame before it hits the coin.
lesson-rebound = The rebound
# The coin bounces off the frame on its way to a pocket.
lesson-double = The double
# The striker brushes one coin, and goes on to pocket another.
lesson-glance = The glance
# One coin is driven into another, which goes in.
lesson-cannon = The cannon
# A coin that lies behind the player's own line.
lesson-back-coin = The back coin
lesson-queen = Queen and cover
# The first stroke of a board.
lesson-break = The break
# Leave the opponent no easy coin.
lesson-safety = Leave them nothing

## A set position: a lesson, a puzzle or a drill

# For a screen reader: what is marked on the board. $place is a whole sentence.
marks-coin =
    { $colour ->
        [white] A white is marked.
        [black] A black is marked.
       *[queen] The queen is marked.
    } { $place }
marks-pocket =
    { $pocket ->
        [near-left] The near left pocket is marked.
        [near-right] The near right pocket is marked.
        [far-right] The far right pocket is marked.
       *[far-left] The far left pocket is marked.
    }
marks-place = A place for the striker is marked. { $place }
marks-circle = The big circle in the middle is marked.
marks-strip = The strip behind the far base line is marked.

## What each lesson teaches. Each has two short lines on a phone.

lesson-straight-text = Put the striker, the coin and the pocket in one line. Hit the coin in the middle.
lesson-cut-text = Hit the side of the coin that is away from the pocket.
lesson-placing-text = From the middle this coin won't go in. Slide the striker to where it is easy.
lesson-power-text = Just hard enough: the coin goes in, and the striker stops before the frame.
lesson-rebound-text = Bounce the striker off the frame, and then onto the coin.
lesson-double-text = Hit the coin firmly at the frame, so that it bounces into the pocket.
lesson-glance-text = Brush the other coin, so that the striker turns onto the marked one.
lesson-cannon-text = Drive the other coin into the marked one.
# "Family" is the name of a rule set.
lesson-back-coin-text = Strike backwards at a coin behind your line. In Family rules this is a foul.
lesson-queen-text = Pocket the queen. Then cover her with a white, in the very next stroke.
lesson-break-text = Strike hard. Knock { $count } whites out of the big circle.
lesson-safety-text = No easy pot? Push their easy coin behind their own line, into the strip.
# These three are longer, and are shown in a panel.
lesson-back-coin-note = Where a back shot is a foul, use a rebound. A house rule may also forbid a direct hit behind your line.
lesson-queen-note = In a game, pocket one of your own coins before you go for the queen.
lesson-safety-note = A coin behind their line, and far from a pocket, is hard for them to reach.

## How a stroke in a lesson went

lesson-passed = Well played!
# "Guide": the lines that show where the coin will go.
lesson-passed-less = Well played! Now with less guide.
lesson-learnt = You have learnt this stroke!
lesson-course-done = You have finished every lesson!
lesson-cover-now = The queen is in. Now cover her with a white.
lesson-uncovered = No cover, so the queen comes back.
lesson-queen-first = The queen first, and then the white.
# The coin went in, but not as the lesson asks. Another sentence follows.
lesson-good-pot = Good pot!
lesson-pocket = Now try for the marked pocket.
# A broken ring on the base line shows where to put the striker.
lesson-from-ring = Try with the striker on the ring.
lesson-way =
    { $way ->
        [straight] Hit the coin in the middle.
        [cut] Hit the coin on its side.
        [gentle] Hit more softly, so that the striker stops before the frame.
        [backwards] Strike backwards, straight at the coin.
        [rebound] The striker must touch the frame first.
        [double] The coin must bounce off the frame once.
        [glance] The striker must brush the other coin first.
        [cannon] The other coin must knock it in.
       *[direct] Go straight for the coin.
    }
lesson-foul = A back shot is a foul in Family rules. Strike forwards.
lesson-striker-in = The striker went in.
lesson-not-hidden = The black didn't stop in the strip.
lesson-scattered = Whites out of the circle: { $count } of { $wanted }.

## A lesson's buttons

# Plays the model stroke on the board.
lesson-show = Show me
# Lines the right stroke up for the player.
lesson-help = Help me
lesson-skip = Skip
lesson-next = Next
lesson-next-lesson = Next lesson
lesson-all = All lessons
# For a screen reader.
lesson-step-of = Position { $step } of { $count }.
lesson-steps-passed = Passed: { $passed } of { $count }.
lesson-unknown = There is no such lesson

## The drills

# Pocket as many as you can in one turn. All nine and the queen are a slam.
drill-slam = Slam challenge
drill-clearance = Clear the board
drill-slam-text = Break, and pocket as many whites as you can in one turn. The queen counts too.
drill-clearance-text = Pocket every piece, of any colour, with as few misses as you can.
drill-clearance-note = A miss is a stroke that pockets nothing, or pockets the striker. The queen needs a cover.
drill-potted = In: { $count }
drill-misses = Misses: { $count }
# The player's own record.
drill-best = Best: { $count }
drill-missed = A miss. Play on.
drill-play-on = Play on.
drill-cover = Now cover the queen.
drill-slam-over = The turn is over. In: { $count }.
drill-slam-full = A slam: all nine and the queen!
drill-cleared = The board is clear. Misses: { $count }.
drill-new-best = Your best yet!
drill-again = Start again
drill-again-why = This try will not be counted.
drill-unsaved = This browser isn't saving the drill, so a reload would start it again.

## The academy's front page

# Above the title of the lesson that comes next.
learn-lesson-number = Lesson { $number }
learn-lessons = Lessons
learn-puzzles = Puzzles
# How many days in a row the daily puzzle has been solved. It has little room.
learn-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
# The same, for a screen reader.
learn-streak = Days in a row: { $count }
learn-today-solved = Solved today.
learn-rating = Puzzle rating: { $rating }
# A button at the end of "How to play carrom".
learn-take-lessons = Take the lessons
# The longest run of daily puzzles, shown once it has ended.
learn-best-streak = Most days in a row: { $count }

## Puzzles' themes

# The coin is hit full, and goes straight in.
theme-straight = Straight pot
# The coin is hit on its side.
theme-cut = Cut
# The coin has a long way to go to its pocket.
theme-long = Long pot
# The striker bounces off the frame first.
theme-rebound = Rebound
# The coin bounces off the frame, and then goes in.
theme-double = Double
# The striker slides off one coin into another.
theme-glance = Glance
# One coin is hit into another.
theme-cannon = Cannon
# A coin behind the player's own line.
theme-back-coin = Back coin
theme-two = Two at once
theme-queen = Queen and cover
# Pocket the last coins, and win the board.
theme-finish = Finish

## Puzzles

puzzle-title = Puzzle { $number }
puzzle-daily = Daily puzzle
# What to do. Each has one line of a phone.
puzzle-goal-pot = Pocket the marked white.
puzzle-goal-two = Pocket two whites in one stroke.
puzzle-goal-queen = Pocket the queen, and cover her.
puzzle-goal-cover = Now cover her with a white.
puzzle-goal-finish =
    { $count ->
        [1] Now win the board.
       *[other] Win the board in { $count } strokes.
    }
puzzle-solved = Solved!
# Two whites had to go in.
puzzle-only-one = Only one white went in.
# While the answer is played on the board.
puzzle-showing = Here is one way.
# These are buttons, three in a row. One short word each, if you can.
puzzle-answer = Answer
puzzle-next = Next
# Play a solved puzzle once more.
puzzle-again = Again
puzzle-share = Share
# Midnight has passed: go on to the new day's puzzle.
puzzle-new-day = Today's
puzzle-answer-ask = See the answer?
puzzle-answer-cost = It counts as a miss for your rating.
# Days in a row on which the daily puzzle was solved.
puzzle-streak = Days in a row: { $count }.
puzzle-rating = Your rating: { $rating }
puzzle-rating-provisional = Your rating, not yet settled: { $rating }
# $grade is on the scale of ratings.
puzzle-grade = Difficulty: { $grade }. It comes from simulated players, not from people.
puzzle-rules = Any way counts, but not with a back shot or a pocketed striker. Only your first try is rated.
# The kinds of puzzle: cut, rebound and so on.
puzzle-themes = Kind of puzzle
puzzle-any-theme = All kinds
# These two are sent to a friend, with a link after them. $date is like "5 March".
puzzle-share-ask = Can you solve carrom puzzle { $number }?
puzzle-share-solved = I solved the carrom puzzle of { $date }.
# What a screen reader calls the box with that text.
puzzle-share-text = Text and link to share
puzzle-unknown = No such puzzle
puzzle-unknown-why = The link may be cut short, or be from a newer Parlour.
puzzle-more = Other puzzles
puzzle-solved-with-answer = Done, with the answer.
puzzle-share-with-answer = I did the carrom puzzle of { $date }, with help from the answer.
# Before the goal of a puzzle that was missed before, and has come back.
puzzle-returned = Another try!
# How many puzzles the player has solved.
puzzle-solved-count = Solved: { $count }

## Who is learning

learner-who = Who is learning?
learner-is = Learning: { $name }
# In a list of players: go on without giving a name.
learner-no-name = No name
# A link to the player's page.
learner-page = My progress
learner-carry-title = Is this yours?
learner-carry-why = Some lessons or puzzles were done with no name. Did { $name } do them? If not, they stay saved for someone else.
# $cause is a whole sentence.
learner-unsaved = Your progress was not saved. { $cause }
# The answer that leaves the nameless progress where it is.
learner-carry-no = Not mine
learner-carry-yes = Yes, mine
refused-many-attempts = One name keeps at most { $most } tries at lessons and puzzles. Add a player to go on.
backup-new-attempts = New tries at lessons and puzzles: { $count }

## Ratings

# Under a finished game: whether it counts for ratings, and if not, why.
rating-verdict =
    { $why ->
        [rated] Rated
        [tournament] Unrated: a tournament match
        [unplayed] Unrated: not played out
        [not-singles] Unrated: more than two players
        [position] Unrated: a set position
        [handicap] Unrated: a handicap
        [hints] Unrated: hints
        [undo] Unrated: undo
        [seats] Unrated: a player changed
        [guides] Unrated: unequal aim guides
       *[no-name] Unrated: no name
    }
# A link, after "Unrated: no name".
rating-get = Get a rating
rating-get-why = Play under a name, and you get a rating that grows as you improve.
# These two head a player's two ratings.
rating-games = Games
# Under a rating that rests on few results.
rating-provisional = Provisional
# Under a heading, in place of a rating.
rating-none = No rating yet
rating-games-how = Play one against one, with no hints or undo, to get a rating.
rating-puzzles-how = Try a puzzle to get a rating.
# Under a chart. $first and $now are ratings.
rating-story = From { $first } to { $now }. Results: { $count }.

## A player's page

# Under a number such as 0.45: the coins pocketed for each stroke played.
player-pots = Pots per stroke
player-queens = Queens
player-fouls = Fouls
player-slams = Slams and sweeps
player-strokes = Strokes: { $count }
player-counting = Counting games… { $count } left.
# These three head the columns of a table of results.
player-opponent = Opponent
player-won = Won
player-lost = Lost
player-drawn = Drawn: { $count }
player-practise = Practise next
player-lesson = Lesson
player-lessons = Lessons: { $done } of { $count }
# A button that gives this player what was done with no name.
player-carry = Progress with no name
# Follows players-remove-why, which says that their money and results go for good.
player-remove-progress = So do their ratings, lessons and puzzles.
# Under the figures of a player's strokes. $count is a number of games.
player-helped = Games with hints or undo, not counted here: { $count }
# Why a kind of puzzle is the one to practise next.
player-practise-why = You missed puzzles of this kind lately.

## The score sheet for a real board

# A heading over the two players' scores. Two short lines at most.
scorer-prompt = Tap who won the board
# Under the white coin of the side that breaks next. One word.
scorer-breaks = Breaks
# The loser's coins that are still on the board.
scorer-coins-left = Coins left on the board
scorer-queen = Who covered the queen?
# An answer to that question.
scorer-nobody = Nobody
scorer-queen-spent = At this score, the queen adds nothing.
# A small button that offers the rare ways in which a board can end.
scorer-odd = Odd ending
scorer-striker = The loser's striker went in too
scorer-odd-who = You lose the board if you pocket their last coin, or your last before the queen. If both last coins go in, you win, unless the queen is still up or the striker went in.
scorer-add = Add points: { $points }
# Puts back a board that Undo took away.
scorer-redo = Put the board back
scorer-terms = Names and rules
# Beside the choices 1 and 3.
scorer-games = Games
scorer-too-late = Some choices don't fit the boards played so far.
scorer-new-ask = Start a new game?
scorer-new-text = This game isn't over. Its score will be wiped.
scorer-stop-ask = End the match at this score?
scorer-changed = Another tab changed the score. This is the score now.

## A file of results, from a spreadsheet
## $name and $other are players. $cell is what a cell holds, already in quotation marks.
## Leave "bye" and "CSV UTF-8" in English: they are typed, or looked for in a menu.

# $problem is one of the sentences below.
results-row = Row { NUMBER($row, useGrouping: 0) }: { $problem }
results-too-large = This file is too large. The limit is { $megabytes } MB.
results-many-rows = This file has too many rows. The limit is { $most }.
results-many-players = This file has too many players. The limit is { $most }.
results-not-csv = This is not a CSV file. In the spreadsheet, save it as CSV UTF-8.
results-empty = There are no matches in this file.
results-no-header = The columns of players and scores can't be found. A results file has one row for each match, with each name and each score in a cell of its own, under these headings: { $header }
results-unclear = These headings don't show whose score is whose. Use these, once each: { $header }
results-quote = A quotation mark is not closed, or is in the wrong place.
results-too-wide = There are more cells than headings. Look for an extra comma.
results-lost = Letters are lost in { $cell }. In the spreadsheet, save the file as CSV UTF-8.
results-formula = { $cell } is a formula's error, not a name.
results-negative = The score { $cell } is negative.
results-date = The spreadsheet seems to have turned a score into the date or time { $cell }. Type each score in a column of its own.
results-not-score = { $cell } is not a score. A score is a whole number from 0 to { $most }.
results-half-score = { $name } against { $other } needs one score for each, or none yet.
results-nobody = There is a score, but no players.
results-no-opponent = { $name } has no opponent. Add one, or write “bye”.
results-self = { $name } can't play against themselves.
# $earlier is another row's number.
results-twice = { $name } plays twice in one round: here, and in row { NUMBER($earlier, useGrouping: 0) }.
results-unplayed = { $name } against { $other } has no score yet, and is left out.
results-skipped = { $cell } is not a match, and is left out.
results-nil = { $name } against { $other } is 0–0, and counts as a draw.
results-bye-score = The bye of { $name } counts as { $score }–0, not as written.
results-repeat = This is the same as row { NUMBER($earlier, useGrouping: 0) }. Both count.
results-alike = { $name } looks like { $other }, but counts as another player.
# $score is like 25–13.
results-unheaded = No headings were found, so this is read as { $name } against { $other }, { $score }.
results-not-carried = A final, or a match that both players missed, can't be carried on.
# $column is a column's heading, or its letter.
results-unread = Column { $column } is not read. It has { $cell } here.
results-more-names = Column { $column } seems to hold more players. Write each side in one cell, with & between partners, or remove the column.
results-more-scores = Column { $column } seems to hold more scores. Give each match one row and one score for each side, or remove the column.
results-winner = { $cell } in column { $column } doesn't agree with the score. Write the score of { $name } first, then that of { $other }.
results-no-partner = { $name } has no partner.
results-both-sides = Each match is listed from both sides, and counts once.
results-high = The score { $score } is very high, but counts as written.
results-namesake = { $name } has { $cell } here and { $other } above, but counts as one player.
# $label is in English, as the file must have it.
results-final = This final counts like any other round. To have it decide only the top two places, call its round { $label }.
results-second-final = There is already a final, in row { NUMBER($earlier, useGrouping: 0) }.
results-no-round = This has no round, but counts. Check that nobody plays twice in one round.
results-maybe-bye = { $name } counts as a player. If this is a bye, write “bye”.
results-bye-column = Column { $column } is not read. Give each bye a row of its own, with “bye” as the opponent, and remove the column.

## The page that reads such a file

import-title = From a spreadsheet
import-choose = Choose a file
import-paste = Or paste the rows here
# Saves the file's rounds, so that the next can be paired.
import-carry-on = Carry on as a tournament
import-plan = It will be a Swiss. Rounds from this file: { $filed }. Rounds in all: { $rounds }.

## A tournament's table. Each heading is one short word.

standings-title = Standings
standings-place = Place
standings-name = Name
standings-played = Played
# 2 for a win and 1 for a draw.
standings-points = Points
# The sum of the opponents' points.
standings-buchholz = Buchholz
# All that a player scored in their matches, less all that was scored against them.
standings-net = Net
standings-scored = Scored
# Under a name: why that player stands above the next one, who has as many points.
standings-on-buchholz = Ahead by stronger opponents
standings-on-net = Ahead on net score
standings-on-scored = Ahead by scoring more
standings-on-final = Placed by the final
standings-on-knockout = Went further in the knockout
standings-level = Level with the next
standings-key = A win is 2 points, and a draw 1. Ties go to Buchholz (the opponents' points, added up), then net score (scored less conceded), then the most scored.

## Tournaments: what has happened
##
## Each is also shown beside Undo, as the step that would be taken back. A $name or $other is one
## player, or two partners ("Ann & Bo"). To pair a round is to decide who plays whom in it. A bye is
## a round won without an opponent. To forfeit is to lose by not playing.

tourney-paired = Round { $round } is paired.
tourney-unpaired = Round { $round } is taken back.
tourney-final-paired = The final is paired.
tourney-final-unpaired = The final is taken back.
tourney-score = { $name } { $score }, { $other } { $otherScore }.
tourney-forfeit = { $name }: lost by forfeit.
tourney-both-forfeit = { $name } and { $other }: both lost by forfeit.
tourney-cleared = The score of { $name } against { $other } is cleared.
tourney-swapped = { $name } and { $other } changed places.
# $name is the old name, and $other the new one.
tourney-renamed = { $name } is renamed { $other }.
tourney-board-set = { $name } against { $other } is on board { $board }.
tourney-entered = { $name } joined.
tourney-came-back = { $name } came back.
tourney-joins-round = { $name } joined this round, against { $other }.
tourney-withdrew = { $name } withdrew.
tourney-rounds-set = The number of rounds is now { $rounds }.
tourney-retitled = The title is changed.
tourney-ended = The tournament is ended.
# $step is one of the sentences above.
tourney-undone = Undone: { $step }

## Tournaments: what the organiser is asked to confirm

tourney-drops-screen = This removes the result of a game played on screen. { $result }
tourney-drops-scores = The scores in this round will be removed. There are { $count } so far.
tourney-live-game = { $name } against { $other } is being played on screen. This will stop that game.
tourney-rematch = { $name } and { $other } have already met.
tourney-second-bye = { $name } has already had a bye.
tourney-no-legal-round = No round is left in which nobody meets twice or has a second bye.

## Tournaments: refusals

tourney-changed = The tournament has just changed. Look again.
tourney-no-change = That changes nothing.
tourney-no-undo = There is nothing to undo.
tourney-over = This tournament is over.
tourney-not-organiser = Only the organiser can change this tournament.
tourney-scores-missing = Enter every score first. Matches left: { $count }.
tourney-no-more-rounds = All the rounds have been played.
tourney-too-few-left = Too few players are left for a match.
tourney-not-in-knockout = That can't be done in a knockout.
tourney-only-swiss = Only a Swiss tournament lets you choose the number of rounds.
tourney-tied = { $names } are level. Choose who plays the final.
tourney-not-finalists = The final is between the top two.
tourney-late-final = The final is already paired. Take it back first.
tourney-late-knockout = A knockout takes a late player only in place of a bye in round 1.
tourney-no-draws = This match needs a winner.
tourney-advanced = The next round was paired from this result. To change the winner, take back the later rounds first.
tourney-swap-scored = That match has a score. Clear it first.
tourney-not-playing = { $name } can't play in this round.
tourney-bad-score = A score is a whole number from 0 to { $most }.
tourney-bad-board = A board's number is from 1 to { $most }.
tourney-bad-rounds = Choose from { $least } to { $most } rounds.
tourney-bad-clock = A round lasts from 1 to { $most } minutes, and its warning must be shorter.
tourney-bad-game = A tournament is for singles or doubles, with no head starts or set positions.
tourney-bad-import = Round { $round } is empty, or has a player twice, or one who isn't on the list.
tourney-count = A tournament has from { $least } to { $most } players or teams.
tourney-title-long = A title has at most { $most } characters.
tourney-too-large = This tournament is too large to save. The limit is { $megabytes } MB.
tourney-cut-off = The connection broke while the tournament was being sent. Try again.
tourney-no-clock = No round is being timed.
tourney-other-game = That link is for a tournament.
tourney-has-result = This match already has a result.
tourney-match-only = That can't be done in a tournament match.
tourney-match-quit = A tournament match needs a result. Concede, or ask the organiser to stop it.

## Tournaments: faults in a list of names

# $problem is a whole sentence.
tourney-on-line = Line { $line }: { $problem }
tourney-name-twice = { $name } is already on the list. If this is another person, add an initial.
tourney-needs-one = “{ $name }” looks like a team. Choose doubles, or give one name.
tourney-needs-two = “{ $name }” is not a team of two. Write two names with & between them.
tourney-one-a-line = Is this one player or more? Put each on a line of their own, with no commas or columns.
tourney-not-a-name = “{ $name }” is a number, not a name.
tourney-correct = This match already has a result. { $result } Change it to this? { $next }
tourney-removed = { $name } is removed.
tourney-removed-paired = { $name } is removed. { $first } now plays { $second }.
tourney-has-played = { $name } has played a match, and can only withdraw.
# A fault in a numbered list of names. The number is the one written beside the name.
tourney-on-number = Number { $number }: { $problem }

## Tournaments: the list, and setting one up

club-under-way = Under way
club-finished = Finished
club-won-by = Won by { $names }
club-delete-text = Its rounds and scores will be gone for good.
club-new = New tournament
club-singles = Singles
club-doubles = Doubles
club-names = Names
club-names-hint = Type or paste the names, one on each line.
club-teams-hint = One team on each line, with & between the two names.
club-last-names = The same names as last time
club-player-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
club-team-count =
    { $count ->
        [one] { $count } team
       *[other] { $count } teams
    }
club-round-count =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
# Names the choice of Swiss, round robin or knockout, for a screen reader.
club-format = Kind of tournament
club-swiss = Swiss
club-swiss-line = Winners meet winners. All play on.
club-round-robin = Round robin
club-round-robin-line = Everyone meets everyone.
club-knockout = Knockout
club-knockout-line = Lose once, and you are out.
club-title = Title
club-rounds = Number of rounds
club-with-final = The top two play a final
club-draw = Shuffle the names
# The names are not shuffled.
club-as-listed = In order
club-listed-line = Put the strongest first.
club-timed = Time each round
club-minutes = Minutes
club-warning = Warning, minutes before
club-start = Start

## Tournaments: the evening

club-cannot-open = This tournament can't be opened
club-gone = It was deleted, or is kept on another device.
# A tab. One word.
club-matches = Matches
# A tab: the tree of a knockout's matches. One word.
club-bracket = Bracket
club-round = Round { $round }
club-round-of = Round { $round } of { $rounds }
club-semi-finals = Semi-finals
club-final = Final
club-not-paired = No round is paired yet.
club-awaited = Scores to come: { $count }
club-all-in = All the scores are in.
# A button that shows only the matches with no score yet.
club-only-awaited = To come
club-find = Find a name
club-not-found = Nobody has that name.
club-bye = Bye
# Beside a player who has no match in this round.
club-resting = Resting
club-resting-names = Resting: { $names }
club-pair-round = Pair round { $round }
club-pair-final = Pair the final
club-choose-finalists = There is a tie. Choose who plays the final.
club-score-missing = Round { $round } needs a score
club-winner = Winner
club-joint-winners = Joint winners
club-sure = Are you sure?
club-go-ahead = Go ahead
club-stop-here = No more rounds
club-allow-repeats = Allow repeats

## Tournaments: a match

club-match-more = More for board { $board }
club-both-scores = Type both scores.
# $result is a sentence such as "Ann 52, Bo 13."
club-odd-score = That is an unusual score for these rules. { $result }
# Beside the name of a player who lost by not playing.
club-forfeit = Forfeit
club-absent = Forfeit: { $name }
club-both-absent = Both forfeit
club-clear = Clear the score
club-set-board = Change the board
club-swap = Swap players
# Above a list of players to choose from.
club-swap-with = { $name } changes places with:
club-swap-nobody = All the other matches have a score.
# On a small button. The match is being played in Parlour, not on a real board.
club-on-screen = On screen
club-screen-drawn = The game was a draw. Play again, or type a score.
club-stop-game = Stop the game on screen
club-see-game = See the game
club-link-for = Link for { $name }
club-link-about = This code is only for { $name }. It opens their side of the match.
club-side-here = { $name } plays on this device

## Tournaments: the round's clock

club-clock = Clock
club-clock-start = Start the clock
club-clock-pause = Pause
club-minute-more = A minute more
club-minute-less = A minute less
club-minutes-left = Minutes left: { $minutes }

## Tournaments: players, and the menu

club-late-entry = Late entry
club-wait = Wait for the next round
club-withdraw = Withdraw
club-withdraw-forfeit = Withdraw, and forfeit this match
club-withdrawn = Withdrew
club-come-back = Come back
club-tv = TV view
club-print = Print
club-watch-link = Link to watch
club-watch-about = Players can follow the matches and standings here. They can't change anything.
club-unpair = Take back the last round
club-end = End the tournament
club-end-text = The standings as they are now will be the result.
club-results-csv = Matches as CSV
club-standings-csv = Standings as CSV
club-saved-as = Saved as { $file }
# Above the lines of a pasted list that were not taken for players.
club-left-out = Left out:
club-take-in = Add { $name }
club-not-saved = Not saved
club-pair-semi-finals = Pair the semi-finals
club-make-links = Make the links
club-links-about = This match will be played on screen. Each side gets its own link.
club-stop-links-about = You get a new link for { $name }. Anyone who used an old one loses the seat.
# Over a pasted list that has headings in it, such as "Women" or "Waiting list".
club-all-play = Are all of these playing?
# A button beside such a heading. It takes the names under it out of the tournament.
club-leave-out = Leave out
# Beside a player who came late, and will be paired in the next round.
club-next-round = From the next round
club-next-round-names = From the next round: { $names }

## A tournament's match, played on screen

match-of-round = Tournament match, round { $round }
# A button on the result card.
match-to-tournament = To the tournament
match-concede = Conceding loses this tournament match by forfeit.
# Follows the news that the other side is away.
match-may-claim = You can claim the win.

## A tournament on a television, and on paper

# A heading: who plays whom in this round.
hall-pairings = Pairings
hall-score = Score
# Beside a name.
hall-forfeit = forfeit
# Which rows of a long table are on show.
hall-rows = { $first } to { $last } of { $count }
# Beside a QR code.
hall-follow = Follow on your phone
hall-full-screen = Full screen
hall-hold = Stop turning the pages
hall-turn = Turn the pages
print-round = Round
print-by-board = Pairings by board
print-by-name = Pairings by name
# Slips of paper, one for each match.
print-cards = Score cards
# Heads the column of opponents.
print-against = Against
print-board = Board { $board }
# Heads the narrow column for a board that breaks a tie.
print-extra = Extra
print-game-length = To { $points } points or { $boards } boards
# These two are under a line to write on.
print-games-won = Winner, and games won
print-signature = Signature: { $name }
print-unfinished = Some scores of this round are still to come.

## Tournaments in a backup

backup-tournament = Tournament
# $title is the tournament's name.
backup-new-tournament = New tournament: { $title }
backup-updated-tournament = Tournament brought up to date: { $title }
# $cause is a whole sentence.
file-bad-tournament = A tournament in it is wrong. { $cause }
file-wrong-outcome = What came of it breaks the tournament's rules.
file-wrong-match = A game and its tournament don't agree.
file-guest-tournaments = These tournaments are too large for a guest to restore.
