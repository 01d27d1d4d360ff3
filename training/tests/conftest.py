import json
import random
from pathlib import Path

import pytest
import torch
from transformers import LlamaConfig, LlamaForCausalLM


@pytest.fixture(scope="session")
def base(tmp_path_factory: pytest.TempPathFactory) -> str:
    """A tiny random Llama with grouped key-value heads, as SmolLM2 has."""
    folder = tmp_path_factory.mktemp("base")
    torch.manual_seed(0)
    torch.set_num_threads(1)
    config = LlamaConfig(
        vocab_size=32,
        hidden_size=32,
        intermediate_size=48,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
        initializer_range=0.2,
    )
    LlamaForCausalLM(config).to(torch.bfloat16).save_pretrained(folder)
    return str(folder)


@pytest.fixture
def data(tmp_path: Path) -> Path:
    """Random prompts of many lengths, each followed by one of two fixed replies."""
    generator = random.Random(0)
    lines = []
    for _ in range(24):
        ids, spans = [], []
        for cue, *reply in ([1, 2, 3, 4], [5, 6, 7]):
            ids += [*generator.choices(range(8, 32), k=generator.randint(2, 25)), cue, *reply]
            spans.append([len(ids) - len(reply), len(ids)])
        lines.append(json.dumps({"ids": ids, "spans": spans}))
    file = tmp_path / "data.jsonl"
    file.write_text("\n".join(lines))
    return file
