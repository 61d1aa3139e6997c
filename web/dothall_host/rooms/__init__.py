"""The room server: Socket.IO in front, `dothall.rooms` in the middle, and a store behind."""
