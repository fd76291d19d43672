"""Building a square: the methods, their lessons and their source."""
