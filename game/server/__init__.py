"""Running the server: start-up, backups, keys and cleanup. Requests are answered in `web`."""
