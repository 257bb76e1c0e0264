"""The functions that `import headcoach` offers. docs/api.md is their contract."""
