"""The room server.

gateway     Socket.IO
service     connections, and the answer to each command
rooms       each change to a room, from reading it to telling its members
timekeeper  what happens by itself: rivals' moves, ticks and pairing again
store       where rooms are kept, as the text that `documents` makes of them

`working_copy` is what a process remembers of a room that is in use. The modules that end in
`_layout` and `_backup` hold each store's migrations, and its side of `dothall backup`.
"""
