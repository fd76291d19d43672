"""What is asked: a figure, what its cells hold, and the rules."""
