/* Python.h includes this file before 3.9, and uses nothing of it. The staged gcc has none. */
