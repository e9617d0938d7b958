"""Characters to and from other virtual tabletops (dice-6)."""
