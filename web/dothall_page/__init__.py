"""The page. Only `browser` touches the DOM; the rest runs, and is tested, on any Python."""
