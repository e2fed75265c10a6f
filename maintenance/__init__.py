"""Tools for maintainers, which write files under recipes/."""
