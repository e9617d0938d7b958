"""Mecha tactics. `hexes` is public."""
