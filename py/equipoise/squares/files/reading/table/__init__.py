"""What every stage of the reader shares: a table of texts, and a report on reading it."""
