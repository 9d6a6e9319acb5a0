"""The exact Babylon solver. Its modules load Numba, except `peer`."""

MEMORY = 3_500
"""The megabytes that its tables may take, unless it is told otherwise."""
