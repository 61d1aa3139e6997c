"""A folder for each family of games. No family imports another."""
