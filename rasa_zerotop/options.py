"""The component's options."""

from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import Field, validator

from rasa_zerotop.schema.validation import Strict, Text

DEFAULT = "default"
KEY_VARIABLE = "RASA_ZEROTOP_API_KEY"  # not OpenAI's own variable, whose key must not go to whichever server is named


class Options(Strict):
    method: Literal["zerotop", "cof_cot", "cascade"] = "zerotop"
    questions: Text | None = None
    predict: Literal["both", "entities", "intents"] = "both"
    beam: int = Field(default=3, ge=1, le=20)
    intent_step: Literal["similarity", "generated"] = "similarity"
    embedder: Text = DEFAULT
    reader: Text = DEFAULT
    language_model: Text = DEFAULT
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"
    quantize: bool = True

    endpoint: Text | None = None
    structure: Literal["auto", "amr", "dependency", "constituency", "none"] = "auto"
    spacy_model: Text = "en_core_web_sm"
    shortlist: int = Field(default=5, ge=2, le=25)
    samples: int = Field(default=3, ge=1, le=20)
    temperature: float = Field(default=0.7, ge=0, le=2)
    prompts: Text | None = None
    demonstrations: Text | None = None
    escalate_below: float = Field(default=0.75, ge=0, le=1)
    deadline: float = Field(default=8, gt=0, le=3600)

    @validator("endpoint")
    def _check_endpoint(cls, url: str | None, values: dict[str, Any]) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("expected a URL, such as http://127.0.0.1:8080/v1")
        if "@" in parts.netloc or parts.query:
            raise ValueError(f"a trained model stores this URL, so keep it plain, and put the key in {KEY_VARIABLE}")
        if values.get("language_model") == DEFAULT:
            raise ValueError("also set language_model, to the name that the server knows its model by")
        if values.get("intent_step") == "generated":
            raise ValueError("`intent_step: generated` needs a local language model. Remove one of the two")
        return url

    @property
    def models_in_use(self) -> dict[str, str]:
        """Those that run on this machine."""
        has_local = not self.endpoint and (self.method != "zerotop" or self.intent_step == "generated")
        return {name: getattr(self, name) for name in ("embedder", "reader", *["language_model"] * has_local)}

    @property
    def structure_in_use(self) -> str:
        if self.method == "zerotop":
            return "none"
        if self.structure != "auto":
            return self.structure
        # A parse distracts a small model from the close calls that a cascade sends it.
        return "amr" if self.endpoint else "none" if self.method == "cascade" else "dependency"
