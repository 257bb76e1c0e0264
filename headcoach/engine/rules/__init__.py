"""Downs, scoring, possession and the clock: pure functions from one state to the next."""
