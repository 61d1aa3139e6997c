"""Rooms and classes, with no sockets, storage or clock: a command changes a room, which has views.

room     one stored document: a friendly room, a class that plays games, or one that has contests
member   someone who has joined, known by the hash of a secret token
table    one game, with a member or a rival in each seat
turn     a table gets a new number at each change. A move quotes it, so a late one is harmless.
roll     what a listed class has besides: cards, and assignments, which are lessons as they were set
history  a class's past games, contests and lessons, stored beside its document and not in it
"""
