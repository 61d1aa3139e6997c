"""Each feature has a folder here. It may import another feature's routes, and nothing else of it.

docs/developers/adding.md lists the files that such a folder holds.
"""
