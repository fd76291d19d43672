"""What is known after some weighings."""
