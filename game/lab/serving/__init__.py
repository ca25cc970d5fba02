"""Play against a real server on loopback: for its tests, its fault drills and its benchmark."""
