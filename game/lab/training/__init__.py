"""Self-play training of the learned players, in NumPy alone."""
