"""Rooms and classes, with no sockets, storage or clock: a room and a message in, a room out.

room    one stored document: its members and its tables. A class is a room with a teacher.
member  someone who has joined, known by the hash of a secret token
table   one game, with a member or a rival in each seat
turn    a table's count of changes, which a move must quote, so that a late one is harmless
"""
