"""Names in fewer letters."""

from collections.abc import Sequence

from engine.journal.state import family_of


def numbered_together(names: Sequence[str]) -> str:
    """`Guard 1, 2, 3`."""
    shown = []
    last_family = ""
    for name in names:
        family, number = family_of(name) or ("", 0)
        if family and family == last_family:
            shown.append(str(number))
        else:
            shown.append(name)
        last_family = family
    return ", ".join(shown)


def short_names(name: str, others: Sequence[str]) -> tuple[str, ...]:
    """The name, then with an initial, then its first word, while none could be another's."""
    first, _, rest = name.partition(" ")
    if not rest or rest[-1].isdigit() or first.endswith(","):
        return (name,)
    with_initial = f"{first} {rest[0]}"
    rivals = [other for other in others if other != name]
    if any(other.startswith(with_initial) for other in rivals):
        return (name,)
    if any(other.partition(" ")[0] == first for other in rivals):
        return name, f"{with_initial}."
    return name, f"{with_initial}.", first
