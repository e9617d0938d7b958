"""Perfect play in the one-on-one duel. Playing from a solution needs neither numpy nor numba; making one needs both."""
