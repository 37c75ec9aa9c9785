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
# A page that tests ways of betting at craps. One short word: three such links share a phone's width.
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
