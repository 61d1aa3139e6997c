"""What surrounds the screens: the router, input, redrawing and start-up."""
