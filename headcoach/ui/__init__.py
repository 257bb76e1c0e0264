"""The front ends. They hold no rules."""
