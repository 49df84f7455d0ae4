"""The default embedder."""

from collections.abc import Sequence

import numpy as np

from rasa_zerotop.models.packing import batches, pack_tokens, sentence_tokenizer
from rasa_zerotop.models.protocols import Floats
from rasa_zerotop.models.runtime import Runnable


class IntentModel:
    unrelated = 0.37

    def __init__(self, model: Runnable) -> None:
        self._tokenizer = sentence_tokenizer(model.tokenizer_folder)
        self.build = model.build
        self._encode = model.graphs["encoder"]

    def embed(self, texts: Sequence[str]) -> Floats:
        tokens = [self._tokenizer.encode(text).ids for text in texts]
        return np.concatenate([self._encode(**pack_tokens(batch))[0] for batch in batches(tokens, len)])
