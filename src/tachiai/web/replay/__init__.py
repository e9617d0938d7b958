"""Stepping through a match: on the site, a frame at a time, or in one file to keep."""
