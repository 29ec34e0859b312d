"""The doctor of general medicine: it chooses by expected information among all the diseases of the knowledge base."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.special import entr

from medtrace.agent import Agent
from medtrace.domain.case import ADULT_AGE, Sex
from medtrace.domain.evidence import Evidence, Observation
from medtrace.domain.wording import percent
from medtrace.encounters.chinese import is_chinese
from medtrace.encounters.doctor.answer_parser import AGE, GREETING, STORY, AnswerParser
from medtrace.encounters.doctor.conversation import Conversation, Exchange
from medtrace.encounters.doctor.expectations import expectations_of
from medtrace.encounters.doctor.policy import Policy
from medtrace.encounters.doctor.scorer import IncrementalScorer
from medtrace.encounters.repertoire import REQUEST_IMAGES, Action
from medtrace.knowledge.profiles import Row
from medtrace.modalities.text.parsing.notes import ParsedNotes
from medtrace.reasoning.next_steps import settled
from medtrace.reasoning.state import CaseState
from medtrace.registry import modalities
from medtrace.tools.base import Offer
from medtrace.tools.knowledge_retrieval import KnowledgeRetrieval

Mask = NDArray[np.bool_]  # over the actions
KIND = "encounter"  # the key of its softmax calibration in a checkpoint
IMAGES = Action("images", "test", REQUEST_IMAGES, effort="routine")
_TEMPER = 0.8  # a belief is flattened by this power, so that the doctor keeps an open mind
_IN_MIND, _REST = 20, 0.1  # the working differential, and how much the diseases outside it count
_HOPE = 0.7  # after a question that brings no yes, the next is expected to gain this share
_UNAVAILABLE = 0.4  # likewise, after an examination or a test that could not be had
_PRESSING = 0.1  # the probability from which an emergency is checked at once, and an invasive test may be ordered
_RESERVED = 2  # the last turns, which go to an emergency that is still possible
_OF_A_CHILD = re.compile(r"(?:Has|Does|Is|Did|Was) your (?:baby|child)\b")
_VITALS = "vital_signs"
_LACKING = {(True, True): "your age and sex", (True, False): "your age", (False, True): "your sex"}


@dataclass(frozen=True)
class AtRandom:
    """A doctor who, after the story, takes any action at random, or only `broad` ones, and uses every turn."""

    seed: str
    broad: bool = False


class GeneralPolicy(Policy):
    """Chooses among all diseases by expected information. With `images`, it asks to see those that the case has."""

    def __init__(
        self, agent: Agent, age: float | None, sex: Sex | None, images: bool = False, baseline: AtRandom | None = None
    ) -> None:
        self._resources = resources = agent.runtime.resources
        self._profiles, self._expected = resources.profiles, expectations_of(resources.profiles)
        self._parser, self._scorer = AnswerParser(resources), IncrementalScorer(resources, age, sex)
        self.priors = dict(zip(self._profiles.names, self._scorer.prior.round(4).tolist(), strict=True))
        self.softmax = resources.fitted.rivalries.get(
            KIND, (resources.fitted.answers or resources.fitted.notes).rivalry
        )
        basis = resources.fitted.bases.get(KIND)
        self.fitted = bool(basis and basis.scoring_sha256 == resources.knowledge.scoring_sha256) and not baseline
        self._images, self._baseline, self._draw = images, baseline, random.Random(baseline.seed if baseline else 0)
        costs, actions = dict(resources.settings.encounter.costs), self._expected.actions
        self._costs = np.array([costs[action.effort] for action in actions])
        kinds = np.array([action.kind for action in actions])
        self._kinds = {kind: kinds == kind for kind in ("question", "examination", "test")}
        self._gentle = np.array([action.effort != "invasive" for action in actions])
        diseases = resources.knowledge.diseases.values()
        self._emergencies = np.array([disease.urgency == "emergency" for disease in diseases])
        self._closed, self._hopes = np.array([action.closed for action in actions]), np.ones(len(actions))
        self._for_parents = np.array([bool(_OF_A_CHILD.match(action.words)) for action in actions])
        self._checked: dict[int, str] = {}

    def _settled_terms(self, state: CaseState) -> set[str]:
        """The terms that need no more asking after: those stated or covered, and the kinds of a denied one."""
        knowledge, said = self._resources.knowledge, self._scorer.statements
        claims = [(statement.term, statement.assertion) for statement in said]
        of_relatives = (term for term, assertion in claims if assertion == "family" and term in knowledge.terms)
        claims += [(broader, "family") for term in of_relatives for broader in knowledge.lineage(term)]
        answered, denied = settled(knowledge, claims)
        answered |= state.covered
        return answered | self._expected.kinds_of(denied - answered)

    def _belief(self, state: CaseState) -> Row:
        """The tempered probabilities by which it chooses, with what the files' findings will add once settled."""
        belief = self.probabilities(state) + 1e-7
        for link in KnowledgeRetrieval(self._resources).links(state).values():
            for name, weight in link.weights(state.probabilities[link.finding]).items():
                belief[self._profiles.columns[name]] *= np.exp(weight)
        belief = belief**_TEMPER * np.where(self._emergencies, max(self._resources.settings.stakes, 1), 1)
        belief[np.argsort(-belief)[_IN_MIND:]] *= _REST
        return np.asarray(belief / belief.sum())

    def _openings(self, conversation: Conversation) -> Iterator[tuple[Action, str]]:
        lacking = _LACKING.get((self._scorer.age is None, self._scorer.sex is None))
        if lacking or not self._scorer.statements:
            words = f"Could you tell me {lacking}, and what" if lacking else "What"
            yield Action(GREETING, "question", f"Hello. {words} brings you in today?"), "The complaint comes first."
        if self._scorer.age is None and GREETING in conversation.taken:
            yield Action(AGE, "question", "And how old are you?"), "The age is still not known."
        yield self._expected.actions[self._expected.positions[STORY]], "The patient's own account comes first."
        if self._images:
            yield IMAGES, "The case has images."

    def _allowed(self, state: CaseState, conversation: Conversation) -> Mask:
        """The actions that have not been taken, and suit this patient as things stand."""
        allowed = ~self._for_parents | ((self._scorer.age or 0) < ADULT_AGE)
        if not self._baseline and self.probabilities(state).max() < _PRESSING:
            allowed &= self._gentle
        tests = (test for modality in state.encodings for test in modalities()[modality].tests)
        done = conversation.taken.union(*(self._expected.named.get(test, ()) for test in tests))
        allowed[[at for name in done if (at := self._expected.positions.get(name)) is not None]] = False
        return np.asarray(allowed)

    def options(self, state: CaseState, conversation: Conversation) -> Sequence[tuple[Action, Offer]]:
        belief, expected = self._belief(state), self._expected
        for action, because in self._openings(conversation):
            if action.id not in conversation.taken and not (action.id == GREETING and STORY in conversation.taken):
                leader, cost = self._profiles.names[belief.argmax()], dict(self._resources.settings.encounter.costs)
                return [(action, Offer(action.words, leader, float(entr(belief).sum()), cost[action.effort], because))]
        unsettled = expected.unsettled(self._settled_terms(state))
        gains = expected.gains(belief, unsettled) * (1 if self._baseline else self._hopes)
        fresh = (gains > 0) & self._allowed(state, conversation)

        def option(at: int, column: int | None = None, because: str | None = None) -> tuple[Action, Offer]:
            action = expected.actions[at]
            about = int((belief * expected.bearing(action, unsettled)).argmax()) if column is None else column
            return action, Offer(action.words, self._profiles.names[about], gains[at], self._costs[at], because)

        if self._baseline:
            drawable = np.flatnonzero(fresh & ~(self._closed & self._baseline.broad)).tolist()
            return [option(self._draw.choice(drawable), because="It was drawn at random.")] if drawable else []
        danger = [option(*check) for check in self._danger(state, conversation.taken, unsettled, fresh)]
        if danger and (conversation.left <= _RESERVED or state.probabilities[danger[0][1].hypothesis] >= _PRESSING):
            return danger
        values = np.where(fresh, gains / self._costs, 0)
        best = [int(of_kind.argmax()) for mask in self._kinds.values() if (of_kind := values * mask).any()]
        insisted = {action.id for action, _ in danger}
        examining = best and expected.actions[max(best, key=values.__getitem__)].kind != "question"
        if examining and _VITALS not in conversation.taken:
            return [option(expected.positions[_VITALS], because="An examination starts with the vital signs.")]
        return [*(option(at) for at in best if expected.actions[at].id not in insisted), *danger]

    def _danger(self, state: CaseState, taken: set[str], unsettled: Row, fresh: Mask) -> Iterator[tuple[int, int, str]]:
        """The best check, short of an invasive one, on the likeliest emergency that has had none."""
        chances = self.probabilities(state)
        possible = np.flatnonzero(self._emergencies & (chances >= self._resources.settings.danger_floor))
        for column in sorted(possible.tolist(), key=lambda column: -chances[column]):
            if self._checked.get(column) in taken:
                continue
            if (against := self._expected.against(column, unsettled) * fresh * self._gentle).any():
                self._checked[column] = self._expected.actions[at := int(against.argmax())].id
                name = state.conditions[self._profiles.names[column]].name
                yield at, column, f'"{name}" ({percent(chances.item(column))}) is an emergency, and is not ruled out.'
                return

    def hear(self, state: CaseState, exchange: Exchange, ledger: Sequence[Evidence]) -> list[Evidence]:
        scorer, action = self._scorer, exchange.action
        parsed = self._parser(exchange, scorer.age, scorer.sex)
        entries = scorer.entries(exchange, parsed, ledger)
        state.case = replace(state.case, age=scorer.age, sex=scorer.sex)
        state.unread += ParsedNotes([], [], gaps=[(exchange.note, gap) for gap in parsed.gaps]).unread
        self.fitted &= not is_chinese(exchange.text)
        examined = action.kind != "question" and action.id in self._expected.positions
        procedure = action.words.partition(": ")[2]
        if examined and parsed.answer.normal and not (exchange.files or parsed.mentions):
            weights = scorer.named(self._expected.silence(action, self._expected.unsettled(self._settled_terms(state))))
            nothing = Observation(name="abnormal_result", assertion="absent")
            entries.append(exchange.evidence(f"{procedure}: nothing abnormal was reported", weights, nothing))
        read = bool(exchange.files or parsed.mentions or parsed.passages or parsed.answer.normal)
        if action.closed:
            self._hopes[self._closed] = 1 if parsed.answer.polarity == "present" else _HOPE * self._hopes[self._closed]
            state.covered.update(action.terms)
        elif examined and read:
            state.covered.update(action.terms)
            # A test that has been done is no longer what would settle a disease.
            state.completed_tests.add(procedure)
            state.completed_tests.update(test for test, named in self._expected.named.items() if named == {action.id})
        elif examined and parsed.answer.unknown:
            self._hopes[self._kinds[action.kind]] *= _UNAVAILABLE
        elif examined:
            state.warnings.append(f'Nothing could be read in the result of "{procedure}".')
        return entries
