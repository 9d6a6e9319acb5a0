"""The bots of Safari Rummy. Start with `levels`."""
