"""Lower bounds, search, and the strategies that they give."""
