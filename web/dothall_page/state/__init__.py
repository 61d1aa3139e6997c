"""This package holds what the page knows and can change. Nothing here draws or knows a screen."""
