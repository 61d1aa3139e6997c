"""A lesson is a title, settings and tasks. This package reads one, and marks the work on it."""
