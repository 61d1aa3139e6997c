"""Each family of games has a folder here. No family imports another."""
