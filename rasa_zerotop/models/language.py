"""A local sequence-to-sequence language model, such as Flan-T5."""

from collections.abc import Sequence

import torch

from rasa_zerotop.models.hub import loading, model_folder
from rasa_zerotop.models.protocols import Floats


class Seq2Seq:
    def __init__(self, name: str, device: str) -> None:
        from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

        with loading(name):
            folder = model_folder(name)
            self._tokenizer = AutoTokenizer.from_pretrained(folder, split_special_tokens=True)
            self._model = AutoModelForSeq2SeqLM.from_pretrained(folder).to(device)

    @torch.inference_mode()
    def write(self, prompt: str, max_tokens: int) -> str:
        inputs = self._tokenizer(prompt, return_tensors="pt").to(self._model.device)
        written = self._model.generate(**inputs, max_new_tokens=max_tokens, do_sample=False)
        return str(self._tokenizer.decode(written[0], skip_special_tokens=True))

    @torch.inference_mode()
    def score(self, prompt: str, choices: Sequence[str]) -> Floats:
        inputs = self._tokenizer(prompt, return_tensors="pt").to(self._model.device)
        targets = self._tokenizer(list(choices), padding=True, return_tensors="pt").to(self._model.device)
        encoded = self._model.get_encoder()(**inputs).last_hidden_state.expand(len(choices), -1, -1)
        logits = self._model(encoder_outputs=(encoded,), labels=targets.input_ids).logits
        chosen = logits.log_softmax(dim=-1).gather(-1, targets.input_ids[..., None])[..., 0]
        return (chosen * targets.attention_mask).sum(dim=1).float().cpu().numpy()
