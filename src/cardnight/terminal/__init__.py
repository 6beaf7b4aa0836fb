"""The terminal face: line by line, so that it works over SSH, in pipes and with a screen reader."""
