## Who is learning

learner-who = Who is learning?
learner-is = Learning: { $name }
# In a list of players: go on without giving a name.
learner-no-name = No name
# A link to the player's page.
learner-page = My progress
learner-carry-title = Keep your progress?
learner-carry-why = Some lessons or puzzles were done with no name. Do they belong to { $name }?
# $cause is a whole sentence.
learner-unsaved = Your progress was not saved. { $cause }
refused-many-attempts = One name keeps at most { $most } tries at lessons and puzzles. Add a player to go on.
backup-new-attempts = New tries at lessons and puzzles: { $count }

## Ratings

# Under a finished game: whether it counts for ratings, and if not, why.
rating-verdict =
    { $why ->
        [rated] Rated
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
rating-puzzles = Puzzles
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
player-slams = Slams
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
player-carry = Keep my progress
# Follows players-remove-why, which says that their money and results go for good.
player-remove-progress = So do their ratings, lessons and puzzles.
