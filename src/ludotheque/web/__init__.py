"""The HTTP and WebSocket app, and the shell of the page. Knows no particular game."""
