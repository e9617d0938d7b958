"""The mecha game's pages: the battle, and starting one."""
