"""What the page knows and can change. Nothing here draws, or knows of a screen."""
