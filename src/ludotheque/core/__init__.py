"""What every game is made of. Imports no other part of the package."""
