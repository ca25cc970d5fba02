"""Running the server: start-up, backups, keys and the sweep. Requests are answered in `web`."""
