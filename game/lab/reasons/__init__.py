"""Put the coach's reasons to the test, with none of the code that chooses them."""
