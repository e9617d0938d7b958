"""A player's private shelf of files."""
