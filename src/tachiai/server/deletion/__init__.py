"""The two ways in which a match leaves a site: its people delete it, or nobody joins it."""
