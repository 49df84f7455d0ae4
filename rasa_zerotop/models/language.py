"""A local language model, sequence-to-sequence or chat. It scores the allowed answers, and cannot give others."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from rasa_zerotop.errors import NoAnswer
from rasa_zerotop.models.deadline import seconds_left
from rasa_zerotop.models.hub import loading, model_folder
from rasa_zerotop.models.protocols import LETTERS, Floats, Quotes, Sampling
from rasa_zerotop.models.quantized import quantize_linear_layers

MAX_PROMPT_TOKENS = {True: 512, False: 2048}  # by whether the model is sequence-to-sequence
MAX_QUOTED_WORDS = 30
MIN_TEMPERATURE = 0.3  # at 0, every confidence would be 0 or 1
HOPELESS = -7.0  # a quotation of this log-probability is not worth finishing

Tokens = tuple[int, ...]


class LocalModel:
    is_small = True

    def __init__(self, name: str, device: str, quantize: bool) -> None:
        from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSeq2SeqLM, AutoTokenizer

        with loading(name):
            folder = model_folder(name)
            self._is_seq2seq = AutoConfig.from_pretrained(folder).is_encoder_decoder
            self._tokenizer = AutoTokenizer.from_pretrained(
                folder, padding_side="right" if self._is_seq2seq else "left"
            )
            self._tokenizer.pad_token = self._tokenizer.pad_token or self._tokenizer.eos_token
            if not self._is_seq2seq and not self._tokenizer.chat_template:
                raise ValueError("it is neither a sequence-to-sequence model nor a chat model")
            kind = AutoModelForSeq2SeqLM if self._is_seq2seq else AutoModelForCausalLM
            self._model = kind.from_pretrained(folder, dtype=torch.float32 if device == "cpu" else "auto").to(device)
        if quantize and device == "cpu" and self._is_seq2seq:
            quantize_linear_layers(self._model)
        for layers in (module for module in self._model.modules() if isinstance(module, nn.ModuleList)):
            for layer in layers:
                layer.register_forward_pre_hook(_stop_at_deadline)

    def write(self, prompt: str, max_tokens: int) -> str:
        written = self._generate([prompt], max_new_tokens=max_tokens)
        return str(self._tokenizer.decode(written.sequences[0, -len(written.logits) :], skip_special_tokens=True))

    def choose(self, prompts: Sequence[str], count: int, sampling: Sampling) -> list[Floats]:
        """The shares that endless sampling at this temperature would give, so none is needed."""
        letters = [tokens[0] for tokens in self._tokenizer(list(LETTERS[:count]), add_special_tokens=False).input_ids]
        logits = self._generate(prompts, max_new_tokens=1).logits[0][:, letters].float().cpu()
        return list((logits / max(sampling.temperature, MIN_TEMPERATURE)).softmax(1).numpy())

    def quote(self, prompts: Sequence[str], text: str, sampling: Sampling) -> list[Quotes]:
        """The likeliest run of the text's words, one for each prompt."""
        words = [word.span() for word in re.finditer(r"[$€£#@]?\w+%?", text)]
        spans = [(start, end) for at, (start, _) in enumerate(words) for _, end in words[at : at + MAX_QUOTED_WORDS]]
        if not spans:
            return [{} for _ in prompts]
        self._inputs(prompts)  # a text that is too long is refused before its spans are listed
        tokens = self._tokenizer([text[start:end] for start, end in spans], add_special_tokens=False).input_ids
        stop = self._tokenizer.eos_token_id
        places = {(*own, stop): span for own, span in reversed(list(zip(tokens, spans, strict=True)))}
        copier = Copier(list(places), len(prompts), stop)
        self._generate(prompts, max_new_tokens=max(map(len, places)), logits_processor=[copier], eos_token_id=stop)
        shares = np.exp(copier.log_probabilities)
        return [
            {places[own]: share} if own in places else {}
            for own, share in zip(copier.copied, shares.tolist(), strict=True)
        ]

    @torch.inference_mode()
    def _generate(self, prompts: Sequence[str], **settings: Any) -> Any:
        fixed = {"do_sample": False, "num_beams": 1, "return_dict_in_generate": True, "output_logits": True}
        return self._model.generate(**self._inputs(prompts).to(self._model.device), **fixed, **settings)

    def _inputs(self, prompts: Sequence[str]) -> Any:
        if not self._is_seq2seq:
            chats = [[{"role": "user", "content": prompt}] for prompt in prompts]
            prompts = self._tokenizer.apply_chat_template(chats, add_generation_prompt=True, tokenize=False)
        inputs = self._tokenizer(list(prompts), add_special_tokens=self._is_seq2seq, padding=True, return_tensors="pt")
        if (length := inputs.input_ids.shape[1]) > (limit := MAX_PROMPT_TOKENS[self._is_seq2seq]):
            raise NoAnswer(f"a prompt has {length:,} tokens, and the model's limit is {limit:,}")
        return inputs


class Copier:
    """Steers greedy generation along the allowed sequences, and ends a row that has become hopeless."""

    def __init__(self, allowed: list[Tokens], rows: int, stop: int) -> None:
        self._following: dict[Tokens, set[int]] = defaultdict(set)
        for tokens in allowed:
            for place, token in enumerate(tokens):
                self._following[tokens[:place]].add(token)
        self._stop = stop
        self.copied: list[Tokens] = [()] * rows
        self.log_probabilities = [0.0] * rows

    def __call__(self, _: Tensor, logits: Tensor) -> Tensor:
        steered = torch.full_like(logits, -torch.inf)
        for row, scores in enumerate(logits.log_softmax(-1)):
            token = self._stop
            if (following := list(self._following[self.copied[row]])) and self.log_probabilities[row] > HOPELESS:
                token = following[int(scores[following].argmax())]
                self.copied[row] += (token,)
                self.log_probabilities[row] += float(scores[token])
            steered[row, token] = 0
        return steered


def _stop_at_deadline(*_: object) -> None:
    seconds_left()
