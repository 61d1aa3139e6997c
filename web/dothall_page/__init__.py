"""The page. Only `browser` and `listener` touch the DOM; the rest runs on any Python."""
