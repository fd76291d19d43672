"""What a weighing puzzle is: its worlds, weighings, outcomes and answers; and decision trees."""
