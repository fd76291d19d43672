"""The Your plan tab."""
