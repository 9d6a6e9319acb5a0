"""Matches and round robins between bots."""
