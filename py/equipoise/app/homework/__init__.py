"""Worksheets, and marking them."""
