"""The table as a picture: a view becomes a `Tableau`, and the `Stage` moves its sprites there."""
