"""Judging strategies, and the plans and functions that people write."""
