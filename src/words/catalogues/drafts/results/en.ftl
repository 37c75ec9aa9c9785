## The score sheet for a real board

# A heading over the two players' scores. Two short lines at most.
scorer-prompt = Tap who won the board
# Under the white coin of the side that breaks next. One word.
scorer-breaks = Breaks
# The loser's coins that are still on the board.
scorer-coins-left = Coins left on the board
scorer-queen = Who covered the queen?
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
