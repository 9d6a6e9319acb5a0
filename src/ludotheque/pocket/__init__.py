"""The pocket edition: the same app in a browser's web workers, and the static site that carries it."""
