"""This package lays out sheets for pencils, and writes them as PDF."""
