"""Squares to and from files."""
