"""A class does one of these at a time: a lesson, games or contests."""
