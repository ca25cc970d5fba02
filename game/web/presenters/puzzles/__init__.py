"""A puzzle at the table, its verdict, and its sheets."""
