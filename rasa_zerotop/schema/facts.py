"""What a bot's domain, stories and pipeline say, in plain types."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Mapping:
    type: str
    entity: str | None = None
    role: str | None = None
    group: str | None = None
    intents: tuple[str, ...] = ()
    not_intents: tuple[str, ...] = ()
    conditions: tuple[tuple[str | None, str | None], ...] = ()  # active form, requested slot

    def applies(self, form: str, slot: str) -> bool:
        return not self.conditions or any(loop == form and asked in (None, slot) for loop, asked in self.conditions)


@dataclass(frozen=True)
class DomainSlot:
    type: str
    mappings: tuple[Mapping, ...]
    values: tuple[str, ...] = ()


@dataclass(frozen=True)
class DomainForm:
    slots: tuple[str, ...]
    ignored_intents: tuple[str, ...] = ()
    triggers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Facts:
    intents: tuple[str, ...]
    entities: tuple[str, ...] = ()
    roles: dict[str, tuple[str, ...]] = field(default_factory=dict)
    groups: dict[str, tuple[str, ...]] = field(default_factory=dict)
    slots: dict[str, DomainSlot] = field(default_factory=dict)
    forms: dict[str, DomainForm] = field(default_factory=dict)
    responses: dict[str, str] = field(default_factory=dict)  # each one's first text
    button_intents: frozenset[str] = frozenset()
    foreign_entities: frozenset[str] = frozenset()  # those that Duckling or spaCy is set to produce
    language: str = "en"

    @property
    def has_retrieval_intents(self) -> bool:
        return any("/" in name for name in self.responses)
