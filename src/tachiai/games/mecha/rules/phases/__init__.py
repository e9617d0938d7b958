"""The phases of a turn (base-2), and the collisions, hits and damage that they share."""
