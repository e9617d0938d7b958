"""What a rules file adds to the base game: named modifiers, and tables to roll on (base-16)."""
