"""The deck, the encounters and the pictures that the four animal games share."""
