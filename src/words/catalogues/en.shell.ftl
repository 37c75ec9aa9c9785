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
