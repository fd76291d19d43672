"""The working as a teacher would show it, hints, and exercises."""
