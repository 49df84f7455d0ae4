"""Writes YAML that Rasa reads back as it was meant."""

import re

import yaml

PLAIN = re.compile(r"[A-Za-z_][\w .,'?!/-]*")
NOT_ASCII = "Keep this “quotation”: in a file that is all ASCII, Rasa takes backslashes for escapes."


class Block(str):
    """Text to be written as a `|` block."""


class Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_text(self, text: str) -> yaml.Node:
        # Rasa expands ${NAME} in text without quotes.
        style = "|" if isinstance(text, Block) else None if PLAIN.fullmatch(text) else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", str(text), style)


Dumper.add_representer(str, Dumper.represent_text)
Dumper.add_representer(Block, Dumper.represent_text)


def as_yaml(content: object, inline_lists: bool = False) -> str:
    flow = None if inline_lists else False
    return yaml.dump(content, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=10**9, default_flow_style=flow)


def rasa_file(**sections: object) -> str:
    text = "\n".join(as_yaml({key: content}) for key, content in ({"version": "3.1"} | sections).items() if content)
    return f"# {NOT_ASCII}\n{text}" if "\\" in text and text.isascii() else text
