"""Rooms and classes, with no sockets, storage or clock: a command changes a room, which has views.

room      one stored document, which is either a friendly room or a class
member    someone who has a place in a room, and is known by the hashes of their browsers' tokens
table     one game, with a member or a rival in each seat
turn      a table gets a new number at each change. A move quotes it, so a late one is harmless.
roll      what a class keeps all year: its pupils, and the lessons that they have been set
activity  what a class is doing now: a live lesson, games or contests
papers    a class's past games and its pupils' work, which are stored beside its document
"""
