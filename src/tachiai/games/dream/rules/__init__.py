"""The rules of the dream RPG, as pure functions of a room's state."""
