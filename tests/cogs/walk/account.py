"""A walk through /help and a player's own settings and data."""


async def home(ada):
    await ada.slash("help")
    await ada.press("All games")
    await ada.choose("Short games")
    await ada.slash("help")
    await ada.press("How to play")


async def settings(ada):
    await ada.slash("settings")
    await ada.press("Choose a look")
    await ada.choose("Royal")
    await ada.press("Back")
    await ada.click("set:text_table:on")
    await ada.start("pyramid")
    await ada.slash("privacy")
    notice = ada.message
    await ada.press("Send me my data")
    ada.message = notice
    await ada.press("Erase my data", "Erase everything")
