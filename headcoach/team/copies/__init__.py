"""Bringing the changes that were made to a team's copy on a disk into the user's own file.

Each side is compared with its own earlier self. So whatever the copy never had, such as a full
first name or a comment, is no change, and stays in the user's file.
"""
