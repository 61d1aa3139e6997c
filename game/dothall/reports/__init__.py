"""This package turns pupils' marks into skills, mistakes and the rows of a report."""
