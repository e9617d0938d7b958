"""The dream RPG's bots. They know only what their seat sees."""
