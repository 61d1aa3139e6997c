"""Ariadne's String and Longest String."""
