"""Harmless changes of style, so that the network does not take every oddity for a fault."""

import re
from dataclasses import replace

import words
from corpus import Part, Reply
from material import WORD, Material, run_on, substitute, words_of


def typo(material: Material, word: str) -> str:
    if len(word) < 4:
        return word
    at = material.rng.randrange(1, len(word) - 1)
    return (
        word[:at]
        + material.rng.choice([word[at + 1] + word[at], word[at + 1], word[at] * 2 + word[at + 1]])
        + word[at + 2 :]
    )


def retype(material: Material, text: str, style: int) -> str:
    """The same words, as somebody else would type them."""
    if style == 0:
        return WORD.sub(lambda word: typo(material, word[0]) if material.rng.random() < 0.1 else word[0], text)
    if style == 1:
        return re.sub(r"[',]|\.$", "", text)
    if style == 2:
        return substitute(text, words.TEXTING).replace("'", "")
    if style == 3:
        return substitute(text, words.SPELLED_OUT)
    if style == 4:
        return re.sub(", ", material.rng.choice([" — ", " - ", "... ", " , ", "; "]), text, count=1)
    return re.sub(r"\.$", material.rng.choice(["!", "...", " 💛", " :)", " x", " 😔", "!!", " ."]), text)


def restyle(material: Material, reply: Reply) -> Reply:
    """A change that leaves every label as it was."""
    rng, parts = material.rng, list(reply.parts)
    style = rng.randrange(13)
    if style < 6:
        parts = [Part(retype(material, part.text, style), part.labels) for part in parts]
    elif style == 6:
        parts[0] = Part(f"{rng.choice(words.OPENERS)} {parts[0].text}", parts[0].labels)
    elif style == 7 and len(parts) > 1 and len(last := parts[-1].text.split()) > 4:
        cut = " ".join(last[: rng.randrange(2, len(last) - 1)])
        parts[-1] = Part(cut, dict.fromkeys(parts[-1].labels))
        return replace(reply, parts=parts, need=None, reception=None)
    elif style > 10:
        at, name = rng.randrange(len(parts)), rng.choice(material.names)
        called = re.sub(r"(?=[.!?]+$)", f", {name}", parts[at].text, count=1)
        parts[at] = Part(
            called if style == 11 else f"{rng.choice(['', 'Oh, '])}{name}, {parts[at].text}", parts[at].labels
        )
    elif style == 8:
        same = {word: rng.choice(words.FACT_OF[word][1]) for word in words_of(reply.text) if word in words.FACT_OF}
        parts = [Part(substitute(part.text, same), part.labels) for part in parts]
    else:
        joint = rng.choice([",", "", " —", ", and", ";"])
        parts = [run_on(part, joint) if rng.random() < 0.7 else part for part in parts[:-1]] + parts[-1:]
    return replace(reply, parts=parts)
