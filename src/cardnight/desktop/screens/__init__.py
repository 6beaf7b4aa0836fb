"""The window's screens. They lead to one another through `navigation`."""
