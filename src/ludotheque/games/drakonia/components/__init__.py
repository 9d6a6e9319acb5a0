"""An owner's road, peoples and cards: their file, and how they play."""
