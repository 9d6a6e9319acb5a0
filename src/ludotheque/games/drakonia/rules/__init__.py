"""The rules of the Road to Drakonia. Start with `game`."""
