"""The frozen language model that turns a text into a vector."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from invpriors.errors import InputError
from invpriors.progress import progress

BATCH = 64
MOST_TOKENS = 512  # a longer text is cut here, or sooner if the model needs that
# The commits that the results were made with. NAME@REVISION pins any other model.
REVISIONS = {
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/all-mpnet-base-v2": "e8c3b32edf5434bc2275fc9bab85f82640a19130",
    "openai-community/gpt2": "607a30d783dfa663caf39e06633721c8d4cfcd7e",
}
CONNECT_SECONDS = 1.5


def _load(name: str) -> tuple[Any, Any]:
    """The tokenizer and the model, from a folder or the cache if they are there."""
    from huggingface_hub import logging, try_to_load_from_cache

    logging.set_verbosity_error()  # or it reports each of its retries
    if Path(name).is_dir():
        return _pretrained(name, local_files_only=True)
    name, _, revision = name.partition("@")
    revision = revision or REVISIONS.get(name, "main")
    if isinstance(try_to_load_from_cache(name, "config.json", revision=revision), str):
        with suppress(OSError, ValueError):  # a download may have been cut short
            return _pretrained(name, revision=revision, local_files_only=True)
    _check_network()
    return _pretrained(name, revision=revision)


def _check_network() -> None:
    """Fail at once without a network, where the hub's client would retry for a minute."""
    from huggingface_hub import constants, get_session

    try:
        seconds = (CONNECT_SECONDS, constants.HF_HUB_ETAG_TIMEOUT, None, None)
        get_session().head(constants.ENDPOINT, timeout=seconds, follow_redirects=False)
    except Exception as error:  # their types depend on the hub's HTTP library
        raise OSError(f"{constants.ENDPOINT} cannot be reached ({error}).") from error


def _pretrained(name: str, **options: Any) -> tuple[Any, Any]:
    from transformers import AutoModel, AutoTokenizer  # it takes seconds to load
    from transformers.utils import logging

    logging.disable_progress_bar()
    model = AutoModel.from_pretrained(name, **options)
    return AutoTokenizer.from_pretrained(name, **options), model


class TextEncoder:
    """Mean-pooled, unit-length token vectors of a Hugging Face model or a local folder."""

    def __init__(self, name: str, device: torch.device) -> None:
        try:
            self.tokenizer, model = _load(name)
        except (OSError, ValueError) as error:
            raise InputError(
                f"The text encoder '{name}' could not be loaded: {str(error).splitlines()[0]}\n"
                "Its first use needs huggingface.co; or set text_encoder to a local folder."
            ) from error
        self.name = name
        self._vectors: dict[str, Tensor] = {}
        self.model = model.to(device).eval()
        positions = getattr(model.config, "max_position_embeddings", MOST_TOKENS)
        self.longest = min(self.tokenizer.model_max_length, positions, MOST_TOKENS)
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
            tokens = self.tokenizer(
                chosen, padding=True, truncation=True, max_length=self.longest, return_tensors="pt"
            ).to(self.model.device)
            states = self.model(**tokens).last_hidden_state.float()
            vectors.append((states * tokens["attention_mask"][..., None]).sum(dim=1).cpu())
        return torch.nn.functional.normalize(torch.cat(vectors), dim=1)[order.argsort()]

    def common_words(self, count: int) -> list[str]:
        """Whole lower-case words from the start of the tokenizer's vocabulary."""
        pieces = self.tokenizer.batch_decode([[index] for index in range(len(self.tokenizer))])
        words = (piece.strip() for piece in pieces)
        plain = (word for word in words if re.fullmatch("[a-z]{3,}", word))
        return list(dict.fromkeys(plain))[:count]
