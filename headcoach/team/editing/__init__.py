"""The edit operations that every front end calls.

Each takes a document and gives a new one, in which only the bytes that had to change have
changed. A value that the checker would call an error is refused.
"""
