"""Games: the opponent, hints, and going on from any position."""
