"""The routes, the socket and the sentences of rooms."""
