"""The compiled Jungle engine. Only `worth` can be imported without Numba."""
