"""The tips that are true of several games."""

from bot.text import Text

TURN_UP = Text("Prefer moves that turn a card up.")
LONGEST_FIRST = Text("Dig into the longest face-down columns first.")
KING_READY = Text("Empty a column only with a king ready.")
EMPTY_EARLY = Text("Empty a column early, and try to keep one.")
PLAN_A_SPACE = Text("Your first aim is an empty column. Plan all the way to it.")
SORT_IN_A_SPACE = Text("Work to empty a column, and use it to sort the others.")
REMEMBER_WASTE = Text("Remember the low cards in the waste: you will have to dig back to them.")
NEXT_PASS = Text("Each card taken from the waste changes which ones the next pass shows.")
SAVE_A_SPACE = Text("Keep an empty column for a card from the waste that you will soon need.")
SPACE_TAKES_WASTE = Text("Wait to empty a column until the waste shows a card that you want there.")
RESERVE_FIRST = Text("The reserve decides the game: play from it before the waste.")
JOIN_COLUMNS = Text("Joining two columns brings a card out of the reserve.")
SPARE_THE_RESERVE = Text(
    "A card in the reserve blocks nothing, so leave it there until it helps you."
)
BEFORE_A_DEAL = Text("Make every useful move before you deal.")
FIND_LOW_CARDS = Text("Find the aces and twos, and plan how to free them before you move.")
BUILD_EVENLY = Text("Build the foundations evenly, so that low cards still have cards to go on.")
SPARE_THE_CELLS = Text("Fill a cell only when you know how its card will leave.")
OWN_SUIT = Text("Beware of a card that lies on a lower one of its own suit.")
NO_REFILL = Text("Do not empty a column unless you must, because it can never be filled again.")
FACE_DOWN_FIRST = Text("Turn up the face-down cards before anything else.")
NEXT_TARGET = Text("Look at the card that a move leaves last in its column: it is the next target.")
ACES_BLOCK = Text("Nothing goes on an ace, so do not leave one at the end of a column too soon.")
KEEP_THE_STOCK = Text("Keep the three cards of the stock until you are stuck.")
BUILD_IN_SUIT = Text("Build in suit when you can, and otherwise from the high cards down.")
STAY_IN_SUIT = Text("Put a card on another suit only if you can get it off again.")
BEFORE_A_REDEAL = Text(
    "A redeal changes nothing to the left of the first column that does not hold four cards."
)
TRACE_THE_CHAIN = Text("Before you play, trace the longest chain that you can see.")
SHORTEN_EVENLY = Text("Shorten the columns evenly, to keep more cards in play.")
ONE_DIRECTION = Text("Keep going in one direction, so that no rank runs out before its neighbours.")
UNCOVER_MORE = Text("Of two equal cards, take the one that uncovers more.")
COVERED_PARTNER = Text(
    "A card cannot pair with one that it covers, so keep another partner for it."
)
PYRAMID_FIRST = Text(
    "Pair within the pyramid first, and keep the stock for cards with no partner there."
)
CLOSING_UP = Text("Before you take a pair, see which cards will touch once the gaps have closed.")
RESERVE_BEFORE_A_DEAL = Text("Each deal covers the reserve, so play from it first.")
FULL_CELLS = Text("Start where the four cards in the cells can come out.")
