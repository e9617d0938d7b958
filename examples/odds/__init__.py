"""Odds and evens: the smallest game, as an example to copy into src/tachiai/games."""
