"""This family holds Ariadne's String and Longest String."""
