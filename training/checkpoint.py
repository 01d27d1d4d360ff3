"""Keeps what a run needs to go on after an interruption."""

from dataclasses import dataclass
from pathlib import Path

import torch
from transformers import PreTrainedModel

from training.model import adapter_parameters


@dataclass(frozen=True)
class Checkpoint:
    file: Path
    run: dict[str, object]
    """What decides the batches and the schedule. A step count means nothing under other values."""

    def save(self, model: PreTrainedModel, optimizer: torch.optim.Optimizer, step: int, seconds: float) -> None:
        state = {"adapter": adapter_parameters(model), "optimizer": optimizer.state_dict()}
        self.file.parent.mkdir(parents=True, exist_ok=True)
        partial = self.file.with_suffix(".partial")
        torch.save({**state, "run": self.run, "step": step, "seconds": seconds}, partial)
        partial.replace(self.file)

    def restore(self, model: PreTrainedModel, optimizer: torch.optim.Optimizer) -> tuple[int, float]:
        """Gives the steps and seconds spent so far."""
        if not self.file.exists():
            return 0, 0
        state = torch.load(self.file, map_location="cpu")
        if changed := [key for key, value in self.run.items() if state["run"].get(key) != value]:
            raise ValueError(f"{self.file} is from a run with another {', '.join(changed)}")
        for name, parameter in adapter_parameters(model).items():
            parameter.data.copy_(state["adapter"][name])
        optimizer.load_state_dict(state["optimizer"])
        return state["step"], state["seconds"]
