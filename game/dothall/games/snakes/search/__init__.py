"""This package solves the Snake games. The page fetches it when it is first needed."""
