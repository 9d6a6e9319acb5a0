"""Search tools that know no particular game."""
