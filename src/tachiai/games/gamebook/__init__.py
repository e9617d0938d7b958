"""The paired-gamebook duel. Internal."""
