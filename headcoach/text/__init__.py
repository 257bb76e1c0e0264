"""Text, findings and files: what every headcoach language shares."""
