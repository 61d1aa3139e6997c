"""Being in a room on the server: getting in, keeping in touch and leaving."""
