"""A client for `aeb serve`, the reward environment of the Adversarial Empathy Benchmark."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

import httpx

__all__ = ["AebError", "Client", "Episode", "Scenario", "Step", "Trace"]

Split = Literal["train", "eval"]


class AebError(Exception):
    """The server refused a request, or a role failed. The step has not counted, and has no reward."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(f"{status}: {message}")
        self.status = status


class Scenario(TypedDict):
    id: str
    trajectory: str
    split: Split


class Trace(TypedDict):
    """Hidden state, for logs. Keep it from the policy."""

    moves: list[str]
    need: str
    rule: str | None
    delta: int
    emotion: int
    phase: str


@dataclass(frozen=True)
class Step:
    message: str | None
    done: bool
    reward: float | None
    turn_reward: float | None
    trace: Trace | None


@dataclass
class Episode:
    """Where an episode stands. Each step updates it."""

    id: str
    message: str | None
    turn: int = 0
    done: bool = False
    reward: float | None = None


class Client:
    def __init__(self, url: str = "http://127.0.0.1:8700", token: str | None = None, timeout: float = 600) -> None:
        token = token or os.environ.get("AEB_TOKEN")
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._http = httpx.Client(base_url=url, headers=headers, timeout=timeout, transport=httpx.HTTPTransport())

    def __enter__(self) -> Client:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def scenarios(self) -> list[Scenario]:
        found: list[Scenario] = self._send("GET", "/v1/scenarios")["scenarios"]
        return found

    def reset(
        self,
        scenario: str | None = None,
        seed: int | None = None,
        *,
        split: Split | None = None,
        turn_rewards: bool = False,
        trace: bool = False,
    ) -> Episode:
        return self.reset_group(1, scenario, seed, split=split, turn_rewards=turn_rewards, trace=trace)[0]

    def reset_group(
        self,
        size: int,
        scenario: str | None = None,
        seed: int | None = None,
        *,
        split: Split | None = None,
        turn_rewards: bool = False,
        trace: bool = False,
    ) -> list[Episode]:
        """Starts episodes with one scenario and seed, so that their rewards differ by the replies alone."""
        body = dict(size=size, scenario=scenario, seed=seed, split=split, turnRewards=turn_rewards, trace=trace)
        return [Episode(item["id"], item["message"]) for item in self._send("POST", "/v1/groups", body)["episodes"]]

    def step(self, episode: Episode, reply: str) -> Step:
        [result] = self.step_batch([episode], [reply])
        if isinstance(result, AebError):
            raise result
        return result

    def step_batch(self, episodes: Sequence[Episode], replies: Sequence[str]) -> list[Step | AebError]:
        """Steps several episodes. One that fails gets an error in its place, and the others go on."""
        steps = [{"id": e.id, "turn": e.turn, "reply": reply} for e, reply in zip(episodes, replies, strict=True)]
        answers = self._send("POST", "/v1/steps", {"steps": steps})["results"]
        results: list[Step | AebError] = []
        for episode, answer in zip(episodes, answers, strict=True):
            if "error" in answer:
                results.append(AebError(**answer["error"]))
                continue
            step = Step(
                answer["message"], answer["done"], answer["reward"], answer.get("turnReward"), answer.get("trace")
            )
            episode.message, episode.done, episode.reward = step.message, step.done, step.reward
            episode.turn += 1
            results.append(step)
        return results

    def abandon(self, episode: Episode) -> None:
        self._send("DELETE", f"/v1/episodes/{episode.id}")

    def _send(self, method: str, path: str, body: object = None, retries: int = 2) -> Any:
        try:
            response = self._http.request(method, path, json=body)
        except httpx.TransportError:
            # Each step names its turn, so sending it again is safe.
            if retries == 0:
                raise
            return self._send(method, path, body, retries - 1)
        if response.is_success:
            return response.json()
        ours = response.headers.get("content-type", "").startswith("application/json")
        raise AebError(response.status_code, response.json()["error"]["message"] if ours else response.text[:200])
