"""This feature lets a teacher choose a sheet, and print it or save it as a PDF."""
