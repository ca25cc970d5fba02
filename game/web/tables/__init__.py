"""One class for each mode of play. Each joins that mode's store, actions and presenters."""
