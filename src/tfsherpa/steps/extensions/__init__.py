"""Actions that compile code against an install."""
