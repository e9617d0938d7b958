"""Trying a skill on a dummy: the real referee plays it in a scratch room, which nothing else can see."""
