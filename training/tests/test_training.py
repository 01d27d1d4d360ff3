import itertools

import pytest
import torch
from safetensors import safe_open
from safetensors.torch import load_file
from torch.nn.functional import cross_entropy
from transformers import LlamaForCausalLM

from training import train as train_module
from training.checkpoint import Checkpoint
from training.evaluate import evaluate
from training.export import export_adapter, import_adapter
from training.lora import main
from training.model import adapter_parameters, in_bf16, load_model, predict
from training.train import train
from training.transcripts import collate, plan_batches, read_transcripts


@pytest.fixture
def model(base):
    return load_model(base, rank=4, seed=0)


@pytest.fixture
def plan(data):
    return plan_batches(read_transcripts(data, 32), batch_tokens=256, epochs=1, seed=0)


def test_loss_equals_that_of_span_tokens_computed_one_prefix_at_a_time(base, data, model):
    group = read_transcripts(data, 32)[:4]
    plain = LlamaForCausalLM.from_pretrained(base, dtype=torch.float32, attn_implementation="eager")
    expected = [
        -plain(torch.tensor(each.ids[None, :at]).long()).logits[0, -1].log_softmax(-1)[each.ids[at]].item()
        for each in group
        for start, end in each.spans
        for at in range(start, end)
    ]
    losses = cross_entropy(*predict(model.float(), collate(group, model.device)), reduction="none")
    assert losses.tolist() == pytest.approx(expected, abs=1e-4)


def test_adapter_layers_get_bf16_activations_and_keep_fp32_weights(model, plan):
    layer = model.get_submodule("model.layers.1.mlp.down_proj.lora_A.default")
    seen = []
    layer.register_forward_hook(lambda _, inputs, output: seen.extend([inputs[0].dtype, output.dtype]))
    with in_bf16(model):
        predict(model, collate(plan[0], model.device))
    assert (seen, layer.weight.dtype) == ([torch.bfloat16] * 2, torch.float32)


def test_training_lowers_the_loss_until_replies_are_exact(model, plan):
    before = evaluate(model, plan)
    train(model, plan * 20, 1e-2)
    after = evaluate(model, plan)
    assert after.loss < before.loss / 5
    assert (before.exact_share, after.exact_share, after.replies) == (0, 1, 48)


def test_a_resumed_run_equals_an_unbroken_one(base, model, plan, tmp_path, monkeypatch):
    class Interrupted(list):
        def __getitem__(self, step):
            if step == 3:
                raise KeyboardInterrupt
            return super().__getitem__(step)

    train(model, plan, 1e-2)
    monkeypatch.setattr(train_module, "CHECKPOINT_SECONDS", 0)
    checkpoint = Checkpoint(tmp_path / "checkpoint.pt", {})
    with pytest.raises(KeyboardInterrupt):
        train(load_model(base, rank=4, seed=0), Interrupted(plan), 1e-2, checkpoint=checkpoint)
    # Another seed, so that starting over could not give the same weights.
    resumed = load_model(base, rank=4, seed=1)
    train(resumed, plan, 1e-2, checkpoint=checkpoint)
    torch.testing.assert_close(adapter_parameters(resumed), adapter_parameters(model), rtol=0, atol=0)


def test_a_time_limit_ends_the_run_with_the_rate_decayed(model, plan, monkeypatch, capsys):
    monkeypatch.setattr(train_module, "monotonic", itertools.count().__next__)
    train(model, plan * 100, 1e-2, max_seconds=40)
    last = capsys.readouterr().out.splitlines()[-1]
    assert last.startswith("step 40/")
    assert "lr 2.5e-04" in last


def test_the_exported_adapter_merges_into_the_trained_model(base, model, plan, tmp_path):
    train(model, plan * 2, 1e-2)
    file = tmp_path / "adapter.safetensors"
    export_adapter(model, file, "some/base", 3)
    tensors, metadata = load_file(file), safe_open(file, "pt").metadata()
    assert metadata == {"base": "some/base", "format": "3", "scaling": "2"}
    assert len(tensors) == 2 * 7 * 4
    assert all(each.dtype == (torch.float32 if each.ndim == 1 else torch.int8) for each in tensors.values())

    merged = LlamaForCausalLM.from_pretrained(base, dtype=torch.float32)
    batch = collate(plan[0], model.device)
    trained = predict(model.float(), batch)[0].cpu()
    error_before = (predict(merged.to(model.device), batch)[0].cpu() - trained).norm()
    for module in [name.removesuffix(".lora_A") for name in tensors if name.endswith(".lora_A")]:
        a, b = (tensors[f"{module}.lora_{part}"] * tensors[f"{module}.lora_{part}.scale"][:, None] for part in "AB")
        merged.get_submodule(module).weight.data += float(metadata["scaling"]) * (b @ a).to(model.device)
    assert (predict(merged, batch)[0].cpu() - trained).norm() < error_before / 50


def test_training_can_go_on_from_an_exported_adapter_of_the_same_rank(base, model, plan, tmp_path):
    train(model, plan, 1e-2)
    file = tmp_path / "adapter.safetensors"
    export_adapter(model, file, "some/base", 1)
    trained = adapter_parameters(model)
    rank = next(iter(trained.values())).shape[0]
    fresh = load_model(base, rank, 1)
    import_adapter(fresh, file)
    for name, parameter in adapter_parameters(fresh).items():
        assert (parameter - trained[name]).norm() < trained[name].norm() / 50
    with pytest.raises(ValueError, match="another base or rank"):
        import_adapter(load_model(base, rank + 1, 1), file)


def test_a_diverged_adapter_is_not_exported(model, tmp_path):
    next(iter(adapter_parameters(model).values())).data[0, 0] = torch.nan
    with pytest.raises(ValueError, match="diverged"):
        export_adapter(model, tmp_path / "adapter.safetensors", "some/base", 1)


def test_the_command_trains_scores_and_refuses_another_runs_checkpoint(base, data, tmp_path, capsys):
    out = tmp_path / "adapter.safetensors"
    arguments = ["--base", base, "--base-id", "some/base", "--data", str(data), "--out", str(out), "--format", "1"]
    arguments += ["--checkpoint", str(tmp_path)]
    main([*arguments, "--held-out", str(data)])
    assert "of 48 replies exact" in capsys.readouterr().out
    assert safe_open(out, "pt").metadata()["base"] == "some/base"
    with pytest.raises(ValueError, match="another seed"):
        main([*arguments, "--seed", "1"])
