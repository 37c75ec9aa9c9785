## The score sheet for a real board

# A heading over the two players' scores. Two short lines at most.
scorer-prompt = Tap who won the board
# Under the white coin of the side that breaks next. One word.
scorer-breaks = Breaks
# The loser's coins that are still on the board.
scorer-coins-left = Coins left on the board
scorer-queen = Who covered the queen?
# An answer to that question.
scorer-nobody = Nobody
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

## A file of results, from a spreadsheet
## $name and $other are players. $cell is what a cell holds, already in quotation marks.
## Leave "bye" and "CSV UTF-8" in English: they are typed, or looked for in a menu.

# $problem is one of the sentences below.
results-row = Row { NUMBER($row, useGrouping: 0) }: { $problem }
results-too-large = This file is too large. The limit is { $megabytes } MB.
results-many-rows = This file has too many rows. The limit is { $most }.
results-many-players = This file has too many players. The limit is { $most }.
results-not-csv = This is not a CSV file. In the spreadsheet, save it as CSV UTF-8.
results-empty = There are no matches in this file.
results-no-header = The columns of players and scores can't be found. Put this row at the top: { $header }
results-unclear = These headings don't show whose score is whose. Use these, once each: { $header }
results-quote = A quotation mark is not closed, or is in the wrong place.
results-too-wide = There are more cells than headings. Look for an extra comma.
results-lost = Letters are lost in { $cell }. In the spreadsheet, save the file as CSV UTF-8.
results-formula = { $cell } is a formula's error, not a name.
results-negative = The score { $cell } is negative.
results-date = The spreadsheet seems to have turned a score into the date or time { $cell }. Type each score in a column of its own.
results-not-score = { $cell } is not a score. A score is a whole number from 0 to { $most }.
results-half-score = { $name } against { $other } needs one score for each, or none yet.
results-nobody = There is a score, but no players.
results-no-opponent = { $name } has no opponent. Add one, or write “bye”.
results-self = { $name } can't play against themselves.
# $earlier is another row's number.
results-twice = { $name } plays twice in one round: here, and in row { NUMBER($earlier, useGrouping: 0) }.
results-unplayed = { $name } against { $other } has no score yet, and is left out.
results-skipped = { $cell } is not a match, and is left out.
results-nil = { $name } against { $other } is 0–0, and counts as a draw.
results-bye-score = The bye of { $name } counts as { $score }–0, not as written.
results-repeat = This is the same as row { NUMBER($earlier, useGrouping: 0) }. Both count.
results-alike = { $name } looks like { $other }, but counts as another player.
# $score is like 25–13.
results-unheaded = No headings were found, so this is read as { $name } against { $other }, { $score }.
results-not-carried = A final, or a match that both players missed, can't be carried on.

## The page that reads such a file

import-title = From a spreadsheet
import-choose = Choose a file
import-paste = Or paste the rows here
# Saves the file's rounds, so that the next can be paired.
import-carry-on = Carry on as a tournament

## A tournament's table. Each heading is one short word.

standings-title = Standings
standings-place = Place
standings-name = Name
standings-played = Played
# 2 for a win and 1 for a draw.
standings-points = Points
# The sum of the opponents' points.
standings-buchholz = Buchholz
# All that a player scored in their matches, less all that was scored against them.
standings-net = Net
standings-scored = Scored
# Under a name: why that player stands above the next one, who has as many points.
standings-on-buchholz = Ahead by stronger opponents
standings-on-net = Ahead on net score
standings-on-scored = Ahead by scoring more
standings-on-final = Placed by the final
standings-on-knockout = Went further in the knockout
standings-level = Level with the next
standings-key = A win is 2 points, and a draw 1. Ties go to Buchholz (the opponents' points, added up), then net score (scored less conceded), then the most scored.
