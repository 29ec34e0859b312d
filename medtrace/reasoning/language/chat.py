"""One question to a language model, in this process or behind an OpenAI-compatible endpoint."""

import os
import time
from collections.abc import Callable
from functools import cached_property
from typing import Any

import torch

from medtrace.domain.errors import CheckpointError, InputError, MedtraceError
from medtrace.domain.settings import LanguageModel
from medtrace.encoders.backbone import Backbone

Messages = list[dict[str, str]]

_GIVE_UP_AFTER = 3  # calls in a row without an answer
_REST_S = 60.0


class LanguageModelError(MedtraceError):
    """The model gave no usable answer. The case goes on without it."""


class Chat:
    """After three calls in a row without an answer it rests for a minute, so a dead endpoint cannot stall a batch."""

    def __init__(self, settings: LanguageModel, device: torch.device) -> None:
        self.settings, self._device = settings, device
        self._failures, self._last_failure = 0, 0.0
        self._key = os.environ.get(settings.api_key_env, "") if settings.api_key_env else "none"
        if not self._key:
            raise InputError(f"language_model.api_key_env names {settings.api_key_env}, which is not set")

    def ask(self, instructions: str, content: str) -> str:
        if self._failures >= _GIVE_UP_AFTER and time.monotonic() - self._last_failure < _REST_S:
            raise LanguageModelError(f"it was not asked, after {_GIVE_UP_AFTER} calls in a row without an answer")
        complete: Callable[[Messages], str] = self._remote if self.settings.endpoint else self._local
        try:
            reply = complete([{"role": "system", "content": instructions}, {"role": "user", "content": content}])
        except LanguageModelError:
            self._failures, self._last_failure = self._failures + 1, time.monotonic()
            raise
        self._failures = 0
        return reply

    @cached_property
    def _client(self) -> Any:
        import openai

        # The key is always given, or the client would send OPENAI_API_KEY to whatever endpoint was named.
        return openai.OpenAI(
            base_url=str(self.settings.endpoint),
            api_key=self._key,
            timeout=self.settings.timeout_s,
            max_retries=self.settings.retries,
            http_client=openai.DefaultHttpxClient(follow_redirects=False),
        )

    def _remote(self, messages: Messages) -> str:
        import openai

        try:
            reply = self._client.chat.completions.create(
                model=self.settings.model, messages=messages, temperature=0, max_tokens=self.settings.max_tokens
            )
            content = reply.choices[0].message.content
        except openai.APIStatusError as error:
            raise LanguageModelError(f"the endpoint answered with status {error.status_code}") from error
        except openai.APITimeoutError as error:
            raise LanguageModelError(f"the endpoint did not answer within {self.settings.timeout_s:g} s") from error
        except openai.APIConnectionError as error:
            raise LanguageModelError("the endpoint cannot be reached") from error
        except (openai.OpenAIError, ValueError, AttributeError, LookupError, TypeError) as error:
            raise LanguageModelError("the endpoint's answer is not a chat completion") from error
        return content if isinstance(content, str) else ""

    @cached_property
    def _model(self) -> tuple[Any, Any]:
        from transformers import AutoModelForCausalLM, AutoTokenizer

        backbone = Backbone(name=self.settings.model)
        try:
            model = backbone.load(AutoModelForCausalLM)
            tokenizer = backbone.load(AutoTokenizer, lambda found: found.chat_template is not None)
        except CheckpointError as error:
            raise LanguageModelError(f"{self.settings.model} cannot be loaded as a chat model") from error
        return tokenizer, (model.float() if self._device.type == "cpu" else model).to(self._device).eval()

    @torch.inference_mode()
    def _local(self, messages: Messages) -> str:
        tokenizer, model = self._model
        # Not every chat template has a system role.
        merged = [{"role": "user", "content": "\n\n".join(message["content"] for message in messages)}]
        prompt = tokenizer.apply_chat_template(
            merged, add_generation_prompt=True, return_tensors="pt", return_dict=True
        )
        limits = {"max_new_tokens": self.settings.max_tokens, "max_time": self.settings.timeout_s}
        try:
            tokens = model.generate(**prompt.to(self._device), do_sample=False, **limits)
        except (RuntimeError, IndexError) as error:  # out of memory, or past the model's context
            raise LanguageModelError(f"it could not run: {str(error)[:100]}") from error
        return str(tokenizer.decode(tokens[0, prompt["input_ids"].shape[1] :], skip_special_tokens=True))
