"""A frozen base with LoRA layers, and its predictions for labelled tokens."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.helpers import disable_input_dtype_casting
from transformers import AttentionInterface, AutoModelForCausalLM, PreTrainedModel
from transformers.integrations.sdpa_attention import sdpa_attention_forward

from training.transcripts import Batch

TARGETS = ["q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"]
SCALING = 2

# Under a name that has no mask builder, transformers skips a check for packed sequences that waits for the GPU.
AttentionInterface.register("unmasked_causal", sdpa_attention_forward)


def load_model(base: str, rank: int, seed: int) -> PreTrainedModel:
    model: PreTrainedModel = AutoModelForCausalLM.from_pretrained(
        base, dtype=torch.bfloat16, attn_implementation="unmasked_causal"
    )
    torch.manual_seed(seed)
    inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=SCALING * rank, target_modules=TARGETS), model)
    # Late, small updates would round to nothing in bf16.
    for parameter in adapter_parameters(model).values():
        parameter.data = parameter.data.float()
    if torch.cuda.is_available():
        # cuDNN's attention plans afresh for every batch shape; flash attention does not.
        torch.backends.cuda.enable_cudnn_sdp(False)
        torch.nn.Module.cuda(model)
    return model


def adapter_parameters(model: PreTrainedModel) -> dict[str, torch.nn.Parameter]:
    """By names such as `model.layers.3.self_attn.q_proj.lora_A`."""
    return {
        name.removesuffix(".default.weight"): parameter
        for name, parameter in model.named_parameters()
        if parameter.requires_grad
    }


def compile_layers(model: PreTrainedModel) -> None:
    """The layers are alike, so one compilation serves them all."""
    for layer in model.base_model.get_submodule("layers").children():
        layer.compile(dynamic=True)


@contextmanager
def in_bf16(model: PreTrainedModel) -> Iterator[None]:
    # PEFT would cast each activation to the adapter's fp32, only for autocast to cast it back.
    with torch.autocast(model.device.type, torch.bfloat16), disable_input_dtype_casting(model):
        yield


def predict(model: PreTrainedModel, batch: Batch) -> tuple[torch.Tensor, torch.Tensor]:
    """Gives logits and targets for the labelled tokens. The output head is costly, so it sees no other position."""
    hidden = model.base_model(input_ids=batch.ids, use_cache=False).last_hidden_state
    logits = model.get_submodule("lm_head")(hidden.flatten(0, 1).index_select(0, batch.labelled - 1))
    return logits.float(), batch.ids.flatten()[batch.labelled]
