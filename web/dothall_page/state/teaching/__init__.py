"""What a teacher keeps about lessons. It is fetched in the archive called `teaching`."""
