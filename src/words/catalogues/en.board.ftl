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
