"""The builder makes the site from a checkout. It needs Node, but what it makes does not."""
