"""Solving, searching and measuring the games. Internal, but for the names that the API reference lists."""
