"""The master's screen for ruling by hand (base-15)."""
