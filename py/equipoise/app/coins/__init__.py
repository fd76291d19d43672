"""The coin pages."""
