"""Reads the user's dependency files. None of them is ever run."""
