"""A visitor's collection: all their players and games, as one file that either edition reads. Start with `transfer`."""
