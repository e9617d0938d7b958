"""The rules of a battle, as pure functions of its state."""
