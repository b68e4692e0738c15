"""What games of columns and removal games have in common."""

from collections.abc import Mapping, Sequence

from bot.engine.column_rules import Rules
from bot.engine.game import Game
from bot.engine.guide import Guide
from bot.engine.removal_rules import RemovalRules
from bot.engine.scoring import Award


class DescribedGame(Game):
    """A game that is made from a description of its rules, and adds only words of its own."""

    rules: Rules | RemovalRules
    # The variants of one game share this name. A game with no variants goes by its title.
    name: str = ""
    # The guide shows these as well as the text that comes from the rules.
    tips: Sequence[str]
    remarks: Sequence[str] = ()
    sections: Mapping[str, str] = {}

    def _guide(
        self, goal: str, rules: Sequence[str], scores: Sequence[Award], reminder: str
    ) -> Guide:
        lines = [*filter(None, rules), *self.remarks]
        name = self.name or self.title
        return Guide(name, goal, lines, scores, self.tips, self.sections, reminder)
