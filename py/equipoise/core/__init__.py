"""What every part shares: jobs, limits and exact numbers."""
