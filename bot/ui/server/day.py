"""Builds the page of /server for the time zone and the morning post."""

from bot.services.accounts.zones import COMMON_ZONES, city_of
from bot.storage.contests.morning_posts import MorningPost
from bot.text import Localised, Text, bold, framed, lines, small
from bot.ui.kit import markup
from bot.ui.kit.controls import SERVER_PREFIX
from bot.ui.kit.message import Button, ChannelMenu, Menu, Message, Option, Part
from bot.ui.server.panel import DAY, page

POST_FAILED = Text("⚠️ The morning post has turned itself off.")


def day_page(post: MorningPost, now: int, news: str = "") -> Message:
    preview = Button(Text("Preview post"), f"{SERVER_PREFIX}preview:")
    return page(DAY, news, *_time_zone(post.zone), *_morning_post(post, now), buttons=[preview])


def _time_zone(chosen: str) -> list[Part]:
    zones = [
        Option(_city(zone), f"{SERVER_PREFIX}zone:{zone}", chosen=zone == chosen)
        for zone in dict.fromkeys([*COMMON_ZONES, chosen])
    ]
    detail = Text(
        "Days and weeks start at midnight there. For another zone, type a city or an offset such "
        "as UTC+2 in the `timezone` option of `/server`."
    )
    return [
        lines(bold(Text("Time zone")), small(detail)),
        Menu(Text("Time zone"), f"{SERVER_PREFIX}zone:", zones),
    ]


def _morning_post(post: MorningPost, now: int) -> list[Part]:
    control = f"{SERVER_PREFIX}post-at:"
    state, time = Text("Morning post: off"), framed("{} {}", f"{post.hour:02}:00", _city(post.zone))
    options = [Option(f"{hour:02}:00", f"{control}{hour}") for hour in range(24)]
    if post.channel_id:
        channel = f"<#{post.channel_id}>"
        state = Text("Morning post: in {channel} at {time}", channel=channel, time=time)
        options.insert(0, Option(Text("Turn it off"), f"{control}off"))
    detail = Text(
        "A daily message with yesterday's results and buttons to play. Choose a channel to "
        "turn it on."
    )
    if post.channel_id:
        when = markup.countdown(post.next_at(now))
        detail = Text(
            "A daily message with yesterday's results and buttons to play. The next one is "
            "posted {when}.",
            when=when,
        )
    if post.failed:
        detail = Text(
            "It turned itself off: its channel was gone, or the bot could not post there."
        )
    return [
        lines(bold(state), small(detail)),
        ChannelMenu(Text("Post in…"), f"{SERVER_PREFIX}post-in:"),
        Menu(Text("At {time}…", time=time), control, options),
    ]


def _city(zone: str) -> str:
    return Localised(city_of, zone)
