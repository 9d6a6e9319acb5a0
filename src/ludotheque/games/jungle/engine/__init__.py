"""The compiled Jungle engine. Only `evaluation` and `peers` can be imported without Numba."""
