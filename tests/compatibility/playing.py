"""The play that fills a release's database and posts every kind of control.

A new table or control needs a step here, and keep.py says which ones it has not met.
"""

import discord

from bot.boards.periods import DAY, day_of
from bot.games import VARIANTS
from bot.notation.strict import notate
from bot.services.contests.past_puzzles import PAGE_LENGTH
from bot.storage import schema
from bot.storage.proofs import add_proven_deal
from tests.cogs.conftest import first_proof
from tests.cogs.forms import submit
from tests.cogs.player import Player, take_turns
from tests.puzzles import play_out, right_move, stock_bakers_dozen, stock_puzzles
from tests.results import stock_daily


class Club:
    """A server, its players and its clock. Eve will be barred, and erase her data."""

    def __init__(self, env, clock):
        self.env, self.clock, self.services = env, clock, env.bot.services
        self.database, self.guild = self.services.store.database, env.create_guild()
        self.channel = self.guild.create_text_channel("cards")
        manages = discord.Permissions(manage_guild=True, manage_roles=True)
        manager = self.guild.create_role("Manager", permissions=manages)
        self.ada, self.bob, self.eve = map(self.newcomer, ("Ada", "Bob", "Eve"), [manager] * 3)

    def newcomer(self, name, *roles):
        member = self.guild.add_member(self.env.create_user(name), roles=list(roles))
        return Player(self.env, member, self.channel)

    async def stock(self, variant):
        """Put a proved deal in the pool, and return its win."""
        self.services.deal_pool._fair_share._taken.clear()
        await add_proven_deal(self.database, VARIANTS[variant], first_proof(variant))
        return first_proof(variant).line

    async def later(self, *cogs):
        self.clock.advance(seconds=2)
        for cog in cogs:
            while await self.env.bot.get_cog(cog).tick(self.clock()):
                pass


async def pick(player, menu, *picked):
    player.receive(await player.member.select(player.message, list(picked), custom_id=menu))


async def choose_first(player, start):
    """Choose the first option whose id starts like that."""
    menu, value = next(
        (part["custom_id"], option["value"])
        for part in player.components
        for option in part.get("options", [])
        if option["value"].startswith(start)
    )
    await pick(player, menu, value)


async def play_everything(club, house_codes):
    await past_puzzle(club)
    await set_up_the_server(club)
    await play_alone(club)
    await learn(club)
    await every_game(club, house_codes)
    await dailies(club)
    await play_together(club)
    await as_if_upgraded(club.database)
    await challenge(club, club.bob)
    await challenge(club, club.eve)
    await club.ada.press("Rematch")
    await tournament(club)
    await event(club)
    await end_the_season(club)
    await browse(club)
    await club.stock("tripeaks")
    await moderate(club)


async def past_puzzle(club):
    """Play some weeks ago, and come back shortly before the time that tests start at."""
    ada, now = club.ada, club.clock.now
    club.clock.now -= 25 * DAY
    await stock_puzzles(club.services, days=PAGE_LENGTH + 1)
    await ada.slash("puzzle")
    await ada.press("More", "Give up", "Give up")
    club.clock.now = now - 10 * 60_000


async def set_up_the_server(club):
    ada = club.ada
    await ada.slash("server", timezone="Europe/Berlin")
    await pick(ada, "server:post-in:", club.channel)
    await choose_first(ada, "server:post-at:0")
    await ada.press("Back", "Channels")
    await pick(ada, "server:public:", club.channel)
    await ada.press("Back", "General")
    await ada.click("server:competes:on")
    await ada.press("Back", "Roles")
    role = club.guild.create_role("Champion", permissions=discord.Permissions.none())
    await pick(ada, "roles:season", role)
    form = await ada.press("Back", "Season", "Start a season")
    ada.receive(await ada.member.submit_modal(form, {"name": "Winter", "last-day": "2027-02-01"}))
    await ada.press("Cancel the season", "Keep it running")


async def play_alone(club):
    ada = club.ada
    line = await club.stock("pyramid")
    await ada.slash("solitaire", game="pyramid", private=True)
    await ada.win(line)
    await ada.press("Share")
    await ada.slash("solitaire", game="vegas-1pass", deal="5")
    await ada.press(*["Draw"] * 8, "More", "Can I still win?", "More", "Restart", "Restart")
    await ada.press("More", "New deal", "Draw", "More", "Cash out", "Cash out")
    # The first column's card has another place to go instead.
    await ada.slash("solitaire", game="bakers-dozen-c4", deal="1")
    await ada.press("1", "Undo", "More")
    # This deal has more moves than a menu holds.
    await ada.slash("solitaire", game="fan-c4b3", deal="25")
    await ada.prefer(list_moves="on")
    await ada.slash("solitaire", game="klondike-draw3", deal="1")
    await ada.prefer(list_moves="off")
    await club.stock("golf")
    await ada.slash("solitaire", game="golf", private=True)
    await ada.press("Draw", "Undo", "Keep playing", "Hint", "Keep playing")
    for label in ("Can I still win?", "New deal"):
        await ada.press("More", label, "Keep playing")
    await ada.type_moves("d")
    await ada.press("More", "Give up", "Give up", "Review")
    await ada.press(list(ada.buttons)[-1])
    await ada.press("Play on from here")
    # The first deal is put back unplayed, which uses the free swap.
    await club.stock("black-hole")
    await ada.slash("solitaire", game="black-hole")
    line = await club.stock("black-hole")
    await ada.slash("solitaire", game="black-hole", deal="winnable")
    await ada.slash("move", moves=",".join(line.split(",")[:8]))


async def learn(club):
    bob = club.bob
    await club.stock("golf")
    await bob.slash("rules", game="golf")
    await bob.press("Teach me", "Draw", "Draw", "Draw")
    await bob.slash("rules", game="golf")
    await bob.press("Teach me")
    while "Skip ahead" not in bob.buttons:
        await bob.click(
            next(part["custom_id"] for part in bob.components if part.get("style") == 3)
        )
    await bob.slash("rules", game="freecell")
    await bob.click("favourite:on::freecell")
    await submit(bob, await bob.press("House rules"), "8 cells")
    await bob.press("Play", "Hint", "More", "Rules")
    # Proving that no deal of a sample can be won would take seconds.
    club.services.house_deals._samples["golf-k1", True] = []
    await bob.slash("solitaire", game="golf-k1")
    weekly_game = await club.services.servers.game_of_the_week(club.guild.id)
    line = await club.stock(weekly_game.key)
    await bob.slash("solitaire", game=weekly_game.key)
    await bob.win(line)


async def every_game(club, house_codes):
    """Leave a game of each variant open, with a move undone."""
    services, cy = club.services, club.newcomer("Cy")
    for key in (*VARIANTS, *house_codes):
        table = (await services.dealer.open_game(cy.actor, key, "1", None)).table
        for _ in range(3):
            if legal := table.game.legal_moves(table.history.position):
                table = await services.moves.move(table, notate(table.game, legal[-1]))
        await services.moves.undo(table)
    await cy.slash("help")


async def dailies(club):
    ada, bob, services = club.ada, club.bob, club.services
    proof = first_proof("klondike-draw1")
    await stock_daily(services, proof=proof)
    await stock_bakers_dozen(services, deal=23, par=5)
    await stock_puzzles(services, 2**40, 2**41, days=0)
    await ada.slash("daily")
    await ada.win(proof.line)
    await ada.press("Post my result")
    for player in (bob, club.eve):
        await player.slash("daily")
        await player.press("Draw")
    await ada.slash("puzzle")
    await ada.press("All home")
    await play_out(services, await ada.table(), misses=1)
    await ada.press("More", "Remind me")
    await ada.slash("puzzle")
    await ada.press("More puzzles", "More", "Give up", "Give up", "Next puzzle")
    await ada.make(right_move(await ada.table()))
    await ada.slash("help")
    await ada.choose("Past puzzles")
    await choose_first(ada, "puzzle:practise:")
    await club.later("MorningPosts")


async def play_together(club):
    ada, bob = club.ada, club.bob
    # The first race is played to its end, and the second is left running.
    for bobs_clicks in (["More", "Give up", "Give up"], ["Draw"]):
        await club.stock("golf")
        await ada.slash("race", game="golf")
        bob.message = ada.message
        await bob.press("Join")
        await ada.press("Start")
        bob.message = ada.message
        await ada.press("Open my table", "More", "Give up", "Give up")
        await bob.press("Open my table", *bobs_clicks)
        await club.later("MatchUpdates")
    await ada.slash("race")
    await ada.slash("solitaire", game="fan", deal="1")
    await ada.press("More", "Ask for help", "Ask for help", "More")
    line = await club.stock("golf")
    await ada.slash("coop", game="golf")
    await take_turns([ada, bob], line, club.clock)
    await club.stock("golf")
    await ada.press("Play again")
    bob.message = ada.message
    await bob.press("Draw")
    await challenge(club, bob)


async def challenge(club, loser):
    ada, line = club.ada, await club.stock("golf")
    await ada.slash("challenge", player=loser.member, game="golf")
    loser.message = ada.message
    await loser.press("Play")
    await loser.follow(line, 12)
    club.clock.advance(seconds=2)
    # The first click is out of date, and only shows the table as it now is.
    await loser.press("More", "More", "Give up", "Give up")
    await ada.press("Play")
    await ada.win(line)


async def as_if_upgraded(database):
    """Make the matches so far look older than 0.3.0. Only its migration stores a ladder's start."""
    [script] = (one for one in schema.migrations() if "CREATE TABLE starting_ratings" in one)
    for statement in schema.statements(script):
        if statement.lstrip().startswith("INSERT"):
            await database.write(statement)
    await database.write("DELETE FROM pairings")


async def tournament(club):
    ada = club.ada
    await ada.slash("tournament")
    await club.stock((await club.services.tournaments.rounds(club.guild.id))[0].variant)
    await ada.press("Next deal", "More", "Give up", "Give up")
    await ada.slash("tournament")
    await ada.press("Choose the games")
    await choose_first(ada, "tournament-games:2:")
    await choose_first(ada, "tournament-games:2:family-cells")
    await choose_first(ada, "tournament-games:2:penguin")


async def event(club):
    """Play one event to its end, and leave another waiting."""
    ada, bob, line = club.ada, club.bob, await club.stock("golf")
    await ada.slash("event", games="golf", name="Cup")
    bob.message = ada.message
    await bob.press("Join")
    await ada.press("Start")
    await bob.slash("event")
    await bob.press("Play")
    await bob.win(line)
    await ada.slash("event")
    await ada.press("End the round")
    await club.later("EventCommands", "MatchUpdates")
    await club.services.matches.conclude_due()
    await ada.slash("event", games="golf,pyramid")
    await ada.press("Cancel", "Keep it")


async def end_the_season(club):
    ada = club.ada
    await ada.slash("server")
    await ada.press("Season", "End it now", "End it now")
    await club.later("SeasonEnds", "PodiumPosts", "RoleAwards")
    await ada.slash("leaderboard", period="season")
    await ada.press("Hall of fame")
    await club.services.seasons.start(ada.actor, "Spring", day_of(club.clock()) + 60)


async def browse(club):
    ada = club.ada
    for command in ("profile", "leaderboard", "stats", "history", "rules"):
        await ada.slash(command)
    await choose_first(ada, "page:family-cells")
    await ada.slash("help")
    await ada.press("How to play", "The table")
    await ada.slash("settings")
    await ada.press("Default game", "Back", "Choose a look", "Back")
    await ada.click("set:form:display")
    await club.bob.prefer(language="de")


async def moderate(club):
    """It comes last, so that the work which it leaves for the background is still waiting."""
    ada, bob, eve = club.ada, club.bob, club.eve
    await ada.slash("server")
    await ada.press("Moderation")
    await pick(ada, "server:results-of:", bob.member)
    await choose_first(ada, "server:result:")
    await ada.press("Void")
    await choose_first(ada, "server:result:")
    await ada.press("Back", "Back")
    await pick(ada, "server:take-off:", eve.member)
    await eve.slash("privacy")
    await eve.press("Erase my data", "Erase everything")
    # The bot has stopped just as this player's erasure began.
    dan = club.newcomer("Dan")
    await dan.prefer(private="on")
    await club.database.write("INSERT INTO erasures VALUES ($1)", dan.member.id)
