"""Where packages come from, and how programs reach an address whose secret they are not given."""
