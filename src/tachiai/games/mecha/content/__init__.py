"""What users can write: units, pilots, scenarios and tables, and the ones that ship with the game."""
