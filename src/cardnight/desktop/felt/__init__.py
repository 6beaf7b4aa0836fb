"""The table as a picture: a scene becomes a `Tableau`, and the `Stage` moves sprites there."""
