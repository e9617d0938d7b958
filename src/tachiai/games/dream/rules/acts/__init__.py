"""What nobody asked for: the players' own doings, and the GM's rulings."""
