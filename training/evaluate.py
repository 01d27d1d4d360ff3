"""Scores a model on held-out transcripts."""

from dataclasses import dataclass

import torch
from torch.nn.functional import cross_entropy
from transformers import PreTrainedModel

from training.model import in_bf16, predict
from training.transcripts import Transcript, collate


@dataclass(frozen=True)
class Score:
    loss: float
    exact_share: float
    """Of replies whose every token is the most likely one, so that greedy decoding would write them."""
    replies: int


@torch.no_grad()
def evaluate(model: PreTrainedModel, plan: list[list[Transcript]]) -> Score:
    losses, hits = [], []
    for group in plan:
        # Without gradients, compiled layers would be compiled again.
        with in_bf16(model), torch.compiler.set_stance("force_eager"):
            logits, targets = predict(model, collate(group, model.device))
        losses.append(cross_entropy(logits, targets, reduction="none"))
        hits.append(logits.argmax(-1) == targets)
    lengths = [end - start for group in plan for transcript in group for start, end in transcript.spans]
    exact = sum(bool(reply.all()) for reply in torch.split(torch.cat(hits).cpu(), lengths))
    return Score(torch.cat(losses).mean().item(), exact / len(lengths), len(lengths))
