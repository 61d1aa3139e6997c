"""What the page needs from the world outside Python: an interface for each job.

Each interface, as it stands, does nothing, which is enough to draw the first screen at build
time. `browser` has the real forms, and the tests have their own.
"""
