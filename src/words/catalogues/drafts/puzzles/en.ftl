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
# Before links to the lessons that teach this puzzle's stroke.
puzzle-lessons = Lessons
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
