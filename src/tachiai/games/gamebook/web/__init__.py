"""The duel's part of the pages."""
