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
lesson-power-text = Strike softly: the coin goes in, and the striker stops before the frame.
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

learn-title = Learn carrom
# Above the title of the lesson that comes next.
learn-lesson-number = Lesson { $number }
learn-lessons = Lessons
learn-daily = Daily puzzle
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
# The same, while too few puzzles have been tried for it to be sure.
learn-rating-provisional = Puzzle rating, not yet settled: { $rating }
# A button at the end of "How to play carrom".
learn-take-lessons = Take the lessons
