"""Jungle (Dou Shou Qi), traditional."""
