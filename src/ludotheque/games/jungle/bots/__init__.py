"""The bots of Jungle. Start with `levels`."""
