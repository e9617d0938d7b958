"""Campaigns: rooms that follow one another, with one GM, the same players and their own characters."""
