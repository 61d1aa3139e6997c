"""A pupil goes through a lesson: alone, in a class or inside a learning platform."""
