"""A square, and the rows, lines and sums that it is made of."""
