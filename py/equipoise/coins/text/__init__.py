"""Reading and writing coins, plans and trees."""
