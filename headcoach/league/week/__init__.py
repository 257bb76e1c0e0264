"""A turn: its phases, its games, and what they leave behind."""
