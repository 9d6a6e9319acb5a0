"""The rules of Jungle. Start with `game`."""
