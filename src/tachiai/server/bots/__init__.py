"""Bots choosing their orders, in worker processes."""
