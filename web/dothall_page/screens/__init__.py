"""One module to a screen. A screen turns state into markup, and taps into state."""
