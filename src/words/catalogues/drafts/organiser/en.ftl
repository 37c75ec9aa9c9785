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
