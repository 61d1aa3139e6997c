"""This package solves games exactly. The page fetches it when it is first needed.

An engine answers one question, "can the player to move get at least this value?", on bare
integers. `solver` turns that into values and best moves, with symmetry and the opening book.
"""
