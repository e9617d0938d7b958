"""The pages of the dream RPG."""
