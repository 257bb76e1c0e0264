"""What the web page in `editors/web` asks of the package. `calls.py` is its only way in."""
