"""Choosing what to play, and the teacher's settings."""
