"""Measures a checkpoint on the held-out examples, and on replies spoiled from them."""

import argparse
import random
from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray
from sklearn.metrics import average_precision_score, roc_auc_score
from torch import nn

from batches import Group, Row, make_groups
from corpus import MOVES, read_examples
from material import Material
from model import DESIGNS
from train import load_weights, reply_logits

Array: TypeAlias = NDArray[np.float32]


def held_out_batches() -> list[list[Group]]:
    conversations = [each for each in read_examples() if each.held_out]
    material = Material(conversations, random.Random(0))
    return [make_groups(conversations[at : at + 3], material, restyled=0) for at in range(0, len(conversations), 3)]


def predict(model: nn.Module, batches: Iterable[list[Group]]) -> tuple[list[Row], Array, Array, Array]:
    """Returns the replies, with the logits of their moves and need, and their reception and foreignness."""
    rows, outputs = [], []
    model.eval()
    with torch.no_grad():
        for groups in batches:
            reading = model(groups)
            rows += [row for group in groups for row in group.rows]
            outputs.append(
                (
                    reply_logits(groups, reading.moves),
                    reading.need,
                    torch.stack([reading.reception, reading.foreign], 1),
                )
            )
    moves, need, reception = (torch.cat(each).float().numpy() for each in zip(*outputs, strict=True))
    return rows, moves, need, reception


def figures(rows: list[Row], moves: Array, need: Array) -> dict[str, dict[str, float]]:
    """The 16 ordinary moves and `refer` are measured on written replies, and the five faults on spoiled ones too."""
    labels = np.array([row.labels for row in rows])
    written = np.array([row.reply.kind == "written" for row in rows])
    result = {}
    for at, move in enumerate(MOVES):
        used = np.isin(labels[:, at], (0, 1)) & (written | (16 <= at < 21))
        truth, scores = labels[used, at], moves[used, at]
        result[move] = {"auc": roc_auc_score(truth, scores), "precision": average_precision_score(truth, scores)}
    met = [row.reply.need == 2 for row in rows if row.reply.kind == "written"]
    result["need"] = {
        "auc": roc_auc_score(met, need[written, 1]),
        "precision": average_precision_score(met, need[written, 1]),
    }
    return {name: {key: round(float(value), 3) for key, value in each.items()} for name, each in result.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name")
    parser.add_argument("--design", choices=DESIGNS, default="separate")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    network: nn.Module = DESIGNS[arguments.design]()
    network.load_state_dict(load_weights(arguments.name))
    replies, move_logits, need_logits, _ = predict(network, held_out_batches())
    table = figures(replies, move_logits, need_logits)
    print(f"{len(replies)} replies. AUC and average precision:")
    for name, each in table.items():
        print(f"{name:14} {each['auc']:.3f} {each['precision']:.3f}")
    print(f"{'mean':14}", *(f"{np.mean([each[key] for each in table.values()]):.3f}" for key in ("auc", "precision")))
