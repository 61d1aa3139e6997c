"""The stores keep rooms in SQLite or Redis, and upgrade, back up and restore them."""
