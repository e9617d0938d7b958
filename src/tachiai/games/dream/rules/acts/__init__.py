"""Acts, which answer no request: what players do of their own accord, and the GM's rulings."""
