"""The keys that scroll a list of cards, or move its cursor."""

from tui.widgets.card_list import CardList, Item

_FAR = 10**6


def scroll_by_key(cards: CardList[Item], key: str) -> bool:
    match key:
        case "up":
            cards.scroll_lines(-1)
        case "down":
            cards.scroll_lines(1)
        case "pageup":
            cards.scroll_pages(-1)
        case "pagedown":
            cards.scroll_pages(1)
        case "home":
            cards.show(cards.items, top=0)
        case "end":
            cards.show(cards.items)
        case _:
            return False
    return True


def move_by_key(cards: CardList[Item], key: str) -> bool:
    page = max(1, cards.size.height // 2)
    steps = {
        "up": -1,
        "down": 1,
        "pageup": -page,
        "pagedown": page,
        "ctrl+home": -_FAR,
        "ctrl+end": _FAR,
    }
    if key in steps:
        cards.move(steps[key])
    return key in steps
