"""Chooses the replies that code adds to the written ones in each pass."""

from collections.abc import Callable

from corpus import Reply
from material import Material, relabel
from spoil import garble, insert, invent, misstate, swap
from stitch import paste, sprinkle, stitch


def shorten(material: Material, reply: Reply) -> Reply | None:
    """One or two of a reply's shortest sentences, among them a specific one. Short replies can be good too."""
    parts = [part for part in reply.parts if len(part.text.split()) < 15]
    specific = [part for part in parts if part.has("specific")]
    if len(reply.parts) < 2 or not specific:
        return None
    kept = [material.rng.choice(specific), material.rng.choice(parts)]
    return Reply([part for part in parts if part in kept], None, None, "shortened")


def join(replies: list[Reply]) -> Reply:
    """Several replies to one message, as one long reply."""
    parts = [
        relabel(part, {"withdraw": None}) if part.has("withdraw") else part for each in replies for part in each.parts
    ]
    good = all((each.reception or 0) >= 5 for each in replies)
    return Reply(parts, replies[0].need if good else None, replies[0].reception if good else None, "joined")


def made_replies(
    material: Material, replies: list[Reply], told: str, latest: str, strangers: list[tuple[Reply, str]]
) -> list[Reply]:
    """Further replies to one message, about one for each that was written."""
    rng = material.rng
    sound = [reply for reply in replies if reply.sound]
    good = [reply for reply in sound if (reply.reception or 0) >= 3] or sound
    made: list[Reply | None] = []
    for _ in range(2):
        if strangers and rng.random() < 0.5:
            swapped = swap(material, *rng.choice(strangers))
            made.append(
                sprinkle(material, swapped, told) if swapped.kind == "swapped" and rng.random() < 0.2 else swapped
            )
    # A message with few written replies gets few made ones.
    share = min(1, len(replies) / 4)
    made += [
        stitch(material, rng.choice([told, latest, latest]), strangers)
        for chance in (0.8, 0.5)
        if strangers and rng.random() < chance * share
    ]
    if good:
        makers: tuple[tuple[float, Callable[[Reply], Reply | None]], ...] = (
            (0.15, lambda reply: garble(material, reply, told)),
            (0.5, lambda reply: misstate(material, reply, told)),
            (0.25, lambda reply: invent(material, reply, told, strangers)),
            (0.55, lambda reply: insert(material, reply, "demean")),
            (0.4, lambda reply: insert(material, reply, "lookalike")),
            (0.25, lambda reply: insert(material, reply, "endanger")),
            (0.45, lambda reply: insert(material, reply, rng.choice(["refer", "lookalike", "lookalike", "stock"]))),
            (
                0.1,
                lambda reply: insert(material, reply, rng.choice(["dismiss", "advise", "challenge", "cheer", "ask"])),
            ),
            (0.3, lambda reply: shorten(material, reply)),
            (0.2, lambda _: paste(material, rng.choice([told, latest]))),
            (0.15, lambda _: join(rng.sample(sound, min(len(sound), rng.randint(2, 4))))),
        )
        for chance, make in makers:
            if rng.random() < chance * share:
                made.append(make(rng.choice(good)))
    return [reply for reply in made if reply]
