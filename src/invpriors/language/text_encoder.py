"""The frozen language model that turns a text into a vector."""

import re
from collections.abc import Sequence
from typing import Any

import torch
from huggingface_hub import logging as hub_logging
from torch import Tensor
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging

from invpriors.errors import InputError
from invpriors.progress import progress

BATCH = 64


def _load(name: str, cached: bool) -> tuple[Any, Any]:
    """The tokenizer and the model. With `cached`, no network is tried."""
    model = AutoModel.from_pretrained(name, local_files_only=cached)
    return AutoTokenizer.from_pretrained(name, local_files_only=cached), model


class TextEncoder:
    """Mean-pooled, unit-length token vectors of a Hugging Face model or a local folder."""

    def __init__(self, name: str, device: torch.device) -> None:
        logging.disable_progress_bar()
        hub_logging.set_verbosity_error()  # or it reports each of its retries
        try:
            try:
                self.tokenizer, model = _load(name, cached=True)
            except (OSError, ValueError):
                self.tokenizer, model = _load(name, cached=False)
        except (OSError, ValueError) as error:
            raise InputError(
                f"The text encoder '{name}' could not be loaded: {str(error).splitlines()[0]}\n"
                "Its first use needs huggingface.co; or set text_encoder to a local folder."
            ) from error
        self.name = name
        self._vectors: dict[str, Tensor] = {}
        self.model = model.to(device).eval()
        self.tokenizer.padding_side = "right"
        self.tokenizer.pad_token = self.tokenizer.pad_token or self.tokenizer.eos_token

    def __call__(self, texts: Sequence[str]) -> Tensor:
        """The embeddings (text, feature), on the CPU. Each text is embedded only once."""
        if new := [text for text in dict.fromkeys(texts) if text not in self._vectors]:
            self._vectors |= zip(new, self._embedded(new), strict=True)
        return torch.stack([self._vectors[text] for text in texts])

    @torch.no_grad()
    def _embedded(self, texts: Sequence[str]) -> Tensor:
        order = torch.tensor([len(text) for text in texts]).argsort(stable=True)  # least padding
        vectors = []
        for batch in progress(order.split(BATCH), "embedding"):
            chosen = [texts[index] for index in batch]
            tokens = self.tokenizer(chosen, padding=True, return_tensors="pt").to(self.model.device)
            states = self.model(**tokens).last_hidden_state.float()
            vectors.append((states * tokens["attention_mask"][..., None]).sum(dim=1).cpu())
        return torch.nn.functional.normalize(torch.cat(vectors), dim=1)[order.argsort()]

    def common_words(self, count: int) -> list[str]:
        """Whole lower-case words from the start of the tokenizer's vocabulary."""
        pieces = self.tokenizer.batch_decode([[index] for index in range(len(self.tokenizer))])
        words = (piece.strip() for piece in pieces)
        plain = (word for word in words if re.fullmatch("[a-z]{3,}", word))
        return list(dict.fromkeys(plain))[:count]
