"""A league as it stands. The record keeps one of these after every step, as JSON.

Stored leagues must open for ever: a change here that old JSON does not fit needs a migration.
"""
