"""Turns conversations into batches: a few conversations, each with its written and its made replies."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from augment import made_replies
from corpus import MOVES, Conversation, Labels, Reply
from material import Material
from restyle import restyle, retype
from text import split_passages, split_sentences

MOST_REPLIES = 12


@dataclass
class Row:
    turn: int
    reply: Reply
    sentences: list[str]
    sentence_labels: list[list[float]]
    labels: list[float]


@dataclass
class Group:
    conversation: Conversation
    passages: list[tuple[str, int]]
    rows: list[Row]


def union(labels: list[Labels]) -> list[float]:
    """A move is present if any part has it, and otherwise unknown (NaN) if any part is unknown."""
    result = dict.fromkeys(MOVES, 0.0)
    for each in labels:
        for move, value in each.items():
            if result[move] != 1 and value != 0:
                result[move] = math.nan if value is None else value
    return list(result.values())


def make_row(turn: int, reply: Reply) -> Row:
    spans = split_sentences(reply.text)
    found: list[list[Labels]] = [[] for _ in spans]
    start = 0
    for part in reply.parts:
        end = start + len(part.text)
        inside = [at for at, (_, first, last) in enumerate(spans) if first < end and last > start]
        for at in inside:
            # A part of several sentences does not say which of them makes the move.
            unsure = len(inside) > 1 and not (part.has("garbled") and len(spans[at][0].split()) > 4)
            found[at].append(
                {move: None for move, value in part.labels.items() if value != 0} if unsure else part.labels
            )
        start = end + 1
    labels = union([part.labels for part in reply.parts])
    for move, value in reply.whole.items():
        labels[MOVES.index(move)] = math.nan if value is None else value
    return Row(turn, reply, [text for text, _, _ in spans], [union(each) for each in found], labels)


def told(conversation: Conversation, turn: int) -> str:
    return " ".join(each.text for each in conversation.turns[: turn + 1])


def portions(conversation: Conversation) -> list[Conversation]:
    """Shares out a long conversation's replies among copies of it, so that batches are of like size."""
    count = math.ceil(sum(len(turn.replies) for turn in conversation.turns) / MOST_REPLIES)
    size = math.ceil(len(conversation.turns) / count)
    result = []
    for start in range(0, len(conversation.turns), size):
        earlier = [replace(turn, replies=[]) for turn in conversation.turns[:start]]
        result.append(replace(conversation, turns=earlier + conversation.turns[start : start + size]))
    return [each for each in result if any(turn.replies for turn in each.turns)]


def make_groups(conversations: list[Conversation], material: Material, restyled: float) -> list[Group]:
    rng = material.rng

    def styled(reply: Reply) -> Reply:
        return restyle(material, reply) if rng.random() < restyled else reply

    conversations = [
        replace(each, turns=[replace(turn, replies=[styled(reply) for reply in turn.replies]) for turn in each.turns])
        for each in conversations
    ]
    groups = []
    for each in conversations:
        strangers = [
            (reply, told(other, at))
            for other in conversations
            if other.turns[0].text != each.turns[0].text
            for at, turn in enumerate(other.turns)
            for reply in turn.replies
            if reply.sound and (reply.has("specific") or rng.random() < 0.4)
        ]
        rows, passages = [], []
        for at, turn in enumerate(each.turns):
            text = retype(material, turn.text, rng.randrange(6)) if rng.random() < restyled else turn.text
            if at > 0 and rng.random() < restyled / 5:
                text = f"{told(each, at - 1)[-300:]} {text}"
            passages += [(passage, at) for passage in split_passages(text)]
            if turn.replies:
                made = made_replies(material, turn.replies, told(each, at), turn.text, strangers)
                rows += [make_row(at, reply) for reply in turn.replies]
                rows += [make_row(at, styled(reply) if rng.random() < 0.3 else reply) for reply in made]
        groups.append(Group(each, passages, rows))
    return groups


def epoch(
    conversations: list[Conversation], topics: Tensor, material: Material, restyled: float
) -> Iterator[list[Group]]:
    """Each batch has two pairs of conversations. A pair shares a theme, so that swapped replies are hard to tell."""
    rng = material.rng
    left = rng.sample(range(len(conversations)), len(conversations))
    chosen: list[Conversation] = []
    while len(left) > 1:
        first = left.pop()
        candidates = left[-rng.choice([10, 100, 400]) :]
        second = candidates[int(torch.argmax(topics[candidates] @ topics[first]))]
        left.remove(second)
        chosen += [conversations[first], conversations[second]]
        if len(chosen) == 4 or len(left) < 2:
            yield make_groups(chosen, material, restyled)
            chosen = []
