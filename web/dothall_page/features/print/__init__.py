"""Choosing a sheet, and printing it or saving it as a PDF."""
