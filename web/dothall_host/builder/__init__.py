"""Makes the site from a checkout. It needs Node; what it makes does not."""
