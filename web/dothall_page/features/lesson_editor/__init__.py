"""The teacher's list of lessons, the notes for each, and the editor for her own."""
