"""Jungle's endgame tables. `material`, `command` and `bench` load Numba only when they run."""
