"""The teacher's report, from a class's marks and from codes that were handed in."""
