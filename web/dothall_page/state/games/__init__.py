"""This package has a game that is being played, as a value, and the form in which it is saved."""
