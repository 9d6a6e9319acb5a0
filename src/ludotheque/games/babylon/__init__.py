"""Babylon, by Bruno Faidutti."""
