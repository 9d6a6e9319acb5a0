"""Seats, the order of moves, takebacks, storage and bot workers. Knows no HTTP and no particular game."""
