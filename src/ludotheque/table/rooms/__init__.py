"""Rooms: people who stay together from one table to the next. Only a server has them."""
