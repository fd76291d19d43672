"""Each file format as tables of texts. Nothing here decides which cells are the square."""
