"""The `dothall` command builds the site, serves it, and prints sheets."""
