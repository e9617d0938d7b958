"""The text sheet (dream-17)."""
