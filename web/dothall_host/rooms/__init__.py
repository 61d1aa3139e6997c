"""This package is the room server.

`gateway` takes messages from Socket.IO, and `service` answers each command. `rooms` carries out a
change, from reading the room to telling its members. `scheduler` runs what happens by itself.
`room_cache` keeps a room that is in use in memory, and `stores` keeps every room on disk.
"""
