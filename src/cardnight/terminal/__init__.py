"""The terminal's face. It draws a client's screens with Rich, and reads a line at a time."""
