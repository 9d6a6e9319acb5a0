"""The bots of Dragon Delta. Start with `levels`."""
