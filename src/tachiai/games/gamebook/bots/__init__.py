"""The duel's bots. They know only what their seat sees."""
