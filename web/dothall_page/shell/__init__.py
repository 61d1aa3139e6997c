"""The shell surrounds the screens with the router, input, redrawing and start-up."""
