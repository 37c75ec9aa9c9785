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
