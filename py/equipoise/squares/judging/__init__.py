"""Judging a person's own function that makes magic squares."""
