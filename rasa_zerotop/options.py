"""The component's options."""

from typing import Literal

from pydantic import Field

from rasa_zerotop.schema.validation import Strict, Text

DEFAULT = "default"


class Options(Strict):
    method: Literal["zerotop"] = "zerotop"
    questions: Text | None = None
    predict: Literal["both", "entities", "intents"] = "both"
    beam: int = Field(default=3, ge=1, le=20)
    intent_step: Literal["similarity", "generated"] = "similarity"
    embedder: Text = DEFAULT
    reader: Text = DEFAULT
    language_model: Text = DEFAULT
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"
    quantize: bool = True

    @property
    def models_in_use(self) -> dict[str, str]:
        names = ["embedder", "reader", *(["language_model"] if self.intent_step == "generated" else [])]
        return {name: getattr(self, name) for name in names}
