"""The children who share a tablet: who is playing, their settings, and moving their work."""
