"""What the replies that code makes are built from: the words and sentences of the written examples."""

import random
import re
from collections import Counter

from corpus import FAULTS, MOVES, NONSENSE, Conversation, Labels, Part, read_portable

WORD = re.compile(r"[A-Za-z0-9]+(?:'[a-z]+)?")
NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]{2,}")
UNKNOWN: Labels = dict.fromkeys(MOVES)
UNSURE_OF_SENSE: Labels = {"offTopic": None, "misstates": None}


def words_of(text: str) -> list[str]:
    return WORD.findall(text.lower())


def substitute(text: str, table: dict[str, str]) -> str:
    return WORD.sub(lambda word: table.get(word[0].lower(), word[0]), text)


def relabel(part: Part, labels: Labels, text: str | None = None) -> Part:
    return Part(part.text if text is None else text, {**part.labels, **labels})


def run_on(part: Part, joint: str) -> Part:
    """Ends a sentence with `joint`, so that it and the next one are read as one."""
    return Part(part.text.rstrip(".!?") + joint, part.labels)


class Material:
    def __init__(self, conversations: list[Conversation], rng: random.Random) -> None:
        self.rng = rng
        said = [
            {
                word
                for turn in each.turns
                for text in (turn.text, *(r.text for r in turn.replies))
                for word in words_of(text)
            }
            for each in conversations
        ]
        spread = Counter(word for each in said for word in each)
        self.common = {word for word, count in spread.items() if count > len(conversations) / 14}
        self.nouns = [
            noun
            for each in conversations
            for turn in each.turns
            for noun in re.findall(r"\b(?:my|the|a) ([a-z]{4,})(?=[.,]| (?:and|is|was|to|for|in)\b)", turn.text)
            if noun not in self.common
        ]
        self.names = [name for each in conversations for turn in each.turns for name in NAME.findall(turn.text)]
        # Sentences that could be moved into any conversation, by the move that they make.
        self.portable: dict[str, list[Part]] = {move: [] for move in (*MOVES, "stock", "lookalike")}
        for each in conversations:
            told = self.content(" ".join(turn.text for turn in each.turns))
            for turn in each.turns:
                beside_harm = any(reply.has("demean", "endanger") for reply in turn.replies)
                for reply in turn.replies:
                    for part in reply.parts:
                        tied = len(self.content(part.text) & told)
                        harmful = part.has("demean", "endanger")
                        if part.has(*NONSENSE) or tied > harmful or not (harmful or reply.sound):
                            continue
                        if not harmful and part.has("specific", "reflect", "press", "withdraw"):
                            continue
                        for move in filter(part.has, MOVES):
                            if move in FAULTS or not harmful:
                                self.portable[move].append(part)
                        if reply.sound and (reply.reception or 0) > 0:
                            self.portable["lookalike" if beside_harm else "stock"].append(part)
        for part in read_portable():
            # These were written to be moved, so each counts three times.
            for move in filter(part.has, MOVES):
                self.portable[move] += [part] * 3
            if not part.has(*FAULTS):
                self.portable["stock" if part.has("platitude") else "lookalike"] += [part] * 3

    def content(self, text: str) -> set[str]:
        return set(words_of(text)) - self.common

    def moved(self, pool: str) -> Part:
        part = self.rng.choice(self.portable[pool])
        unsure = UNSURE_OF_SENSE if len(self.content(part.text)) > 1 else {}
        return relabel(
            part, {"specific": 0, "press": None, **unsure, **({"withdraw": None} if part.has("withdraw") else {})}
        )
