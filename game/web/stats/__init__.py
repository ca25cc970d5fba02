"""Statistics in the session, in the browser's mirror and on their page."""
