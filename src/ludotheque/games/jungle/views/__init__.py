"""Showing Jungle: at the table, in a notebook, on paper and as an array."""
