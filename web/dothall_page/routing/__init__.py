"""This package has what a feature is built on: its declaration, its routes and its screens."""
