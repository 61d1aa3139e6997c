"""Sheets for pencils: pictures laid out on pages and written as PDF."""
