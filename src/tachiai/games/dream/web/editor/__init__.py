"""The shared editor for skills, NPCs, scenes and the rest, on the shelf and in a room."""
