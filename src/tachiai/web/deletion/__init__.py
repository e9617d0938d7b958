"""The page on which a match is deleted."""
