## Who sits at a table

# The computer's five levels, weakest first. Each stands alone, on a small button or in brackets.
# A learner is weaker than a beginner, so the two need different words.
level-learner = Learner
level-beginner = Beginner
# As good as a player in a carrom club.
level-club = Club
level-master = Master
level-champion = Champion
# These three are used as names, in sentences and on small name plates. $number is the seat's.
seat-player = Player { $number }
seat-computer = Computer ({ $level })
seat-computer-numbered = Computer { $number } ({ $level })
# In place of a name, where nobody sits yet.
seat-open = Open seat
