"""The games. Each is one folder, found by name when it is first needed."""
