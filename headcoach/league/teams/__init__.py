"""A league's clubs as the teams that the engine and the Amiga know."""
