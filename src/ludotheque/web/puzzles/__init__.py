"""Puzzles for the page, and on paper."""
