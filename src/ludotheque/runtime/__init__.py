"""Worker processes, their local pool, Dask, and the Numba set-up."""
