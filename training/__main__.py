"""python -m training {abstainer,intents} ARCHIVES --reserved FOLDER..."""

import argparse
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import torch

from rasa_zerotop.models.adapted import ABSTAINER, INTENT_MODEL
from rasa_zerotop.models.hub import model_folder
from rasa_zerotop.models.networks import base_network
from rasa_zerotop.models.packing import WordSplitter, sentence_tokenizer
from rasa_zerotop.models.runtime import chosen_device
from training import data, fitting, intents, reader
from training.corpus import Corpus
from training.lessons import Syllabus

Loss = Callable[[Random], torch.Tensor]


def abstainer_loss(network: Any, corpora: list[Corpus]) -> Loss:
    reader.prepare(network, r"upper\.blocks|lower\.blocks\.[3-5]", rank=32)
    syllabus, split = Syllabus(corpora), WordSplitter(model_folder(ABSTAINER.base))
    return lambda random: reader.lesson_loss(network, split, [syllabus.draw(random), syllabus.draw(random)])


def intent_loss(network: Any, corpora: list[Corpus]) -> Loss:
    fitting.add_adapters(network, r"blocks\.([3-9]|1[01])\.", rank=16)
    batches, tokenizer = intents.Batches(corpora), sentence_tokenizer(model_folder(INTENT_MODEL.base))
    return lambda random: intents.batch_loss(network, tokenizer, batches.draw(random))


# The model, its loss, its steps and its learning rate.
RECIPES = {"abstainer": (ABSTAINER, abstainer_loss, 1200, 8e-4), "intents": (INTENT_MODEL, intent_loss, 300, 6e-4)}


def main() -> None:
    arguments = argparse.ArgumentParser(description="Rebuild an adapter. Run it again to resume.")
    arguments.add_argument("adapter", choices=RECIPES)
    arguments.add_argument("archives", type=Path, help="the folder with the publishers' files, as .tar.xz archives")
    arguments.add_argument("--reserved", type=Path, nargs="+", required=True, help="folders of text to keep out")
    arguments.add_argument("--workspace", type=Path, default=Path("runs"), help="for unpacked data and checkpoints")
    given = arguments.parse_args()
    for folder in (given.archives, *given.reserved):
        if not folder.is_dir():
            arguments.error(f"{folder} is not a folder")

    model, make_loss, steps, rate = RECIPES[given.adapter]
    corpora, _ = data.load(given.archives, given.reserved, given.workspace)
    torch.manual_seed(0)
    network = base_network(model)
    loss = make_loss(network, corpora)
    fitting.fit(network.to(chosen_device("auto")), loss, steps, rate, given.workspace / f"{model.name}.checkpoint")
    fitting.save(network, model.adapter)


if __name__ == "__main__":
    main()
