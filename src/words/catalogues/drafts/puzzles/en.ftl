## Puzzles' themes

# The coin is hit full, and goes straight in.
theme-straight = Straight pot
# The coin is hit on its side.
theme-cut = Cut
# The coin has a long way to go to its pocket.
theme-long = Long pot
# The striker bounces off the frame first.
theme-rebound = Rebound
# The coin bounces off the frame, and then goes in.
theme-double = Double
# The striker slides off one coin into another.
theme-glance = Glance
# One coin is hit into another.
theme-cannon = Cannon
# A coin behind the player's own line.
theme-back-coin = Back coin
theme-two = Two at once
theme-queen = Queen and cover
# Pocket the last coins, and win the board.
theme-finish = Finish
