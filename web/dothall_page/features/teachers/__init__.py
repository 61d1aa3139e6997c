"""This feature has the page for teachers, and the backup of all that a teacher has made."""
