"""The `dothall` command: it builds the site, serves it, and prints sheets."""
