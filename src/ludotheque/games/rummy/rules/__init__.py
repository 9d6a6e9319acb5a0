"""The rules of Safari Rummy. Start with `game`."""
