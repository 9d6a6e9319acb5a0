"""Jungle for the coach."""
