"""What groups write: skills, characters, scenes and handouts, and the starter set."""
