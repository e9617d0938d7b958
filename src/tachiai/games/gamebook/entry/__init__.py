"""Entering a printed book by confirming, step by step, what similar books suggest."""
