"""The full-screen application for coaching a game, on Textual."""
