"""A table as a picture and as words."""
