"""A master's desk for a battle played by forum posts."""
