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

# $result is a sentence such as "Ann 25, Bo 13."
tourney-overwrite = This match already has a result. { $result }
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
