"""The Snakepit's screens. They are in the archives called `pit` and `contest`."""
