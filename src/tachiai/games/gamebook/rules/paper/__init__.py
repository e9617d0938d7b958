"""Duels with printed books, which their holders read out as play reaches each page (duel-34)."""
