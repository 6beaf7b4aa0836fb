"""Every screen but the card table, written once for all the faces."""
