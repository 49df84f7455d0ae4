from random import Random

import pytest
import torch

from training import augment, data, fitting, sources
from training.corpus import Corpus, Row, all_values, from_markup, text_of
from training.lessons import located


def test_invented_schemas_declare_all_that_their_messages_mark():
    for corpus in sources.invented(None):
        values = [value for row in corpus.rows for value in all_values(row.parts)]
        assert {value.slot for value in values} <= corpus.slots.keys(), corpus.name
        assert {value.intent for value in values} - {None} <= corpus.intents.keys(), corpus.name


@pytest.mark.parametrize("seed", range(10))
def test_values_keep_their_place_through_augmentation(seed):
    parts = from_markup("Deliver [[three](count) clay pots](item) to the [greenhouse](place) on [Friday](day).")
    wide = augment.widened(parts, {"day": "preposition", "place": "determiner"})
    assert [text_of(value.parts) for value in all_values(wide)] == [
        "three clay pots",
        "three",
        "the greenhouse",
        "on Friday",
    ]
    typed = augment.retyped(wide, Random(seed))
    assert all(text_of(typed).startswith(text_of(value.parts), start) for value, start in located(typed, 0))


def test_reserved_texts_are_dropped_whatever_their_case_and_punctuation(tmp_path, monkeypatch, capsys):
    (tmp_path / "data").mkdir()
    (tmp_path / "dev.tsv").write_text("Wake me, at SIX!\t[IN:x ]\n")
    kept = " ".join(["never", "reserved", "anywhere"])
    monkeypatch.setattr(data, "SOURCES", [lambda _: [Corpus("s", "n", [Row(("WAKE me at six",)), Row((kept,))])]])
    (corpus,), _ = data.load(tmp_path, [tmp_path], tmp_path)
    assert [text_of(row.parts) for row in corpus.rows] == [kept]
    assert "Dropped 1 " in capsys.readouterr().out


def test_a_resumed_run_ends_with_the_same_weights(tmp_path):
    def train(checkpoint, stop_after=None):
        torch.manual_seed(0)
        network, calls = torch.nn.Sequential(torch.nn.Linear(2, 2)), iter(range(1000))
        fitting.add_adapters(network, "0", rank=1)

        def loss(random):
            if next(calls) == stop_after:
                raise KeyboardInterrupt
            return network(torch.tensor([random.random(), 1.0])).square().sum()

        fitting.fit(network, loss, 70, 0.01, tmp_path / checkpoint)
        return network[0].up

    with pytest.raises(KeyboardInterrupt):
        train("resumed", stop_after=60)
    assert torch.equal(train("resumed"), train("unbroken"))
