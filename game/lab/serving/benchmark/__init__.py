"""The server's speed and memory, each beside a floor measured in the same run."""
