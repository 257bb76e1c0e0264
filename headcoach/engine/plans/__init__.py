"""Game plans at work: compiled to tables, and followed from snap to snap."""
