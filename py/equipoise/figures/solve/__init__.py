"""Finding and counting the solutions of a question."""
