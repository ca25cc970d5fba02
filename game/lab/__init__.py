"""Tools for measuring and training the bots. The running app never imports them."""
