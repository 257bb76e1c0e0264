"""A game that people coach, one decision at a time."""
