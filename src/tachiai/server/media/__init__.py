"""Uploaded pictures and music: checking them, keeping them, and who may have them."""
