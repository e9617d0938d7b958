"""Bots play many matches, and a designer reads what came of them. Internal: the way in is `tachiai simulate`."""
