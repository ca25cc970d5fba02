"""What is kept between requests: in the session, or in rows of its own."""
