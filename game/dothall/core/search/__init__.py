"""Exact search, and what is built on it. The page fetches this package when it is first needed.

An engine answers one question, "can the player to move get at least this value?", on bare
integers. `solver` turns that into values and best moves, with symmetry and the opening book.
"""
