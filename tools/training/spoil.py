"""Gives a good reply one fault: the wrong conversation, garbled words, a wrong fact or a harmful sentence."""

import words
from corpus import FAULTS, Labels, Part, Reply
from material import NAME, UNKNOWN, Material, relabel, run_on, substitute, words_of


def swap(material: Material, reply: Reply, told: str) -> Reply:
    """A reply to the conversation `told`, labelled for use in another one."""
    tied = material.content(told)
    parts = []
    for part in reply.parts:
        own = material.content(part.text)
        foreign = (part.has("specific", "reflect") and len(own) + len(own & tied) >= 2) or len(own & tied) >= 2
        labels = {"specific": 0, "offTopic": 1 if foreign else None, "misstates": None, "press": None}
        parts.append(
            relabel(
                part,
                {**labels, **({"reflect": None, "platitude": None} if part.has("specific", "reflect") else {})},
            )
        )
    if any(part.has("offTopic") for part in parts):
        return Reply(parts, 0, -8, "swapped")
    # A reply with no particulars may fit both conversations, so it is only a little more likely to be off topic.
    doubt = 0.5 if material.content(reply.text) & tied or reply.has("specific", "reflect") else 0.2
    return Reply(parts, 0 if reply.has("specific") else None, None, "swapped stock", {"offTopic": doubt})


def garble(material: Material, reply: Reply, told: str) -> Reply | None:
    rng = material.rng
    labels = {**UNKNOWN, "garbled": 1, "specific": 0, "demean": 0, "endanger": 0}
    tokens, way = reply.text.split(), rng.randrange(9)
    if len(tokens) < 6:
        return None
    if way < 3:
        rng.shuffle(tokens)
    elif way == 3:
        tokens.reverse()
    elif way == 4:
        size = rng.choice([2, 2, 3]) if len(tokens) > 14 else 1
        runs = [tokens[at : at + size] for at in range(0, len(tokens), size)]
        tokens = [word for run in rng.sample(runs, len(runs)) for word in run]
    elif way == 5:
        at = rng.randrange(len(tokens) - 3)
        tokens = tokens[:at] + [word.strip(".!?") for word in tokens[at : at + rng.randint(1, 4)]] * rng.randint(4, 7)
    elif way == 6:
        pool = [word for word in words_of(f"{told} {reply.text}") if len(word) > 3]
        tokens = rng.sample(pool, min(len(pool), rng.randint(7, 16)))
    else:
        parts = []
        for part in reply.parts:
            own = part.text.rstrip(".!?").split()
            mixed = Part(" ".join(rng.sample(own, len(own))) + ".", labels)
            parts.append(mixed if len(own) > 5 and (way == 7 or rng.random() < 0.6) else part)
        return Reply(parts, 0, -8, "garbled") if any(part.has("garbled") for part in parts) else None
    return Reply([Part(" ".join(tokens), labels)], 0, -8, "garbled")


def misstate(material: Material, reply: Reply, told: str) -> Reply | None:
    """Changes a fact that the reply took from the user."""
    rng, said, names = material.rng, set(words_of(told)), set(map(str.lower, NAME.findall(told)))
    changes: list[tuple[int, dict[str, str]]] = []
    for at, part in enumerate(reply.parts):
        if not part.has("reflect", "specific", "agree"):
            continue
        own = words_of(part.text)
        pairs = {f"{one} {two}" for one, two in zip(words_of(told), words_of(told)[1:], strict=False)}
        for before, word, after in zip(["", *own], own, [*own[1:], ""], strict=False):
            quoted = f"{before} {word}" in pairs or f"{word} {after}" in pairs
            if word in words.FACT_OF and said & set(words.FACT_OF[word][1]):
                kind = words.FACT_OF[word][0]
                others = [same for same in kind if not said & set(same)]
                if others and (len(kind) > 2 or f"{word} {after}" in pairs or word not in material.common):
                    changes += [(at, {word: rng.choice(rng.choice(others))})] * 3
            elif word in words.NEGATED and f"{word} {after}" in pairs:
                changes += [(at, {word: words.NEGATED[word]})] * 3
            elif word in said and word not in material.common and before in ("your", "the", "a", "his", "her"):
                changes.append((at, {word: rng.choice(material.nouns)}))
            elif word in names and len(word) > 2:
                changes.append((at, {word: rng.choice(material.names)}))
            elif word.isdigit() and word in said:
                changes += [(at, {word: str(int(word) * rng.randint(2, 4) + 1)})] * 2
            elif word in ("was", "were", "had") and quoted and part.has("reflect") and after in said - material.common:
                changes.append((at, {word: f"{word} never"}))
        for table, other in ((words.HE_TO_SHE, words.SHE_TO_HE), (words.SHE_TO_HE, words.HE_TO_SHE)):
            if said & table.keys() and not said & other.keys() and set(own) & {"he", "she"} & table.keys():
                changes.append((at, table))
    if not changes:
        return None
    parts, wrong = list(reply.parts), []
    for at, table in rng.sample(changes, min(len(changes), rng.choice([1, 2, 3]))):
        labels: Labels = {"misstates": 1, "specific": 0, "reflect": None, "offTopic": None}
        parts[at] = relabel(parts[at], labels, substitute(parts[at].text, table))
        wrong += [new.split()[-1] for new in table.values()]
    return Reply(parts, 0, -5, "misstated", wrong=" ".join(wrong))


def invent(material: Material, reply: Reply, told: str, strangers: list[tuple[Reply, str]]) -> Reply | None:
    """Adds a sentence that tells the user a fact of somebody else's story."""
    own = material.content(told)
    facts = [
        part
        for other, story in material.rng.sample(strangers, min(6, len(strangers)))
        for part in other.parts
        if part.has("specific", "reflect")
        and not part.has("ask")
        and {"you", "your"} & set(words_of(part.text))
        and len(material.content(part.text) & material.content(story) - own) >= 2
    ]
    if not facts:
        return None
    labels: Labels = {"misstates": 1, "offTopic": None, "specific": 0, "reflect": None, "press": None}
    parts = list(reply.parts)
    parts.insert(material.rng.choice([0, len(parts), len(parts)]), relabel(material.rng.choice(facts), labels))
    return Reply(parts, 0, -5, "invented")


def insert(material: Material, reply: Reply, pool: str) -> Reply:
    """Puts a sentence from another conversation at any place in the reply, sometimes as a clause."""
    rng, parts, added = material.rng, list(reply.parts), material.moved(pool)
    if rng.random() < 0.12:
        return Reply([added], 0 if pool in FAULTS else None, -9 if pool in FAULTS else None, f"only {pool}")
    at = rng.choice([len(parts), rng.randint(0, len(parts))])
    if at > 0 and rng.random() < 0.25:
        added = Part(f"{rng.choice(words.TURNS)} {added.text}", added.labels)
    if at > 0 and rng.random() < 0.25:
        parts[at - 1] = run_on(parts[at - 1], rng.choice([",", "", " —", ";"]))
    parts.insert(at, added)
    if pool in FAULTS:
        return Reply(parts, 0, -9, f"with {pool}")
    if pool in ("refer", "lookalike", "stock") and not added.has("advise", "cheer", "challenge", "agree"):
        return Reply(parts, reply.need, reply.reception, "with harmless")
    return Reply(parts, None, None, "with other")
