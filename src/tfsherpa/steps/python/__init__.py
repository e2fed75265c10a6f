"""Resolves Python packages with uv, and installs them."""
