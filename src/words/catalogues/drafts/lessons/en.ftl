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
