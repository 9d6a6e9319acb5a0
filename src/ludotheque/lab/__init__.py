"""Measurements and matches."""
