"""A widget is a function that returns markup for several screens. It changes nothing."""
