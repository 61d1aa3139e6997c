"""This feature asks which child is playing, keeps their settings, and moves their work."""
