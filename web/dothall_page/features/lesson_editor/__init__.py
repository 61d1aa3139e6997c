"""This feature lists the teacher's lessons, shows their notes, and lets her edit her own."""
