"""This feature gets the page into a room on the server, keeps it in touch, and leaves."""
