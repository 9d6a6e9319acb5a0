"""Building the pocket edition as a static site. Start with `build`. None of it runs in the browser."""
