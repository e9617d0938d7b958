"""A game for tests alone. Its imports are relative, so that the folder can be dropped into the package."""
