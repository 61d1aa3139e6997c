"""This package solves the String games. The page fetches it when it is first needed."""
