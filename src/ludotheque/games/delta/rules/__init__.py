"""The rules of Dragon Delta. Start with `game`."""
