"""The bots of the Road to Drakonia. Start with `levels`."""
