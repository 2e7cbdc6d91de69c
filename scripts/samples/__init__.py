"""What the demo and the generators of the sample projects share."""
