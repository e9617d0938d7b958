"""Books as data: their shape, reading and checking them, and writing them out."""
