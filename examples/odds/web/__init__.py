"""The game's part of the pages."""
