"""A teacher's screens for lessons and reports, in the archive called `teaching`."""
