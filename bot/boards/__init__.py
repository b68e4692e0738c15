"""How results add up, and how players are ranked by them. Nothing here is stored or shown."""
