"""This package holds the logic of rooms and classes, with no sockets, storage or clock.

A command changes a room, and the room makes a view for each member. A room is either a friendly
room with one game, or a class, which has a roll of pupils and a current activity. Each room is
stored as one document. A class's past games and its pupils' work are stored beside it, as parts.
"""
