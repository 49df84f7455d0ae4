"""The questions file's JSON Schema, for editors. It comes from the models that validate the file."""

from typing import Any

from rasa_zerotop.schema.questions import FILE_NAME, Questions

TEXT = {"type": ["string", "number", "boolean"]}  # an editor takes `007` and `no` for other types, and we do not


def questions_schema() -> dict[str, Any]:
    """What pydantic derives, with the short forms and empty keys that the models' validators allow."""
    schema = _as_typed(Questions.schema())
    for model in (schema, *schema["definitions"].values()):
        for name, field in model["properties"].items():
            field["type"] = [*(field["type"] if isinstance(field["type"], list) else [field["type"]]), "null"]
            if model is schema:
                field["additionalProperties"] = {"anyOf": [field["additionalProperties"], TEXT, {"type": "null"}]}
            elif name in ("values", "synonyms"):
                field |= {"type": ["object", "array", "null"], "items": TEXT}
                field["additionalProperties"]["type"] = ["array", "null"]
    return (
        {"$schema": "http://json-schema.org/draft-07/schema#", "title": FILE_NAME}
        | schema
        | {"type": ["object", "null"]}
    )


def _as_typed(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    kept = {key: _as_typed(value) for key, value in node.items() if key not in ("title", "default")}
    return kept | TEXT if kept.get("type") == "string" else kept
