"""What plans and orders share: statements that start with a dot, read by a textX grammar."""
