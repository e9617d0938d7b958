"""A player's private shelf of books and other files."""
