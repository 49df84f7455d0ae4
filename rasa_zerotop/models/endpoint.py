"""A chat model behind an OpenAI-compatible server."""

import asyncio
import logging
import os
from collections.abc import Coroutine, Sequence
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread
from typing import Any, TypeVar

import openai

from rasa_zerotop.errors import BotError, NoAnswer
from rasa_zerotop.models.deadline import PASSED, seconds_left
from rasa_zerotop.options import KEY_VARIABLE

FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 1, 30
CHOICE_TOKENS = 32
PROBE = 'Reply with {"answer": "yes"}'

Result = TypeVar("Result")
JsonSchema = dict[str, Any]

logger = logging.getLogger(__name__)
for chatty in ("openai", "httpx", "httpcore"):  # they log each request, and whole replies under --debug
    logging.getLogger(chatty).setLevel(logging.WARNING)


class Refused(NoAnswer):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(f"the endpoint answered with status {status}")
        self.status, self.reason = status, reason


class Endpoint:
    def __init__(self, url: str, model: str, seconds: float) -> None:
        self._url, self._model, self._seconds = url, model, seconds
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise BotError(f"{KEY_VARIABLE} holds characters that no key has. Copy the key again.")
        self._client = openai.AsyncOpenAI(base_url=url, api_key=self._key or "none", max_retries=0, timeout=None)
        # The client adds headers from OpenAI's own environment variables, which are not this server's business.
        foreign = self._client.default_headers.keys() - {"Accept", "Content-Type", "User-Agent"}
        self._headers: Any = dict.fromkeys(foreign, openai.omit) | {"Authorization": f"Bearer {self._key or 'none'}"}
        self._has_structured_output = True
        self._outage: str | None = None
        self._recovery: Future[None] | None = None
        # Rasa calls us from inside its own loop. On ours, requests run side by side and can be cancelled.
        self._loop = asyncio.new_event_loop()
        Thread(target=self._loop.run_forever, daemon=True).start()
        self._greet()

    def replies(
        self, prompts: Sequence[str], max_tokens: int, temperature: float = 0, answer: JsonSchema | None = None
    ) -> list[str | None]:
        """Each prompt's reply, or None where it was cut off. With `answer`, replies are JSON objects with that key."""
        if self._outage:
            raise NoAnswer(f"{self._outage}, and has not recovered")
        seconds = seconds_left()
        try:
            return self._run(self._complete_all(prompts, max_tokens, temperature, answer, seconds))
        except NoAnswer as failure:
            if not isinstance(failure, Refused) or failure.status not in (400, 413, 422):  # those are about one message
                self._rest(failure)
            raise

    def close(self) -> None:
        if self._recovery:
            self._recovery.cancel()
        closing = asyncio.run_coroutine_threadsafe(self._client.close(), self._loop)
        closing.add_done_callback(lambda _: self._loop.call_soon_threadsafe(self._loop.stop))

    def _greet(self) -> None:
        """A fault in the settings stops start-up. An outage does not, since ZeroTOP can answer meanwhile."""
        try:
            if not self._run(self._probe()):
                logger.warning(
                    f"{self._url}: a test reply was empty or cut off. Use a model that does not reason first."
                )
        except NoAnswer as failure:
            if isinstance(failure, Refused) and failure.status < 500 and failure.status not in (408, 429):
                raise BotError(self._advice(failure)) from None
            logger.warning(f"{self._url}: {failure}. ZeroTOP answers until it recovers.")
            self._rest(failure)

    def _advice(self, refusal: Refused) -> str:
        if refusal.status in (401, 403):
            fault = "refuses the key" if self._key else "needs a key"
            return f"{self._url} {fault}. Put a valid one in the environment variable {KEY_VARIABLE}."
        reason = refusal.reason.replace(self._key, "[key]") if self._key else refusal.reason
        return (
            f"{self._url} refuses a request for the model {self._model!r}, with status {refusal.status}: "
            f"{reason[:200]!r}. "
            "Check the option language_model, and that the option endpoint ends as the server expects, often in /v1."
        )

    def _rest(self, failure: NoAnswer) -> None:
        """Messages skip the endpoint until a probe in the background gets through."""
        if not self._outage:
            self._outage = f"the endpoint failed earlier ({failure})"
            self._recovery = asyncio.run_coroutine_threadsafe(self._recover(), self._loop)

    async def _recover(self) -> None:
        pause = FIRST_RETRY_SECONDS
        while self._outage:
            await asyncio.sleep(pause)
            pause = min(2 * pause, LAST_RETRY_SECONDS)
            with suppress(NoAnswer):
                await self._probe()
                self._outage = None

    async def _probe(self) -> str | None:
        """The smallest request. It also finds out whether the server has structured output."""
        request = ([PROBE], CHOICE_TOKENS, 0, {"type": "string", "enum": ["yes"]}, self._seconds)
        self._has_structured_output = True
        try:
            return (await self._complete_all(*request))[0]
        except Refused as refusal:
            if refusal.status not in (400, 422, 501):
                raise
            self._has_structured_output = False
            return (await self._complete_all(*request))[0]

    async def _complete_all(
        self, prompts: Sequence[str], max_tokens: int, temperature: float, answer: JsonSchema | None, seconds: float
    ) -> list[str | None]:
        requests = [asyncio.ensure_future(self._complete(each, max_tokens, temperature, answer)) for each in prompts]
        try:
            return await asyncio.wait_for(asyncio.gather(*requests), seconds)
        except asyncio.TimeoutError:
            raise NoAnswer(PASSED) from None
        finally:
            for request in requests:
                request.cancel()

    async def _complete(
        self, prompt: str, max_tokens: int, temperature: float, answer: JsonSchema | None
    ) -> str | None:
        schema = {
            "type": "object",
            "properties": {"answer": answer},
            "required": ["answer"],
            "additionalProperties": False,
        }
        shape: Any = {"type": "json_schema", "json_schema": {"name": "answer", "strict": True, "schema": schema}}
        # A server's own words are left out of failures, since they may repeat the key or the message.
        try:
            completion = await self._client.chat.completions.create(
                model=self._model,
                messages=[{"role": "user", "content": prompt}],
                max_completion_tokens=max_tokens,
                temperature=temperature,
                extra_headers=self._headers,
                response_format=shape if answer and self._has_structured_output else openai.omit,
            )
            choice = completion.choices[0]
            return None if choice.finish_reason == "length" else (choice.message.content or "").strip()
        except openai.APIStatusError as error:
            raise Refused(error.status_code, error.message) from None
        except openai.APIConnectionError:
            raise NoAnswer("the endpoint cannot be reached") from None
        except (openai.OpenAIError, AttributeError, LookupError, TypeError, ValueError):
            raise NoAnswer("the endpoint's reply is no chat completion") from None

    def _run(self, work: Coroutine[Any, Any, Result]) -> Result:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()
