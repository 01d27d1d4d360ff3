"""The gradient steps."""

import math
from time import monotonic

import torch
from torch.nn.functional import cross_entropy
from transformers import PreTrainedModel

from training.checkpoint import Checkpoint
from training.model import adapter_parameters, in_bf16, predict
from training.transcripts import Transcript, collate

WARM_UP_STEPS = 20
REPORT_SECONDS = 10
CHECKPOINT_SECONDS = 60


def rate_factor(step: int, steps: int, time_spent: float) -> float:
    """Decays to zero with the steps or with the share of time spent, whichever is further along."""
    warm_up = min(WARM_UP_STEPS, math.ceil(steps / 10))
    return min(1, (step + 1) / warm_up) * (1 - max(step / steps, time_spent))


def train(
    model: PreTrainedModel,
    plan: list[list[Transcript]],
    peak_rate: float,
    max_seconds: float = math.inf,
    checkpoint: Checkpoint | None = None,
) -> None:
    parameters = list(adapter_parameters(model).values())
    optimizer = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=0, fused=True)
    step, seconds = checkpoint.restore(model, optimizer) if checkpoint else (0, 0.0)
    started = monotonic() - seconds
    reported = saved = seconds
    # Losses stay on the device between reports, because reading one makes the host wait.
    losses, tokens = [], 0
    finished = step >= len(plan) or seconds >= max_seconds

    while not finished:
        rate = optimizer.param_groups[0]["lr"] = peak_rate * rate_factor(step, len(plan), seconds / max_seconds)
        with in_bf16(model):
            loss = cross_entropy(*predict(model, collate(plan[step], model.device)))
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(parameters, 1)
        optimizer.step()
        optimizer.zero_grad()

        losses.append(loss.detach())
        tokens += sum(len(transcript.ids) for transcript in plan[step])
        step, seconds = step + 1, monotonic() - started
        finished = step >= len(plan) or seconds >= max_seconds
        if finished or seconds - reported >= REPORT_SECONDS:
            mean, speed = torch.stack(losses).mean().item(), tokens / (seconds - reported)
            line = f"step {step}/{len(plan)}  {seconds:.0f} s  loss {mean:.4f}  lr {rate:.1e}  {speed:.0f} tokens/s"
            print(line, flush=True)
            losses, tokens, reported = [], 0, seconds
        if checkpoint and (finished or seconds - saved >= CHECKPOINT_SECONDS):
            checkpoint.save(model, optimizer, step, seconds)
            saved = seconds
