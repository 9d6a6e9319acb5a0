"""Reading and writing users' files: text, TOML and pictures."""
