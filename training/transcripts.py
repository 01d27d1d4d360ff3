"""Reads tokenised transcripts and groups them into batches."""

import gzip
import json
import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.typing as npt
import torch

# Few distinct widths let the allocator reuse its blocks, and transcripts of one width mix anew each epoch.
WIDTH_STEP = 32


@dataclass(frozen=True)
class Transcript:
    ids: npt.NDArray[np.int32]
    spans: list[tuple[int, int]]
    """One for each reply: `ids[start:end]` are the tokens to predict."""

    @property
    def width(self) -> int:
        return -(-len(self.ids) // WIDTH_STEP) * WIDTH_STEP


@dataclass(frozen=True)
class Batch:
    ids: torch.Tensor
    """Padded on the right, where causal attention never looks, so there is no mask."""
    labelled: torch.Tensor
    """Where the tokens to predict are in the flattened `ids`, reply after reply."""


def parse_transcript(line: str, vocabulary_size: int) -> Transcript:
    record = json.loads(line)
    ids = np.array(record["ids"], dtype=np.int32)
    spans = [(start, end) for start, end in record["spans"]]
    if not spans:
        raise ValueError("there is no span")
    reached = 1
    for start, end in spans:
        if not reached <= start < end <= len(ids):
            raise ValueError(f"the span [{start}, {end}] is empty, out of order or outside tokens 1 to {len(ids)}")
        reached = end
    if ids.min() < 0 or ids.max() >= vocabulary_size:
        raise ValueError(f"a token id is outside the base's vocabulary of {vocabulary_size}")
    return Transcript(ids[:reached], spans)


def read_transcripts(file: Path, vocabulary_size: int) -> list[Transcript]:
    transcripts = []
    with gzip.open(file, "rt") if file.suffix == ".gz" else file.open() as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                transcripts.append(parse_transcript(line, vocabulary_size))
            except (KeyError, TypeError, ValueError) as error:
                raise ValueError(f"{file}, line {number}, is not a transcript: {error}") from error
    if not transcripts:
        raise ValueError(f"{file} holds no transcripts")
    return transcripts


def plan_batches(transcripts: list[Transcript], batch_tokens: int, epochs: int, seed: int) -> list[list[Transcript]]:
    """Groups like lengths, within `batch_tokens` with padding. A longer transcript is a batch of its own."""
    generator = random.Random(seed)
    plan = []
    for _ in range(epochs):
        groups: list[list[Transcript]] = []
        for transcript in sorted(transcripts, key=lambda each: (each.width, generator.random())):
            if not groups or (len(groups[-1]) + 1) * transcript.width > batch_tokens:
                groups.append([])
            groups[-1].append(transcript)
        generator.shuffle(groups)
        plan += groups
    return plan


def collate(group: list[Transcript], device: torch.device) -> Batch:
    width = max(transcript.width for transcript in group)
    ids = np.zeros((len(group), width), dtype=np.int64)
    labelled = []
    for row, transcript in enumerate(group):
        ids[row, : len(transcript.ids)] = transcript.ids
        labelled += [row * width + np.arange(start, end) for start, end in transcript.spans]
    tensors = [torch.from_numpy(ids), torch.from_numpy(np.concatenate(labelled))]
    if device.type == "cuda":
        # Only a copy from pinned memory lets the host run ahead of the GPU.
        tensors = [tensor.pin_memory() for tensor in tensors]
    return Batch(*(tensor.to(device, non_blocking=True) for tensor in tensors))
