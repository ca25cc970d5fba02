"""Each kind of table as one request meets it: where its game is kept, how it starts and ends."""
