"""What each move is good for, worked out from the two books of a duel."""
