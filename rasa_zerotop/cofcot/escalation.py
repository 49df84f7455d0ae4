"""Takes a message on from ZeroTOP to CoF-CoT: always, or in a cascade only when ZeroTOP is unsure."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from rasa_zerotop.cofcot.method import CoFCoT
from rasa_zerotop.cofcot.structure import prepare_structure
from rasa_zerotop.errors import NoAnswer
from rasa_zerotop.frame import Frame, Ranking
from rasa_zerotop.models.deadline import deadline
from rasa_zerotop.models.loading import load_language_model
from rasa_zerotop.options import Options
from rasa_zerotop.schema import Schema
from rasa_zerotop.zerotop.answers import Asking
from rasa_zerotop.zerotop.method import ZeroTOP

SMALL_MODEL_WEIGHT = 0.35  # of its log-share, beside ZeroTOP's log-confidence
PLAUSIBLE = 0.1  # times the best intent's confidence
UNVOTED = 0.1  # a few votes cannot rule an intent out


class Escalation:
    def __init__(self, schema: Schema, options: Options, zerotop: ZeroTOP) -> None:
        prepare_structure(options)
        model = load_language_model(options)
        self._options, self._zerotop, self._is_small = options, zerotop, model.is_small
        self._intents = schema.intents
        self._cofcot = CoFCoT(schema, options, model, zerotop.vectors)

    def revise(self, frame: Frame, asking: Asking | None, is_intent_given: bool, spent: float) -> Frame:
        """ZeroTOP's frame, which took `spent` seconds, stands if the language model fails or is too slow."""
        is_cascade, answer = self._options.method == "cascade", asking.ask.answer_intent if asking else None
        # An answer to a form is ZeroTOP's: its reader was trained on those, and the five steps know of no question.
        is_answer = asking and frame.intent in (answer, *asking.ask.expected_intents)
        if is_answer or (is_cascade and (is_intent_given or frame.confidence >= self._options.escalate_below)):
            return frame
        shortlist = tuple(each for each in frame.ranking if each[0] != answer)[: self._options.shortlist]
        if self._is_small and not is_cascade:  # on its own, a small model is led astray by far-fetched options
            shortlist = shortlist[: max(sum(share >= PLAUSIBLE * shortlist[0][1] for _, share in shortlist), 2)]
        try:
            with deadline(self._options.deadline - spent * (2 if is_cascade else 1)):  # a cascade may read again
                # The topic comes from ZeroTOP's ranking, which a cascade would then count twice.
                thought = self._cofcot.begin(frame.text, None if is_cascade else self._topic(shortlist))
                shares = (
                    [1.0] if is_intent_given else self._cofcot.intent_shares(thought, [name for name, _ in shortlist])
                )
                if not is_cascade:
                    return self._cofcot.frame(thought, _reranked(frame.ranking, shortlist, shares, rest=0))
        except NoAnswer as failure:
            return replace(frame, error=f"CoF-CoT gave no answer, so ZeroTOP's stands: {failure}.")
        return self._combined(frame, shortlist, shares, asking)

    def _topic(self, shortlist: Ranking) -> str | None:
        weights: dict[str | None, float] = defaultdict(float)
        for name, confidence in shortlist:
            weights[self._intents[name].topic if name in self._intents else None] += confidence
        return max(weights, key=weights.__getitem__)

    def _combined(self, frame: Frame, shortlist: Ranking, shares: list[float], asking: Asking | None) -> Frame:
        """Both methods' evidence chooses the intent, and ZeroTOP's reader, the better one, finds its values."""
        prior, votes = np.array([confidence for _, confidence in shortlist]), np.array(shares)
        joint = prior * ((votes + 1e-6) ** SMALL_MODEL_WEIGHT if self._is_small else votes + UNVOTED)
        ranking = _reranked(frame.ranking, shortlist, (prior.sum() * joint / joint.sum()).tolist(), rest=1)
        if ranking[0][0] != frame.intent:
            (frame,) = self._zerotop.parse([frame.text], asking, ranking[0][0])
        return replace(frame, ranking=ranking, parsed_by="cascade")


def _reranked(ranking: Ranking, shortlist: Ranking, shares: list[float], rest: float) -> Ranking:
    """The shortlist takes these shares, and other intents keep theirs times `rest`. Ties keep their order."""
    new = {name: share for (name, _), share in zip(shortlist, shares, strict=True)}
    revised = [(name, round(new.get(name, rest * confidence), 4)) for name, confidence in ranking]
    return tuple(sorted(revised, key=lambda each: -each[1]))
