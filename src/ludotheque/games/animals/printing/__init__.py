"""The animal cards on paper."""
