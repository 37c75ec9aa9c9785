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
game-quit-keep = To keep the game for later, use { back }.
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
