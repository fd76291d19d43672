"""The tabs that show our strategies: Strategy, Simulate and Chart."""
