"""Opponents. They know only what their seat's view shows."""
