"""The Road to Drakonia: heroes, hidden hands and a race that the first home may lose."""
