## The shell

commentary = Commentary
# A button that returns to the screen before.
back = Back
cancel = Cancel
close = Close
done = Done
save = Save
delete = Delete
# A button that takes a notice away.
dismiss = Dismiss
try-again = Try again
yes = Yes
no = No
# The state of a setting.
on = On
off = Off
more = More
carrom = Carrom
# The dice game.
craps = Craps
# Stands alone, in place of the reader's name.
you = You

## Choosing a language

# The picker's title.
language-title = Language
# What a screen reader calls the button that opens the picker. $name is the present language's own name.
language-button = Language: { $name }
language-caution = The translations were made by an AI model. No native speaker has checked them.
# Shown when this language's own words can't be fetched.
language-unfetched = Parlour could not be fetched. Check the network, and reload.
# $name is a language's name in its own script.
language-failed = { $name } could not be fetched.

## The bar on top of a page

# What a screen reader calls the links to Carrom, Craps and Lab.
shell-rooms = Rooms
# A page that tests ways of betting at craps. One short word.
shell-lab = Lab
shell-sound-on = Turn sound on
shell-sound-off = Turn sound off

## Waiting, and things that went wrong

shell-waiting = One moment…
shell-loading = Loading…
shell-stuck = This page can't open yet.
shell-list-failed = This list could not be loaded.
shell-slow = Parlour or the network is slow. Still fetching…
shell-unfetched = This part of Parlour could not be fetched.
# $cause is the browser's own error, in English.
shell-bug = Parlour has a bug. Your games are saved. ({ $cause })
# A button that loads the page again.
shell-reload = Reload
# These three follow a sentence that says what is wrong with the connection.
shell-reconnecting = Reconnecting…
shell-still-trying = Still trying…
shell-move-waiting = Your move is waiting.
# The title of the page at a wrong address.
shell-no-room = No such room
shell-no-room-why = Nothing is at this address. Check the link.
# A button that goes to the home page.
shell-go-home = Back to the parlour

## Links

# A button beside a link.
shell-copy = Copy
shell-copied = Link copied.
shell-copy-by-hand = The link is selected: copy it.
# The owner is whoever started Parlour on their computer, where it printed a link for them.
shell-owner-pointer = Do you run Parlour? It is shared now, so you are a guest here. Open the owner's link that Parlour printed.

## Opening a link that gives this device the players of another

shell-join-failed = The link did not open
# The last item of the list $own below: "Ann, Bo and some games".
shell-join-games = some games
shell-bring-title = Bring your players along?
# $own is a list of players' names.
shell-bring-why = This device already has { $own }. They can join the link's players, with their money and seats. Nothing is lost.
shell-bring = Bring them
shell-switch-title = Switch to the link's players?
# $own is a list of players' names.
shell-switch-why = This is the owner's browser, with { $own }. If you switch, they stay on the computer that runs Parlour. The owner's link brings them back.
# A button: change over to the link's players.
shell-switch = Switch

## Home

# The heading: a warm "come, sit and play". Three or four short words.
home-welcome = Pull up a chair.
# The button on each game's picture. Room for about 8 letters.
home-play = Play
# These two say whom carrom can be played with.
home-carrom-shared = With family, the computer, or friends by link.
home-carrom-here = With family, or against the computer.
# Play money is pretend money.
home-craps = Every bet, play money, and the true odds.
# Under "Craps", which is not translated.
home-in-english = In English
# $link is home-lab-link. The lab is in English only: add a word to say so.
home-lab = Heard of a betting system? { $link } says exactly what it does.
home-lab-link = The lab

## Home: unfinished games

# The heading of the games that can be carried on.
home-continue = Continue
home-none-saved = Every move is saved. A game that you leave waits for you here.
# A private window is a browser's incognito mode.
home-none-here = A game that you leave waits for you here. A private window forgets it.
home-show-more = Show more
# A button that throws an unfinished game away.
home-discard = Discard
home-discard-title = Discard this game?
# Names the game: "Carrom · Family: Ann v Bo." One of the next four follows it.
home-discard-which = { $game }: { $players }.
home-discard-ends = The game ends with no result. This can't be undone.
home-discard-seat = You give up your seat. Your friends can fill it, or claim the win.
# "It" is the game.
home-discard-list = It leaves your list. Your friends keep the game.
# At a craps table, some bets cannot be taken back until the dice settle them.
home-discard-craps = Your players leave with their money. A bet that has to stay keeps its player there.
# After trying to discard a craps table. To roll is to throw the dice.
home-bet-stays = A bet has to stay, so the table stays too. Open it and roll to finish.

## Home: players

home-players = Players
# "None": no name.
home-no-players = A name keeps your results and your play money. None is needed to play.
home-add-player = Add a player
home-my-phone = Play on my phone
home-backup = Back up or restore
# The label of the box for a player's name.
home-name = Name

## Lists of games, on home and on a player's page

home-finished = Finished games
# A button that shows older games.
home-earlier = Earlier games
# Two separate labels on one line: "Carrom · Family".
home-pair = { $first } · { $second }
home-two = Two players
home-three = Three players
home-four = Four players
# Who plays against whom. Each is a name, or two partners' names.
home-versus = { $first } v { $second }
home-versus-3 = { $first } v { $second } v { $third }
# When a game was last played.
home-just-now = just now

## How a finished game went for one player. $score is like "9–3", with that player's first.

home-won = Won { $score }
home-lost = Lost { $score }
# The scores were level.
home-drew = Drew { $score }
# "They" are the other side.
home-won-left = Won: they left
home-lost-away = Lost: away too long
# To concede is to give up.
home-won-conceded = Won: they conceded
home-lost-conceded = Lost: conceded
home-unfinished = Left unfinished
# The player left before the end, and then their side won, lost or neither.
home-left-won = Left early · Won
home-left-lost = Left early · Lost
home-left-level = Left early · No winner
# The player played only part of the game. $result is one of the lines above.
home-played-part = { $result } · Played part
# These three are small badges: the help that a win had.
home-with-hints = With hints
home-with-undo = With undo
home-with-handicap = With a handicap

## How a game went when both sides played on this device

home-drawn = Drawn { $score }
# $names is one player or two partners, and $count is how many.
home-winner =
    { $count ->
        [one] { $names } won { $score }
       *[other] { $names } won { $score }
    }
# The other side gave up.
home-winner-conceded =
    { $count ->
        [one] { $names } won by concession
       *[other] { $names } won by concession
    }

## A player's page

players-rename = Rename
# A button that deletes the player.
players-remove = Remove
players-remove-title = Remove { $name }?
# "Their": this one player's. $money is play money, like "$100". "For good": for ever.
players-remove-why = Their { $money } and their list of results go for good.
players-play-craps = Play craps
# The player has been given $given of pretend money. They now have the same, $amount more, or $amount less.
players-level = Given { $given } of play money in all, so level.
players-ahead = Given { $given } of play money in all, so { $amount } ahead.
players-behind = Given { $given } of play money in all, so { $amount } behind.
players-missing = No such player
# "They": that one player.
players-missing-why = They may have been removed.
# "More" is the button of that name in carrom's menu. $link is players-start-link, in any form that fits.
players-no-games = No finished games yet. Pick this name for a seat, under More, when you { $link }.
# Start a game.
players-start-link = start one

## Installing, and playing offline

# These two name Safari's own menus.
site-steps-phone = To install Parlour, tap Share, then Add to Home Screen.
site-steps-mac = To install Parlour, choose File, then Add to Dock.
site-back-up-first = Back up first, to take your games along.
site-offer = Keep Parlour on this device?
site-install = Install
site-fetching = Getting ready to play offline…
site-ready = Ready to play offline.
site-stalled = Not ready to play offline yet. Parlour will try again.
site-insecure = To play offline or install Parlour, open it at an https address.
site-unsupported = This browser window can't keep Parlour to play offline.

## Home: warnings that games could be lost

home-unsaved = Parlour can't save here: the browser is full, or blocks it. You can play, but closing this page loses your games.
home-private = This looks like a private window. Your games go when it closes.
# $steps is a whole sentence on how to install.
home-safari = Safari clears your games after a week without a visit, unless Parlour is installed. { $steps } The app starts empty, so back up here and restore there.
home-ok = OK

## Back up and restore

backup-title = Back up and restore
backup-keep = Keep a copy
backup-keep-why = One file holds all your players, their money and their games.
# A button that saves the file.
backup-make = Back up
# The file is being made.
backup-writing = Writing…
backup-saved = Look for { $file } in your downloads.
# $when is a date, or like "5 minutes ago".
backup-last = Last backup: { $when }
backup-bring = Bring a copy in
backup-bring-why = From another phone, or another Parlour. What is here stays.
# A button that reads a backup file in.
backup-restore = Restore
backup-checking = Checking every game…
backup-restored = Restored.
backup-unchanged = Nothing has changed.
backup-play = Go and play

## What a restore will do, or has done

backup-ask = Restore this backup?
# When the backup was made: a date, or like "5 minutes ago".
backup-made = Made: { $when }
backup-new-player = New player: { $name }
# Follows the line above, to say why the name was changed.
backup-renamed = (another player here is called { $name })
backup-updated-player = Brought up to date: { $name }
backup-new-games = New games: { $count }
backup-updated-games = Games brought up to date: { $count }
# These two count games and players that differed between this device and the backup.
backup-replaced = Replaced by the backup's: { $count }
backup-kept = Kept as they were here: { $count }
backup-newer = Some play here is newer than the backup. It stays as it is.
backup-all-here = Everything in this backup is here already.
backup-conflict = Both copies have been played on. You can keep only one.
# These two head the columns that compare the copies.
backup-here = Here
backup-there = In the backup
# How far a game has got.
backup-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
# A button: take the backup's copy.
backup-use-theirs = Use the backup's
backup-keep-ours = Keep what is here
