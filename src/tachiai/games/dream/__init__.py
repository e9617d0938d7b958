"""The dream RPG: 2D6 checks and a stack of interrupting skills, under a GM who may overrule anything."""
