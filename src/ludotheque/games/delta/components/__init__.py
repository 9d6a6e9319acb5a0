"""An owner's board: its file, and how it plays."""
