"""The coach's review of a duel, as the site and the terminal both tell it."""
