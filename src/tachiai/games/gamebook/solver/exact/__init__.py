"""The solver itself, which needs numpy and numba."""
