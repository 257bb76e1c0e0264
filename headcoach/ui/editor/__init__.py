"""The full-screen editor, on Textual. Every change goes through `team/editing`."""
