"""What a feature is built on: its declaration, its routes and its screens."""
