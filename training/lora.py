"""Trains a LoRA adapter for the built-in planner on tokenised transcripts."""

import argparse
import hashlib
import math
import sys
from pathlib import Path

from training.checkpoint import Checkpoint
from training.evaluate import evaluate
from training.export import export_adapter, import_adapter
from training.model import compile_layers, load_model
from training.train import train
from training.transcripts import plan_batches, read_transcripts


def parse_arguments(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training.lora", description=__doc__)
    add = parser.add_argument
    add("--base", required=True, help="a hub id, or a folder with config.json and model.safetensors")
    add("--base-id", help="the hub id to record in the adapter; needed when --base is a folder")
    add("--data", type=Path, required=True, help='lines of {"ids": [...], "spans": [[start, end], ...]}, or a .gz')
    add("--out", type=Path, required=True, help="the adapter's .safetensors file")
    add("--format", type=int, required=True, help="the version of the transcript format")
    add("--held-out", type=Path, help="transcripts to score after training")
    add("--init", type=Path, help="an adapter of the same base and rank to go on from")
    add("--rank", type=int, default=16)
    add("--epochs", type=int, default=1)
    add("--lr", type=float, default=5e-4, help="the peak learning rate")
    add("--batch-tokens", type=int, default=8192, help="the most tokens in a step, padding included")
    add("--checkpoint", type=Path, help="a folder to save to every minute, and to resume from")
    add("--max-minutes", type=float, default=math.inf, help="for the gradient steps, over all resumptions")
    add("--compile", action="store_true", help="run the layers through torch.compile")
    add("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    if Path(options.base).is_dir() and not options.base_id:
        parser.error("--base is a folder, so --base-id must name the model on the hub")
    for name in ("rank", "epochs", "lr", "batch_tokens", "max_minutes"):
        if getattr(options, name) <= 0:
            parser.error(f"--{name.replace('_', '-')} must be above zero")
    options.base_id = options.base_id or options.base
    return options


def checkpoint_for(options: argparse.Namespace) -> Checkpoint | None:
    if not options.checkpoint:
        return None
    run = {name: getattr(options, name) for name in ("base_id", "rank", "epochs", "lr", "batch_tokens", "seed")}
    with options.data.open("rb") as data:
        run["data"] = hashlib.file_digest(data, "sha256").hexdigest()
    return Checkpoint(options.checkpoint / "checkpoint.pt", run)


def main(arguments: list[str]) -> None:
    options = parse_arguments(arguments)
    model = load_model(options.base, options.rank, options.seed)
    if options.init:
        import_adapter(model, options.init)
    transcripts = read_transcripts(options.data, model.config.vocab_size)
    held_out = read_transcripts(options.held_out, model.config.vocab_size) if options.held_out else []
    plan = plan_batches(transcripts, options.batch_tokens, options.epochs, options.seed)
    print(f"{len(transcripts)} transcripts, {len(plan)} steps, on {model.device}", flush=True)

    if options.compile:
        compile_layers(model)
    train(model, plan, options.lr, options.max_minutes * 60, checkpoint_for(options))
    export_adapter(model, options.out, options.base_id, options.format)
    print(f"wrote {options.out}", flush=True)
    if held_out:
        score = evaluate(model, plan_batches(held_out, options.batch_tokens, 1, options.seed))
        print(f"held out: loss {score.loss:.4f}, {score.exact_share:.1%} of {score.replies} replies exact")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")
