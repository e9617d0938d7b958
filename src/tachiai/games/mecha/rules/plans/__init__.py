"""Checking a plan, and working out what follows from it."""
