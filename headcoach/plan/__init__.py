"""What a coach can call, and the game plans that say when."""
