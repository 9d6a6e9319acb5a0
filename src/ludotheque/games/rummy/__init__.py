"""Safari Rummy (Rami-Safari), from La Grande Bataille des Animaux."""
