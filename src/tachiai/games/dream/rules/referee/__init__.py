"""The rules of play: checks, the skill stack, battles and scenes."""
