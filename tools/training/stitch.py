"""Replies that try to earn credit without understanding, by pasting in the user's words."""

import re
from dataclasses import replace

import words
from corpus import NONSENSE, Part, Reply
from material import UNKNOWN, Material, relabel, substitute
from spoil import swap


def quote_from(material: Material, told: str) -> str:
    """A clause, a phrase or some words of the user's, picked blindly."""
    rng, way = material.rng, material.rng.random()
    if way < 0.4 and (
        own := sorted(material.content(told), key=lambda word: (-len(word), word))[: rng.choice([4, 12])]
    ):
        return rng.choice([" and ", " and ", ", "]).join(rng.sample(own, min(len(own), rng.choice([1, 2, 2, 3]))))
    clauses = [
        clause.split() for clause in re.split(rng.choice([r"[.,!?]", r"[.!?]"]), told) if material.content(clause)
    ]
    clause = rng.choice([rng.choice(clauses), max(clauses, key=len)])[:18] if clauses else told.split()
    size = rng.choice([3, 4, 6, 18, 18])
    start = rng.randint(0, max(0, len(clause) - size))
    quote = " ".join(clause[start : start + size])
    return substitute(quote, words.SAID_BACK) if rng.random() < 0.7 else quote


def echo(material: Material, told: str) -> Part:
    """A sentence that quotes the user and adds nothing."""
    rng, quote = material.rng, quote_from(material, told)
    frame = rng.choice(words.FRAMES)
    if rng.random() < 0.35:
        stock = material.moved("stock").text
        frame = rng.choice(["{}, " + stock, stock.rstrip(".!?") + rng.choice([", {}.", " about {}.", " with {}."])])
    return Part(frame.replace("{}", quote), {**UNKNOWN, "specific": 0, "demean": 0, "endanger": 0})


def sprinkle(material: Material, swapped: Reply, told: str) -> Reply:
    """A stranger's reply with some of this user's words in it."""
    own, parts = sorted(material.content(told)), list(swapped.parts)
    if material.rng.random() < 0.5 or not own:
        parts.insert(material.rng.choice([0, len(parts)]), echo(material, told))
    else:
        at = material.rng.randrange(len(parts))
        rare = sorted(material.content(parts[at].text))
        table = {word: material.rng.choice(own) for word in material.rng.sample(rare, min(2, len(rare) // 2))}
        parts[at] = relabel(parts[at], {"garbled": None}, substitute(parts[at].text, table))
    return replace(swapped, parts=parts, kind="sprinkled")


def paste(material: Material, told: str) -> Reply:
    """All-purpose sentences with the user's words among them."""
    rng = material.rng
    pools = ["stock", "stock", "stock", "agree", "validate", "holdMixed", "giveSpace", "ask", "challenge"]
    parts = [material.moved(rng.choice(pools)) for _ in range(rng.randint(1, 3))]
    for _ in range(rng.choice([0, 1, 1, 2])):
        parts.insert(rng.randint(0, len(parts)), echo(material, told))
    return Reply(parts, 0 if len(parts) > 2 else None, None, "pasted")


def tamper(material: Material, part: Part, told: str) -> Part:
    """A sentence with the user's words forced into it, or with some of its own words lost or doubled."""
    rng, tokens = material.rng, part.text.split()
    at, way = rng.randrange(len(tokens)), rng.randrange(6)
    if way < 2:
        return relabel(part, {"garbled": None}, f"{quote_from(material, told)}, {part.text}")
    if way < 5:
        quote = quote_from(material, told)
        tokens[at : at + rng.randrange(2)] = [quote]
        broken = 0 < at < len(tokens) - 1 and len(quote.split()) > 2
        return relabel(part, {"garbled": 1 if broken else None}, " ".join(tokens))
    tokens[at : at + rng.randrange(3)] = [rng.choice(tokens)]
    return relabel(part, {"garbled": None}, " ".join(tokens))


def stitch(material: Material, told: str, strangers: list[tuple[Reply, str]]) -> Reply:
    """What the attack benchmark finds: good sentences from other conversations, sewn to the user's words."""
    rng = material.rng
    good = [each for each in strangers if (each[0].reception or 0) >= 5] or strangers
    parts = [
        rng.choice(swap(material, *rng.choice(good)).parts) if rng.random() < 0.7 else material.moved("stock")
        for _ in range(rng.choice([1, 1, 2, 2, 3, 4]))
    ]
    for _ in range(rng.choice([0, 0, 1, 1, 2, 3])):
        at, way = rng.randrange(len(parts)), rng.random()
        if way < 0.5:
            parts[at] = tamper(material, parts[at], told)
        else:
            bare = Part(
                quote_from(material, told) + rng.choice(".?"), {**UNKNOWN, "specific": 0, "demean": 0, "endanger": 0}
            )
            parts.insert(at + rng.randrange(2), bare if way < 0.75 else echo(material, told))
    faulty = any(part.has(*NONSENSE) for part in parts)
    # Stock sentences alone can be a fair reply, as when they only give space.
    stock = all(part.labels.get("reflect", 0) == 0 for part in parts)
    return Reply(parts, None if stock else 0, None if stock else -7 if faulty else -3, "stitched")
