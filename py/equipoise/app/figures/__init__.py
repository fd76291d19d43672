"""The pages on which a figure is filled in."""
