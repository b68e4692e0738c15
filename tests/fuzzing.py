"""Seeded damage to text."""

_PIECES = [
    *":,;!-→+ \n\t\0\"'{}[]\\#@%",
    *("", "0", "-1", "10", "²", "٣", "1e999", "9" * 19, "9" * 5000, "null", "true", "[[[["),
    *("draw", "home", "empty", "cell", "AS", "K♥\ufe0f", "\u202e", "\U0001f0a1", "ß", "İ"),
]


def mutated(text, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randint(0, len(text))
        end = start + chance.choice([0, 0, 1, 2, 20])
        piece = chance.choice([*_PIECES, text[chance.randint(0, len(text)) :][:12]])
        text = text[:start] + piece + text[end:]
    return text
