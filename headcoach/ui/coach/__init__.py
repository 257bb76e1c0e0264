"""The sideline on a full screen."""
