"""Playing at the felt: the widgets around it, and the mouse and keys that send commands."""
