"""Read class lists and handed-in codes, from files and from pasted text."""
