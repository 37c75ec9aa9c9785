## Who is learning

learner-who = Who is learning?
learner-is = Learning: { $name }
# In a list of players: go on without giving a name.
learner-no-name = No name
# A link to the player's page.
learner-page = My progress
learner-carry-title = Keep your progress?
learner-carry-why = Some lessons or puzzles were done with no name. Do they belong to { $name }?
# $cause is a whole sentence.
learner-unsaved = Your progress was not saved. { $cause }
refused-many-attempts = One name keeps at most { $most } tries at lessons and puzzles. Add a player to go on.
