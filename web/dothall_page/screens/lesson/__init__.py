"""A lesson as a pupil meets it. It is fetched when first used, in the archive called `lessons`."""
