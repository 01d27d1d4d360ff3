"""Writes a SmolLM2 checkpoint as a q8_0 GGUF: write_gguf.py WEIGHTS TOKENIZER ARCHITECTURE_JSON OUT."""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
from gguf.quants import dequantize, quantize
from gguf.utility import SafetensorsLocal

CHATML = (
    "{% for message in messages %}<|im_start|>{{ message.role }}\n{{ message.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def add_tokenizer(writer: gguf.GGUFWriter, file: Path) -> None:
    tokenizer = json.loads(file.read_bytes())
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    control = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if each in control else gguf.TokenType.NORMAL for each in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(vocabulary["<|im_start|>"])
    writer.add_eos_token_id(vocabulary["<|im_end|>"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(CHATML)


def add_weights(writer: gguf.GGUFWriter, file: Path, shape: dict[str, int]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, shape["layers"])
    with SafetensorsLocal(file) as tensors:
        writer.add_feed_forward_length(tensors["model.layers.0.mlp.up_proj.weight"].shape[0])
        for name, tensor in tensors.items():
            values = dequantize(tensor.mmap_bytes(), gguf.GGMLQuantizationType.BF16).reshape(tensor.shape)
            if name.endswith(("q_proj.weight", "k_proj.weight")):
                # llama.cpp rotates neighbouring pairs, where the checkpoint pairs a head's first half with its second.
                halves = values.reshape(-1, 2, shape["hidden"] // shape["heads"] // 2, shape["hidden"])
                values = halves.swapaxes(1, 2).reshape(tensor.shape)
            kind = gguf.GGMLQuantizationType.Q8_0 if values.ndim == 2 else gguf.GGMLQuantizationType.F32
            gguf_name = f"{names[name.removesuffix('.weight')]}.weight"
            writer.add_tensor(gguf_name, np.asarray(quantize(values, kind)), raw_dtype=kind)


def main(weights: str, tokenizer: str, architecture: str, out: str) -> None:
    shape = json.loads(architecture)
    writer = gguf.GGUFWriter(out, "llama")
    writer.add_block_count(shape["layers"])
    writer.add_embedding_length(shape["hidden"])
    writer.add_head_count(shape["heads"])
    writer.add_head_count_kv(shape["kvHeads"])
    writer.add_rope_freq_base(shape["ropeTheta"])
    writer.add_context_length(8192)
    writer.add_layer_norm_rms_eps(1e-5)
    add_tokenizer(writer, Path(tokenizer))
    add_weights(writer, Path(weights), shape)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
