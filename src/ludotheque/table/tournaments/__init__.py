"""A room's tournament of a game for two: its roster, pairings, devices, results and standings."""
