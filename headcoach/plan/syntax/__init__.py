"""From text to a script: statements that start with a dot. Orders are written in it too."""
