## Why a player's name is refused

name-empty = A name needs at least one character.
name-too-long = A name has at most { $most } characters.
# Control codes are invisible characters that came with pasted text.
name-control = A name can't hold control codes.
# $name comes in quotation marks.
name-taken = There is already a player called { $name }.

## Why something can't be done at a table. A table is one game with its seats.

refused-no-player = There is no such player here. They may have been removed.
refused-no-table = There is no such table. Check the link.
# "Back up" and "Restore" are the names of two buttons.
refused-not-here = This game isn't in this browser. To bring it from another, use Back up there and Restore here.
refused-other-game =
    { $game ->
        [craps] That table plays craps.
       *[carrom] That table plays carrom.
    }
refused-table-changed = The table has changed since you saw it. Look again.
refused-board-changed = The board has changed since you saw it. Look again.
refused-finished = This game is over.
refused-unfinished = Finish this game first.
refused-all-seats-taken = Every seat is taken, but you can watch.
refused-seat-taken = That seat is taken, but you can watch.
refused-not-seated = You have no seat here.
refused-not-your-seat = That seat isn't yours to play.
refused-second-seat = { $name } can take only one seat.
# A rejoin link brings a player back to their own seat, on any phone. Its owner can stop it.
refused-rejoin = This rejoin link no longer works: it was stopped, or its seat has changed hands.
# These three answer someone who tries to give another player's seat away.
refused-not-creator = Only the table's creator can do that, until someone has been away for { $minutes } minutes.
refused-still-here = { $name } is still here.
refused-player-here = That player is still here.
refused-no-undo = You have no stroke to take back.
refused-shared-undo = There is no undo in a game with friends.
refused-shared-pause = The clocks don't stop in a game with friends.
refused-shared-quit = Others play here, so concede the game to end it.
refused-no-hints = This game is played without hints.
refused-hint-turn = A hint is given only when it is your stroke.
refused-claim = The win can be claimed only while the other side is away.
refused-rematch = Only those who played can ask for a rematch.
# A level is how well the computer plays.
refused-rematch-begun = The rematch has already begun at another level.
refused-level = Only the table's creator can change the computer's level.

## Limits. A guest is a visitor to a Parlour that someone else runs. $most is always over 10.

refused-many-players = A guest keeps at most { $most } players. Remove one first.
refused-many-games = You have { $most } unfinished games. Finish or quit one first.
refused-many-open = At most { $most } tables can be open at once.
refused-guest-quota = A guest may save { $megabytes } MB of games a day here, and that is used up. It comes back a little each minute, so try again soon.
refused-network-quota = Guests on your network may save { $megabytes } MB of games a day here, and that is used up. It comes back a little each minute, so try again soon.
# Tabs are a browser's.
refused-server-tabs = Too many Parlour tabs are open on this server.
refused-network-tabs = Too many Parlour tabs are open on your network.
refused-many-visitors = Too many new visitors have come from your network. Try again in an hour.
refused-many-requests =
    { $seconds ->
        [60] Too many requests. Try again in 1 minute.
        [one] Too many requests. Try again in { $seconds } second.
       *[other] Too many requests. Try again in { $seconds } seconds.
    }

## The connection to a server

refused-offline = Parlour can't be reached.
refused-no-socket = Parlour can't be reached for play, though its pages can. A proxy may be blocking WebSockets.
refused-slow = Parlour is busy, or the network is slow.
# "That" and "it" are what the player has just tried to do.
refused-not-sent = Parlour could not be reached, so that was not done.
refused-unanswered = Parlour did not answer. Check when it is back: it may have been saved.
refused-closed = The connection has closed.
refused-busy = The server is busy. Try again in a moment.
refused-server-error = Something went wrong on the server. Its log has the details.
refused-no-cookies = Parlour needs a cookie to know your players and seats. Allow cookies for this site.
refused-no-session = Parlour needs its cookie. Allow it, then reload.
refused-old-link = That link is wrong or too old. Get a new one.
refused-has-own = This browser has players or games of its own.
refused-origin = Only Parlour's own pages may talk to it.
# To share Parlour is to let other phones open it. Leave --share, --public-url and --port as they are.
refused-not-shared = Parlour isn't shared at this address. Its owner can use --share or --public-url.
refused-share = Only the person who runs Parlour can share it.
# $port is a network port's number, and $cause a system's code for an error.
refused-port-taken = Port { $port } is in use by another program. Choose another with --port.
refused-port = Port { $port } can't be used here ({ $cause }). Choose another with --port.

## Saving on a server

storage-lost = Parlour has lost its database, which may be restarting. Try again in a moment.
storage-disk-full = Parlour's disk is full. Ask whoever runs it to make room.
storage-damaged = Parlour's database is damaged. Whoever runs Parlour can put a backup in its place.
storage-unavailable = Parlour can't save. Its disk may be full. Tell whoever runs it.

## Saving in the browser

storage-device-full = This device is full, so Parlour can't save.
storage-refused = This browser won't let Parlour save.
storage-newer = Your games here were saved by a newer Parlour. Close it and open it again.
storage-slow = Your saved games won't open yet. Close Parlour's other tabs.
storage-unsaved = Parlour can't save here. You can play, but closing this page loses it.
storage-cleared = This browser has cleared Parlour's saved games.
# Two buttons beside those lines. "Restore" brings games back from a backup file.
storage-play-unsaved = Play without saving
storage-restore = Restore

## Opening a file. A record is the file of one game. A backup is the file of all players and games.

file-unreadable = This file can't be read.
file-not-record = This file is not a Parlour carrom record.
file-not-backup = This file is not a Parlour backup.
# "Open a record" is the name of a button.
file-is-record = This file is the record of one game. Open it in carrom, with "Open a record".
file-record-newer = This record is from a newer Parlour. Update Parlour to open it.
file-backup-newer = This backup is from a newer Parlour. Update Parlour to restore it.
file-record-large = This file is too large for a carrom record: the limit is { $megabytes } MB.
file-backup-large = This file is too large to restore: the limit here is { $megabytes } MB.
file-games-large = These games come to more than the { $megabytes } MB that a backup can hold.
file-guest-limits = A guest keeps at most { $players } players and { $games } unfinished games here, and this backup would make more.
file-played-meanwhile = A game was played while it was being restored. Try again.

## A damaged file. $cause is one or more whole sentences, mostly those further down.

file-record-damaged = This record is damaged. { $cause }
file-backup-damaged = This backup is damaged. { $cause }
# $number is a place in the file: the third game, the tenth move.
file-bad-game =
    { $game ->
        [craps] Game { $number } (craps) is wrong. { $cause }
       *[carrom] Game { $number } (carrom) is wrong. { $cause }
    }
file-bad-move = Move { $number } can't be played. { $cause }
# $place names a part of the file, and $detail is a technical note. Both are in English.
file-bad-part = In { $place }: { $detail }.
file-bad-contents = In its contents: { $detail }.
file-bad-setup = In { $place }: { $cause }
# "It" is the file.
file-cut-short = It is cut short, or is no longer JSON.
file-changed = Something in it has changed since it was written.
file-twice = A player or a game is in it twice.
file-names = It needs one name for each seat.
# "It" is one game in the file.
file-moves = Some of its moves are missing, or doubled.
file-seats = Its seats don't fit its rules.
file-money = The players' money is not what its bets and rolls come to.
file-two-seats = One player has two seats.
file-undo = The undo goes back to a move that has not been made.
