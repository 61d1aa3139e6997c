"""From pupils' marks to skills, mistakes and the rows of a report."""
