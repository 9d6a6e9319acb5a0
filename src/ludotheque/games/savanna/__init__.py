"""Master of the Savanna (Le Maître de la Savane), from La Grande Bataille des Animaux."""
