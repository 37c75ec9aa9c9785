## Carrom's terms, as every message below uses them
##
## coin: a white or black playing piece, never money. "A white" is a white coin.
## queen: the one red piece. striker: the larger disc that a player flicks at the coins.
## go in, pocket (verb): drop into one of the four corner holes, the pockets.
## come back: be taken out of the pocket and put on the board again, which is a setback.
## stroke: one flick of the striker. turn: one player's strokes in a row, until a miss.
## round: one turn for each player.
## cover: after the queen goes in, pocket one of your own coins, which makes her yours.
##   It never means to hide or to lie on top of.
## due: a penalty of one coin. One of your pocketed coins comes back. If you have none yet,
##   the due is "owed", and is paid as soon as you pocket one.
## break: the first stroke of a board, which scatters the coins. Nothing is damaged or paused.
## flower: the coins as they are set out in the middle for the break.
## board: either the wooden board, or one whole play from the break to the last coin, like a set
##   in tennis. A board that is won, lost, drawn, scored, replayed or counted is the second kind.
## game: one or more boards. match: the best of three games.
## side: one player, or two partners. your line: the base line that you shoot from.
## back shot: a stroke aimed backwards, towards yourself. frame: the board's raised edge.
## direct hit: hitting a coin behind your own line without first bouncing off the frame.
## level: having equal scores.
##
## $name is one player's name. The player may be of any age or gender, so use a form that suits all.
## $who is "you" when that player is the reader, and otherwise "other".
## $names is one name or two partners' ("Ann and Cy", "You and Cy"). With it, $who is "you" if the
## reader is among them, "other" for one other player, and "others" for two. Add the variants that
## your verbs need.

## Pieces, as items of the list $pieces. The list is always the subject of its sentence.

piece-striker = the striker
piece-queen = the queen
# English spells out small numbers. Another language may put just { $count } here.
piece-count =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
piece-whites =
    { $count ->
        [one] a white
       *[other] { piece-count } whites
    }
piece-blacks =
    { $count ->
        [one] a black
       *[other] { piece-count } blacks
    }
# The only coin of that colour that was still on the board.
piece-last =
    { $colour ->
        [white] the last white
       *[black] the last black
    }

## A ruling's first sentence: what a stroke did
##
## A ruling is one of these and then up to four from the next two sections, each a sentence.
## $pieces is a list, such as "the queen and two whites". For the verb to agree with it, $what is
## "striker", "queen" or "coin" for one piece alone, and "several" for more. Add the variants that
## your verbs need. Where it is "none", there is no list.

ruling-in =
    { $what ->
        [none] Nothing went in.
       *[several] { $pieces } went in.
    }
ruling-back-shot =
    { $what ->
        [none] A back shot is a foul.
       *[several] { $pieces } went in from a back shot, which is a foul.
    }
ruling-direct-hit =
    { $what ->
        [none] A direct hit behind the line is a foul.
       *[several] { $pieces } went in from a direct hit behind the line, which is a foul.
    }
# A house rule says which pocket the covering coin must go into, and it went into another.
ruling-wrong-pocket =
    { $what ->
       *[several] { $pieces } went in, but that pocket doesn't cover the queen.
    }
# The queen went in too soon: the player must first have pocketed a coin of their own, a white.
ruling-before-white =
    { $what ->
       *[several] { $pieces } went in before any white.
    }
# The same, for the player of black.
ruling-before-black =
    { $what ->
       *[several] { $pieces } went in before any black.
    }
# The queen doesn't count, because the player had a penalty still to pay.
ruling-while-owing =
    { $what ->
       *[several] { $pieces } went in while a due was owed.
    }
# The player of white pocketed only the other side's coins.
ruling-no-white =
    { $what ->
       *[several] { $pieces } went in, but no white.
    }
# The same, for the player of black.
ruling-no-black =
    { $what ->
       *[several] { $pieces } went in, but no black.
    }
# The player had to cover the queen with this stroke, and failed.
ruling-no-cover =
    { $what ->
        [none] Nothing went in, so there is no cover.
       *[several] { $pieces } went in, so there is no cover.
    }
# A try at the break missed every coin.
ruling-no-touch = The striker touched nothing.
# All three tries at the break missed every coin.
ruling-three-tries = Three tries have touched nothing.
# On a try at the break, the striker fell into a pocket without touching a coin.
ruling-before-break = The striker went in before the break.
# The player's own last coin went in too soon: the queen must go in first.
ruling-last-early =
    { $colour ->
        [white] The last white went in before the queen.
       *[black] The last black went in before the queen.
    }

## What follows from a stroke, when play goes on

# The pieces are put on the board again.
ruling-back =
    { $what ->
        [several] { $pieces } come back.
       *[coin] { $pieces } comes back.
    }
# Coins are put on the board again, to settle a penalty from an earlier stroke.
ruling-pays =
    { $what ->
        [several] { $pieces } come back to pay dues.
       *[coin] { $pieces } comes back to pay a due.
    }
# "It" is the coin that has just gone in. You may say "That coin".
ruling-it-back = It comes back.
# The player has no coin to pay the penalty with, and will pay later. $count is all that is owed.
ruling-owed =
    { $count ->
        [one] A due is owed.
       *[other] { piece-count } dues are owed.
    }
# The cover succeeded: the queen is now the player's.
ruling-covered = The queen is covered.
# She stays in the pocket, and the player may still cover her in a later turn.
ruling-queen-waits = The queen waits for her cover.
# The next coin of this colour that goes in, whenever that is, will be the cover.
ruling-next-covers =
    { $colour ->
        [white] The next white covers the queen.
       *[black] The next black covers the queen.
    }
# The same, but it must go into the pocket that the queen went into.
ruling-next-same =
    { $colour ->
        [white] The next white covers the queen, in the same pocket.
       *[black] The next black covers the queen, in the same pocket.
    }
# The same, but it must not go into the pocket that the queen went into.
ruling-next-other =
    { $colour ->
        [white] The next white covers the queen, in a different pocket.
       *[black] The next black covers the queen, in a different pocket.
    }
# An instruction, in practice: cover her with the very next stroke.
ruling-cover-next = Cover the queen next.
# "Next" is with the very next stroke.
ruling-must-cover =
    { $who ->
        [you] You must cover the queen next.
       *[other] { $name } must cover the queen next.
    }
# The covering coin must go into the pocket that the queen went into.
ruling-must-same =
    { $who ->
        [you] You must cover the queen next, in the same pocket.
       *[other] { $name } must cover the queen next, in the same pocket.
    }
# The covering coin must not go into the pocket that the queen went into.
ruling-must-other =
    { $who ->
        [you] You must cover the queen next, in a different pocket.
       *[other] { $name } must cover the queen next, in a different pocket.
    }
# A help for a weaker player, who may shoot again after a miss.
ruling-second-try =
    { $who ->
        [you] You have a second try.
       *[other] { $name } has a second try.
    }
# Tries left at the break.
ruling-one-try =
    { $who ->
        [you] You have one more try.
       *[other] { $name } has one more try.
    }
ruling-two-tries =
    { $who ->
        [you] You have two more tries.
       *[other] { $name } has two more tries.
    }
# The same player shoots again.
ruling-plays-on =
    { $who ->
        [you] You play on.
       *[other] { $name } plays on.
    }
ruling-turn-ends =
    { $who ->
        [you] Your turn ends.
       *[other] { $name }'s turn ends.
    }
# The next player is to shoot.
ruling-turn-passes = The turn passes.

## What follows from a stroke that ends a board

# The coin that has just gone in was the last of its colour.
ruling-last =
    { $colour ->
        [white] That is the last white.
       *[black] That is the last black.
    }
# Follows ruling-last. "It" is that coin.
ruling-last-covers = It covers the queen.
# The player LOSES, for pocketing their own last coin while the queen was still on the board.
ruling-last-loses =
    { $colour ->
        [white] The last white before the queen loses the board.
       *[black] The last black before the queen loses the board.
    }
# The same mistake in practice, where nobody loses.
ruling-queen-first =
    { $colour ->
        [white] The queen must go in before the last white.
       *[black] The queen must go in before the last black.
    }
# The player pocketed the opponent's last coin, so the opponent WINS.
ruling-last-gives =
    { $colour ->
        [white] The last white gives the other side the board.
       *[black] The last black gives the other side the board.
    }
# The striker went in too, so the opponent, who has won, gets one more point.
ruling-striker-point = The striker adds a point.
# The last white and the last black went in together.
ruling-both = Those are both the last coins.
# They went in together, so the player who shot WINS.
ruling-both-win = Both last coins in one stroke win the board.
# They went in together with the striker, so the player who shot LOSES.
ruling-both-lose = Both last coins with the striker lose the board.
# The player now holds more than half of all the points that there are, and so wins.
ruling-past-half = That is more than half the points.
# Too few points are left for anyone to equal the player who is ahead.
ruling-out-of-reach = Nobody can catch the leader now.
# No piece is left on the wooden board.
ruling-empty = The board is empty.
ruling-level = The scores are level.

## How a board's points add up. $parts is a list made from the next four messages.

# A point for each of the loser's coins that is still on the board.
ruling-for-whites =
    { $count ->
        [one] { $count } for the white left
       *[other] { $count } for the whites left
    }
ruling-for-blacks =
    { $count ->
        [one] { $count } for the black left
       *[other] { $count } for the blacks left
    }
# $count is points.
ruling-for-queen = { $count } for the queen
# One point, because the loser pocketed the striker.
ruling-for-striker = 1 for the striker
# The points that the board's winner gets.
ruling-points = The board scores { $parts }.
# No board can be worth more than $most points.
ruling-points-most = The board scores { $parts }, but { $most } is the most.
# A side that already has more than $score points gets none for the queen.
ruling-points-past = The board scores { $parts }: past { $score }, the queen adds nothing.
ruling-uncovered = The queen was not covered, so nobody scores her.

## Other events, for the game's log and for screen readers

# The toss decides who breaks.
event-toss =
    { $who ->
        [you] You win the toss.
       *[other] { $name } wins the toss.
    }
# The player is about to play the first stroke.
event-break =
    { $who ->
        [you] You break.
       *[other] { $name } breaks.
    }
# A tie is settled by one more board, and this player has its first stroke.
event-break-extra =
    { $who ->
        [you] The scores are level: you break an extra board.
       *[other] The scores are level: { $name } breaks an extra board.
    }
# $board is the board's number in the game. The player has the first stroke and the white coins.
event-break-board =
    { $who ->
        [you] Board { $board }: you break, and play white.
       *[other] Board { $board }: { $name } breaks, and plays white.
    }
# The player has placed a due on the wooden board by hand.
event-put-white =
    { $who ->
        [you] You put a white back on the board.
       *[other] { $name } puts a white back on the board.
    }
event-put-black =
    { $who ->
        [you] You put a black back on the board.
       *[other] { $name } puts a black back on the board.
    }
# The player took too long over one stroke.
event-timed-out =
    { $who ->
        [you] You ran out of time.
       *[other] { $name } ran out of time.
    }
# The aim guide is the line that shows where a stroke will go.
event-guide-on =
    { $who ->
        [you] You turn the aim guide on.
       *[other] { $name } turns the aim guide on.
    }
event-guide-off =
    { $who ->
        [you] You turn the aim guide off.
       *[other] { $name } turns the aim guide off.
    }
# Coins block the whole of the player's line. "They" are the coins.
event-blocked-gather = Coins leave the striker no legal place, so they must go back to the middle.
# To replay a board is to start it again, not to watch it.
event-blocked-replay = Coins leave the striker no legal place, so the board must be replayed.
# "May": the players are allowed to choose this. $turns is always several.
event-stuck-gather = No coin has gone in for { $turns } turns, so the coins left may go back to the middle.
event-stuck-replay = No coin has gone in for { $turns } turns, so the board may be replayed.
# The coins that are still on the board.
event-gathered = The coins left go back to the middle.
# The player chose to start this board again, with all the coins set out in the middle.
event-replayed =
    { $who ->
        [you] You have the board replayed from the flower.
       *[other] { $name } has the board replayed from the flower.
    }
# All nine white coins.
event-white-slam =
    { $who ->
        [you] A white slam: you pocketed all nine and the queen in the first turn.
       *[other] A white slam: { $name } pocketed all nine and the queen in the first turn.
    }
# Every black coin that was still on the board, in the first turn that the player of black had.
event-black-slam =
    { $who ->
        [you] A black slam: you pocketed every black left in black's first turn.
       *[other] A black slam: { $name } pocketed every black left in black's first turn.
    }
# The player pocketed all $count of their coins without a miss. $count is two or more.
event-sweep =
    { $who ->
        [you] A clean sweep: you finished a board of { piece-count } coins in one turn.
       *[other] A clean sweep: { $name } finished a board of { piece-count } coins in one turn.
    }
# The whole game's time limit. The leader is whoever has the most points.
event-time-up = Time is up, so the leader wins.
event-last-round = Time is up: this round is played out, and then the leader wins.
event-extra-round = The scores are level, so there is one more round.
# The board is unfinished, and its points are counted from the coins as they are now.
event-round-over = The last round is over, and the board is scored as it stands.
# Undo: the last stroke no longer counts.
event-undo = The stroke is taken back.
# A player had given up, and that is undone.
event-undo-concession = The concession is taken back.
# The game had been ended early, and that is undone.
event-undo-ending = The game goes on after all.
# To concede is to give up and accept defeat.
event-concede =
    { $who ->
        [you] You concede.
       *[other] { $name } concedes.
    }
# This player went away, so the OPPONENT has taken the win.
event-claimed =
    { $who ->
        [you] You left, and the win is claimed.
       *[other] { $name } has left, and the win is claimed.
    }
event-abandoned = The game was ended with no result.
# In practice, where nobody wins.
event-finished = The board is finished.
# A tie: each side has $score points.
event-drawn = The board is drawn, { $score } all.
# A tie among three players: at least two have the top score, $score points.
event-drawn-three = The board is drawn: two or more have { $score }.
# $won and $lost are the games that the winner and the loser won.
event-match =
    { $who ->
        [other] { $names } wins the match, { $won } games to { $lost }.
       *[others] { $names } win the match, { $won } games to { $lost }.
    }
# $won is the winner's points, and $lost the loser's.
event-game =
    { $who ->
        [other] { $names } wins the game, { $won } to { $lost }.
       *[others] { $names } win the game, { $won } to { $lost }.
    }
event-board =
    { $who ->
        [other] { $names } wins the board, { $won } to { $lost }.
       *[others] { $names } win the board, { $won } to { $lost }.
    }
# $lost and $third are the points of the two who lost.
event-board-three =
    { $who ->
        [other] { $names } wins the board, { $won } to { $lost } and { $third }.
       *[others] { $names } win the board, { $won } to { $lost } and { $third }.
    }
# The winner gains $won points.
event-board-points =
    { $who ->
        [other]
            { $won ->
                [one] { $names } wins the board, for { $won } point.
               *[other] { $names } wins the board, for { $won } points.
            }
       *[others]
            { $won ->
                [one] { $names } win the board, for { $won } point.
               *[other] { $names } win the board, for { $won } points.
            }
    }
# The queen went in but was never covered, so nobody gets her points.
event-uncovered = Nobody scores the uncovered queen.

## Headlines: the same events in a few words, for one line on a phone (about 35 letters)

# A try at the break missed every coin.
headline-no-touch = No touch. Try again.
headline-three-tries = No touch in three tries.
headline-back-shot = Foul: a back shot.
headline-direct-hit = Foul: a hit behind the line.
# The queen went in before any of the player's own coins.
headline-too-soon = Too soon! The queen comes back.
# The queen doesn't count, because the player has a due still to pay.
headline-owing = A coin is owed. The queen returns.
headline-covered = The queen is covered!
headline-no-cover = No cover. The queen comes back.
headline-wrong-pocket = Wrong pocket. The queen comes back.
# The queen and the coin.
headline-both-back = Wrong pocket. Both come back.
# The queen must go in before the player's last coin.
headline-queen-first = Queen first! The coin comes back.
headline-second-try = Missed. One more try!
headline-last-coin = The last coin is in!
# A mistake that loses the board: the last coin went in before the queen did.
headline-last-early = The last coin before the queen!
# The player pocketed the opponent's last coin.
headline-their-last =
    { $colour ->
        [white] That was the last white.
       *[black] That was the last black.
    }
# The last white and the last black.
headline-both = Both last coins are in!
# All three went in.
headline-both-striker = Both last coins, and the striker.
headline-past-half = More than half the points!
headline-out-of-reach = Nobody can catch the leader.
headline-cover = The queen is in! Now cover her.
headline-cover-same = Cover the queen: same pocket!
headline-cover-other = Cover the queen: another pocket!
headline-next-covers =
    { $colour ->
        [white] Queen in! Next white covers her.
       *[black] Queen in! Next black covers her.
    }
headline-striker = The striker went in.
# "Striker in": it fell into a pocket, which is a foul.
headline-striker-coins =
    { $count ->
        [one] Striker in. A coin comes back.
       *[other] Striker in. { $count } coins come back.
    }
headline-striker-queen = Striker in. The queen comes back.
# The player will pay a due later.
headline-striker-owed = Striker in. A coin is owed.
headline-last-back =
    { $colour ->
        [white] The last white comes back.
       *[black] The last black comes back.
    }
# A coin went in, but comes back at once to pay a due.
headline-pays = In, but it pays what was owed.
headline-nothing = Nothing went in.
# Only the opponent's coins went in.
headline-only-whites =
    { $count ->
        [one] Only a white went in.
       *[other] Only { piece-count } whites went in.
    }
headline-only-blacks =
    { $count ->
        [one] Only a black went in.
       *[other] Only { piece-count } blacks went in.
    }
# Like piece-count, at the start of a sentence. Another language may put just { $count } here.
headline-count =
    { $count ->
        [2] Two
        [3] Three
        [4] Four
        [5] Five
        [6] Six
        [7] Seven
        [8] Eight
        [9] Nine
       *[other] { $count }
    }
headline-whites =
    { $count ->
        [one] A white went in!
       *[other] { headline-count } whites went in!
    }
headline-blacks =
    { $count ->
        [one] A black went in!
       *[other] { headline-count } blacks went in!
    }
# Two or more, of both colours.
headline-coins = { headline-count } coins went in!
headline-placed =
    { $colour ->
        [white] A white is back on the board.
       *[black] A black is back on the board.
    }
# A player took too long over one stroke.
headline-timed-out = Out of time.
headline-guide-on = The aim guide is on.
headline-guide-off = The aim guide is off.
headline-blocked = No room for the striker.
# No coin has gone in for many turns.
headline-stuck = The board is stuck.
headline-gathered = The coins go back to the middle.
headline-replayed = The board starts again.
# $slam is one of the slams' names, below.
headline-slam = { $slam }!
headline-time-up = Time is up!
headline-last-round = Time is up! Last round.
# The scores are equal.
headline-level = Level! One more round.
headline-round-over = The last round is over.
# The player went away from the game.
headline-left =
    { $who ->
        [you] You left.
       *[other] { $name } has left.
    }
headline-abandoned = Ended with no result.
# A tie.
headline-drawn = The board is drawn.
headline-board =
    { $who ->
        [other] { $names } wins the board!
       *[others] { $names } win the board!
    }
headline-game =
    { $who ->
        [other] { $names } wins the game!
       *[others] { $names } win the game!
    }
headline-match =
    { $who ->
        [other] { $names } wins the match!
       *[others] { $names } win the match!
    }

## Slams: the feat of winning a board in one turn

# By the player who breaks.
slam-white = White slam
# By the other player, in their first turn.
slam-black = Black slam
# The same feat in a game with fewer coins, or with no queen.
slam-sweep = Clean sweep

## Hints and warnings, shown while a player aims

# "This" is the stroke that is drawn on the board.
hint-try = Try this.
# Off the frame, before it hits the coin.
hint-rebound = Bounce the striker.
# Off the frame, and then into a pocket.
hint-double = Bounce the coin.
# Drive one coin into another.
hint-combination = Hit coin with coin.
# To scatter a cluster.
hint-scatter = Hit into the coins.
# How likely the stroke is to succeed. $chance is one of the next three.
hint-chance = Chance: { $chance }.
hint-percent = { $percent }%
hint-under = under 1%
hint-over = over 99%
hint-direct-hit = A direct hit behind your line is a foul: bounce off the frame first.
# One of your coins would come back, and your turn would end.
hint-back-shot = A back shot is a foul: it costs a coin and the turn.
hint-back-shot-practice = A back shot is a foul: it costs a coin.

## The names of the rule sets, on buttons with room for about 12 letters

# A short, forgiving game.
rules-quick = Quick
# The usual rules at home.
rules-family = Family
rules-tournament = Tournament
# Any coin may be pocketed, for points.
rules-freestyle = Freestyle
# Carrom with no queen.
rules-disc-pool = Disc pool

## House rules and handicaps. A key that ends in -label names a switch, and one that ends in
## -off says what holds while the switch is off.

rule-points-label = { $points } points
# Once a side has $below points, it gets none for the queen.
rule-points-queen = The first to { $points } points wins. The queen is worth { $queen }, until you have { $below }.
# The first side to reach that score.
rule-points =
    { $count ->
        [one] The first to { $count } point wins.
       *[other] The first to { $count } points wins.
    }
rule-queen-worth =
    { $count ->
        [one] The queen is worth { $count } point.
       *[other] The queen is worth { $count } points.
    }
rule-queen-until = A side with { $points } points or more no longer scores the queen.
rule-no-queen = There is no queen.
# How many boards a game lasts.
rule-boards-label =
    { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
# The leader is whoever has the most points.
rule-boards =
    { $count ->
        [one] One board decides the game.
       *[other] The leader after { $count } boards wins.
    }
rule-time-label = Time limit
rule-time = When time is up, finish the round. Then the leader wins.
rule-time-off = The game takes as long as it needs.
rule-minutes =
    { $count ->
        [one] After { $count } minute, the round is finished and the leader wins.
       *[other] After { $count } minutes, the round is finished and the leader wins.
    }
rule-bounce-label = No direct hit
rule-bounce = To hit a coin behind your own line, bounce off the frame first.
rule-bounce-off = No bounce is needed to hit a coin behind your own line.
rule-same-label = Same pocket
rule-same = Cover the queen in the pocket that she went into.
rule-other-label = Different pocket
rule-other = Cover the queen in a different pocket from hers.
rule-six-label = Six coins
rule-coins = There are { $count } coins of each colour.
rule-coins-off = The game has its usual number of coins.
rule-three-label = Three players
rule-three = Three play, each for their own points.
rule-back-label = Back shots
rule-back = You may shoot backwards.
rule-back-off = A back shot is a foul.
# A help for a weaker player, who has fewer coins to pocket and so wins more easily.
rule-fewer-label = Fewer coins
rule-fewer = Start with fewer coins to pocket.
rule-fewer-off = Start with all the coins.
# $count is two or more.
rule-fewer-for =
    { $who ->
        [other] { $names } starts with only { $count } coins.
       *[others] { $names } start with only { $count } coins.
    }
# The aim guide is the line that shows where a stroke will go.
rule-guide-label = Longer guide
rule-guide = The aim guide shows more bounces.
rule-guide-for =
    { $who ->
        [you] You have a longer aim guide.
       *[other] { $name } has a longer aim guide.
    }
rule-try-label = Second try
rule-try = If nothing goes in, shoot again, once a turn.
rule-try-off = A miss ends the turn.
# After a miss the player may shoot again, but only once in each turn.
rule-try-for =
    { $who ->
        [you] You get a second try at a miss, once a turn.
       *[other] { $name } gets a second try at a miss, once a turn.
    }
rule-match-label = Best of three
rule-match = The first to win two games wins.
rule-match-off = One game decides the winner.
rule-match-is = The match is the best of three games.
# The time that is allowed for each stroke.
rule-clock-label = { $seconds }-second clock
rule-clock = Taking longer over a stroke is a foul.
rule-clock-off = A stroke may take as long as you like.
rule-seconds =
    { $count ->
        [one] Each stroke must be played within { $count } second.
       *[other] Each stroke must be played within { $count } seconds.
    }
rule-hints-label = Hints
rule-hints = Anyone may ask to be shown a good stroke.
rule-hints-off = Nobody can ask for a hint.
# Who chooses where on the board a penalty coin is put: the players, or this app.
rule-dues-by-hand = The players place the dues.
rule-dues-placed = Parlour places the dues.
# With no coin going in. A stuck board may be started again.
rule-stuck = A board is stuck after { $turns } turns with no coin.
# Stands for a name that isn't known yet.
rule-player = Player { $number }

## Moves that are refused

# The coins must be set out.
illegal-rack-first = The board must be set up first.
# Something else was tried, when the next thing must be a stroke.
illegal-stroke-first = It is time for a stroke.
illegal-due-first = A due must be placed first.
illegal-over = The game is over.
illegal-turn = It is not your turn.
# The base circles are at the two ends of the line. The striker may not be partly on one.
illegal-off-line = The striker must stand on your line: clear of the base circles, or right on one.
illegal-on-coin = The striker can't stand on a coin.
illegal-speed = A stroke's speed must be above 0 and at most { $speed } mm/s.
# When a player has left, only an opponent can take the win.
illegal-claim = Only a rival can claim the win.
# A seat is a player's place.
illegal-seat = There is no such seat at this board.
# "Turns" is rotates.
illegal-flower = The flower turns only before the first stroke.
illegal-angle = The angle must be a number.
# Where a penalty coin may be put. "Clear of" is not touching.
illegal-due-place = A due goes inside the outer circle, clear of the centre circle and of every piece.
# Only a board that is stuck can be started again.
illegal-replay = Only a stalled board is replayed.
illegal-no-clock = No clock is running.
illegal-no-limit = No time limit is running.
illegal-arrange = Pieces are arranged only in practice.
illegal-move = Carrom has no such move.
# In a damaged file, a move's recorded result doesn't fit the move.
illegal-outcome = The outcome does not belong to the move.

## Rules and positions that can't be played. A position is where all the pieces lie.

# The breaker is the player who breaks.
setup-breaker = The breaker must be one of the players.
setup-guides = Each seat needs a guide setting.
setup-three = Three players can't share two colours. Choose Freestyle, where any coin counts.
setup-freestyle-boards = Freestyle is played as one board.
setup-freestyle-points = Freestyle has its own points: 10, 20 and 50.
setup-match = A best of three needs games of more than one board.
setup-points = One board can't reach { $points } points. Choose 4 or 8 boards.
setup-time = A time limit is for one game, not the best of three.
setup-no-queen = This game has no queen to cover.
# Quick is the rule set. "With colours": each side has its own colour.
setup-quick = Quick is played with colours and a queen.
setup-based-on = These rules are not those of Family or Tournament.
# A handicap is a help for a weaker player, never a disability.
setup-handicaps = Each seat needs a handicap, even an empty one.
setup-freestyle-fewer = In Freestyle the coins are everyone's, so nobody can have fewer.
setup-too-few = A side needs at least two coins.
setup-partners = Partners share their coins, so both need the same number.
setup-name-long = The name of the rules can have at most { $limit } characters.
setup-name-empty = The name of the rules is empty.
setup-nine = There are only nine coins of a colour.
setup-one-queen = There is only one queen.
setup-off-board = A piece is off the board or over a pocket.
setup-overlap = Two pieces overlap.
setup-seat = There is no such seat.
setup-sides = The position is for another number of sides.
# Their total is wrong.
setup-count = The pieces on the board and off it don't add up.
setup-queen = The queen can't be where the position has her.
setup-trays = A side can't hold or owe those coins.
# Its winner is already certain.
setup-decided = That board is already decided.
