"""Every game's bots by name, and the experts that need more than a game's own folder holds."""
