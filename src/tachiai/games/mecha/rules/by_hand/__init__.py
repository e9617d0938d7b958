"""Ruling by hand: the steps that a table has handed to its master (base-15)."""
