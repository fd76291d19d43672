"""Squares with a name: the famous ones, the 880 of order 4, and birthday squares."""
