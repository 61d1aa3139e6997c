"""Markup that several screens share. A widget is a function, and changes nothing."""
