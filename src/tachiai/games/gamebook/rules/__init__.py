"""The rules of the duel, as pure functions of its state."""
