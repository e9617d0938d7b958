"""The mecha game's part of the editor: starting a file, drawing a map, and trying it in battle."""
