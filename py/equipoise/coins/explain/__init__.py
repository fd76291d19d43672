"""What surrounds a strategy when it is taught: its picture, its neighbours, and other sizes."""
