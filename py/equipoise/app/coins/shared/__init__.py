"""What every coin tab uses: the readers of its link, and the parts of its replies."""
