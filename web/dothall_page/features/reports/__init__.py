"""This feature makes the teacher's report, from a class's marks and from hand-in codes."""
