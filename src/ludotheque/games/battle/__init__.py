"""The Great Battle."""
