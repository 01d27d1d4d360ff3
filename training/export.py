"""Writes the adapter file that the extension merges into its base: W += scaling * B @ A."""

from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from transformers import PreTrainedModel

from training.model import SCALING, adapter_parameters


def quantise_rows(matrix: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    scale = (matrix.abs().amax(dim=1) / 127).clamp_min(torch.finfo(torch.float32).tiny)
    return (matrix / scale[:, None]).round().to(torch.int8), scale


def export_adapter(model: PreTrainedModel, file: Path, base: str, transcript_format: int) -> None:
    tensors = {}
    for name, parameter in adapter_parameters(model).items():
        if not parameter.isfinite().all():
            raise ValueError(f"training diverged: {name} is not finite")
        tensors[name], tensors[f"{name}.scale"] = quantise_rows(parameter.detach().cpu())
    file.parent.mkdir(parents=True, exist_ok=True)
    save_file(tensors, file, {"base": base, "format": str(transcript_format), "scaling": str(SCALING)})


def import_adapter(model: PreTrainedModel, file: Path) -> None:
    tensors = load_file(file)
    for name, parameter in adapter_parameters(model).items():
        if name not in tensors or tensors[name].shape != parameter.shape:
            raise ValueError(f"{file} is for another base or rank")
        parameter.data.copy_(tensors[name].float() * tensors[f"{name}.scale"][:, None])
