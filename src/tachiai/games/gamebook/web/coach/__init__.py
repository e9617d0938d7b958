"""The coach's page for a finished duel."""
