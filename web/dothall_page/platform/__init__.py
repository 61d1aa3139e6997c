"""This package has an interface for each thing that the page needs from outside Python.

Each interface, as it stands, does nothing, which is enough to draw the first screen at build
time. `browser` has the real forms, and the tests have their own.
"""
