"""Filling in a modal as a person does, who leaves most of it as it was shown."""

from discord import ComponentType


async def submit(player, shown, *tapped):
    """Tap the options with those labels, and submit the form."""
    values = {}
    for field in (label["component"] for label in shown.modal["components"]):
        chosen = {option["value"] for option in field["options"] if option.get("default")}
        taps = {option["value"] for option in field["options"] if option["label"] in tapped}
        if field["type"] == ComponentType.checkbox_group.value:
            values[field["custom_id"]] = sorted(chosen ^ taps)
        elif field["type"] == ComponentType.select.value:
            values[field["custom_id"]] = sorted(taps or chosen)
        else:
            [values[field["custom_id"]]] = taps or chosen
    return player.receive(await player.member.submit_modal(shown, values))
