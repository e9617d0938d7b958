"""Editors for the mecha game's cards, scenarios and tables."""
