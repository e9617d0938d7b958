"""One module for each game, named after it, with a `SUBJECT`."""
