"""What a coach can call."""
