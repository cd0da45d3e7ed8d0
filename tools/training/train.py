"""Trains the network. It saves a checkpoint as it goes, and resumes from it when started again."""

import argparse
import math
import random
import time
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from batches import Group, Row, epoch, portions
from corpus import FAULTS, MOVES, Conversation, read_examples
from material import Material
from model import DESIGNS, Separate
from network import Reading, unit
from relevance import train_relevance
from text import split_passages, tokenize

CACHE = Path(__file__).parents[2] / ".cache/training"
# Very short good replies and small models' replies are the easiest to misjudge, so each pass has these files twice.
SEEN_TWICE = ("brief", "fragments", "smollm", "terse")
MOVE_WEIGHTS = torch.tensor([1.5 if move in (*FAULTS, "specific") else 1.0 for move in MOVES])


def topics_of(conversations: list[Conversation]) -> Tensor:
    """The untuned meaning of each conversation's opening, beside that of its need."""
    pairs = [(split_passages(each.turns[0].text)[0], each.need) for each in conversations]
    reader, known = Separate(), dict[str, Tensor]()
    distinct = list(dict.fromkeys(text for pair in pairs for text in pair))
    for at in range(0, len(distinct), 64):
        found = reader.untuned(distinct[at : at + 64])
        known |= {text: unit(states[1].float().mean(0)) for text, states in found.items()}
    return torch.stack([torch.cat([known[opening], known[need]]) for opening, need in pairs])


def reply_logits(groups: list[Group], moves: Tensor) -> Tensor:
    """A reply makes a move if any of its sentences does."""
    sizes = torch.tensor([len(row.sentences) for group in groups for row in group.rows])
    owner = torch.repeat_interleave(sizes)[:, None].expand_as(moves)
    return torch.zeros(len(sizes), len(MOVES)).scatter_reduce(0, owner, moves, "amax", include_self=False)


def cross_entropy(logits: Tensor, labels: Tensor, weights: Tensor | float = 1.0) -> Tensor:
    """The mean over rows of the loss on every known label."""
    losses = F.binary_cross_entropy_with_logits(logits, labels.nan_to_num() * 0.98 + 0.002, reduction="none")
    return (losses * ~labels.isnan() * weights).sum() / len(labels)


def wrong_tokens(rows: list[Row]) -> Tensor:
    """For each token of each sentence: 1 if code changed it, 0 if it is known to be right, and otherwise NaN."""
    labels = []
    for row in rows:
        changed = tokenize(row.reply.wrong)[1:-1]
        for text, moves in zip(row.sentences, row.sentence_labels, strict=True):
            misstates = moves[MOVES.index("misstates")]
            labels += [0 if misstates == 0 else 1 if token in changed else math.nan for token in tokenize(text)]
    return torch.tensor(labels, dtype=torch.float)


def losses(groups: list[Group], reading: Reading) -> dict[str, Tensor]:
    rows = [row for group in groups for row in group.rows]
    turns = [group.conversation.turns[row.turn] for group in groups for row in group.rows for _ in row.sentences]
    need = torch.tensor([math.nan if row.reply.need is None else row.reply.need for row in rows])[:, None]
    reception = torch.tensor([math.nan if row.reply.reception is None else row.reply.reception / 10 for row in rows])
    mood, closed = torch.tensor([((turn.mood - 50) / 50, float(turn.closed)) for turn in turns]).unbind(1)
    origins = {"swapped": 1.0, "swapped stock": 1.0, "written": 0.0}
    foreign = torch.tensor(
        [
            origins.get(row.reply.kind, math.nan) if row.reply.kind != "written" or row.reply.sound else math.nan
            for row in rows
        ]
    )
    wrong = wrong_tokens(rows)[: len(reading.wrong)]
    by_token = F.binary_cross_entropy_with_logits(reading.wrong, wrong.nan_to_num(), reduction="none")
    return {
        "wrong": (by_token * ~wrong.isnan() * (1 + wrong.nan_to_num())).sum() / len(rows) / 2,
        "foreign": cross_entropy(reading.foreign, foreign, 1 + 1.5 * foreign.nan_to_num()) / 2,
        "sentences": cross_entropy(
            reading.moves, torch.tensor([each for row in rows for each in row.sentence_labels]), MOVE_WEIGHTS
        ),
        "replies": 0.6
        * cross_entropy(reply_logits(groups, reading.moves), torch.tensor([row.labels for row in rows]), MOVE_WEIGHTS),
        "need": 0.4 * cross_entropy(reading.need, (need - torch.tensor([0.0, 1.0])).clamp(0, 1)),
        "reception": 2 * ((reading.reception - reception.nan_to_num()).square() * ~reception.isnan()).mean(),
        "user": F.mse_loss(reading.user[:, 0], mood) + 0.3 * cross_entropy(reading.user[:, 1], closed),
    }


def optimizer_for(model: nn.Module, rate: float) -> torch.optim.AdamW:
    tuned = [(name, each) for name, each in model.named_parameters() if each.requires_grad]
    sets = [{"params": [each for name, each in tuned if not name.startswith("encoder.")], "peak": 3 * rate}]
    sets.append({"params": [each for name, each in tuned if name.startswith("encoder.")], "peak": rate})
    return torch.optim.AdamW(sets, betas=(0.9, 0.98), weight_decay=0.02, fused=True)


def train(model: nn.Module, name: str, steps: int, rate: float, seed: int) -> None:
    whole = [each for each in read_examples() if not each.held_out]
    conversations = [part for each in whole for part in portions(each)]
    conversations += [each for each in conversations if each.file.startswith(SEEN_TWICE)]
    topics = topics_of(conversations)
    path, done = CACHE / f"{name}.checkpoint.pt", 0
    if isinstance(model, Separate) and not path.exists():
        train_relevance(model, whole)
    optimizer = optimizer_for(model, rate)
    # What is kept is a running average of the weights, which does better on new text than the last step's.
    average = {key: value.clone() for key, value in model.state_dict().items()}
    if path.exists():
        saved = torch.load(path)
        model.load_state_dict(saved["model"])
        optimizer.load_state_dict(saved["optimizer"])
        average, done = saved["average"], saved["step"]
    material = Material(conversations, random.Random(seed))
    step, started, totals = 0, time.time(), dict[str, float]()
    model.train()
    while step < steps:
        for groups in epoch(conversations, topics, material, restyled=0.35):
            step += 1
            if step <= done:
                continue
            torch.manual_seed(seed * 1_000_000 + step)
            for each in optimizer.param_groups:
                each["lr"] = each["peak"] * min(step / 30, 1, 0.1 + 1.5 * (1 - step / steps))
            parts = losses(groups, model(groups))
            torch.stack(list(parts.values())).sum().backward()
            nn.utils.clip_grad_norm_(model.parameters(), 3.0, foreach=True)
            optimizer.step()
            optimizer.zero_grad()
            for key, value in parts.items():
                totals[key] = totals.get(key, 0) + value.item()
            if step % 10 == 0:
                for key, value in model.state_dict().items():
                    average[key].lerp_(value, max(60 / (step + 50), 0.025))
            if step % 50 == 0 or step == steps:
                report = " ".join(f"{key} {value / 50:.3f}" for key, value in totals.items())
                print(f"step {step}/{steps}, {time.time() - started:.0f} s: {report}", flush=True)
                totals = {}
                state = {
                    "model": model.state_dict(),
                    "optimizer": optimizer.state_dict(),
                    "average": average,
                    "step": step,
                }
                torch.save(state, path.with_suffix(".part"))
                path.with_suffix(".part").replace(path)
            if step == steps:
                break


def load_weights(name: str) -> dict[str, Tensor]:
    return dict(torch.load(CACHE / f"{name}.checkpoint.pt")["average"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="names the checkpoint, in .cache/training")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rate", type=float, default=2e-4, help="the peak learning rate of the encoder's top layer")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--design", choices=DESIGNS, default="separate")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(arguments.seed)
    CACHE.mkdir(parents=True, exist_ok=True)
    network: nn.Module = DESIGNS[arguments.design]()
    train(network, arguments.name, arguments.steps, arguments.rate, arguments.seed)
