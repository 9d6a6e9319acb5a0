"""One folder for each game, and the modules that find and describe them."""
