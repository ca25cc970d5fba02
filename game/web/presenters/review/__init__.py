"""The review of a finished deal, reached by a link that holds the whole record."""
