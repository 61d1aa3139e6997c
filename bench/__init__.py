"""Measurements. docs/figures.md holds the results."""
