## A tournament's match, played on screen

match-of-round = Tournament match, round { $round }
# A button on the result card.
match-to-tournament = To the tournament
match-concede = Conceding loses this tournament match by forfeit.
# Follows the news that the other side is away.
match-may-claim = You can claim the win.

## A tournament on a television, and on paper

# A heading: who plays whom in this round.
hall-pairings = Pairings
hall-score = Score
# Beside a name.
hall-forfeit = forfeit
# Which rows of a long table are on show.
hall-rows = { $first } to { $last } of { $count }
# Beside a QR code.
hall-follow = Follow on your phone
hall-full-screen = Full screen
hall-hold = Stop turning the pages
hall-turn = Turn the pages
print-round = Round
print-by-board = Pairings by board
print-by-name = Pairings by name
# Slips of paper, one for each match.
print-cards = Score cards
# Heads the column of opponents.
print-against = Against
print-board = Board { $board }
# Heads the narrow column for a board that breaks a tie.
print-extra = Extra
print-game-length = To { $points } points or { $boards } boards
# These two are under a line to write on.
print-games-won = Winner, and games won
print-signature = Signature: { $name }
print-unfinished = Some scores of this round are still to come.

## Tournaments in a backup

backup-tournament = Tournament
# $title is the tournament's name.
backup-new-tournament = New tournament: { $title }
backup-updated-tournament = Tournament brought up to date: { $title }
# $cause is a whole sentence.
file-bad-tournament = A tournament in it is wrong. { $cause }
file-wrong-outcome = What came of it breaks the tournament's rules.
file-wrong-match = A game and its tournament don't agree.
file-guest-tournaments = These tournaments are too large for a guest to restore.
