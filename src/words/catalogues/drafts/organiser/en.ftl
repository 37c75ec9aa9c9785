## Running a tournament

club-cannot-open = This tournament can't be opened
club-gone = It was deleted, or is kept on another device.
club-minutes-left = Minutes left: { $minutes }
