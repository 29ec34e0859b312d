"""One parse of a case's notes, shared by the tools that read them and by training."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from medtrace.domain.case import Case
from medtrace.domain.inputs import Note
from medtrace.domain.loading import loaded_once
from medtrace.domain.location import Span, Unread, UnreadSource, UnreadSpan, place_in
from medtrace.domain.settings import UnitSystem
from medtrace.encoders.base import chunks
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.likelihood import Statement
from medtrace.modalities.text.adapters.reader import AdapterReader
from medtrace.modalities.text.descriptions import Descriptions
from medtrace.modalities.text.encoding import TextEncoding
from medtrace.modalities.text.parsing.mention import Gap, Mention
from medtrace.modalities.text.parsing.visits import earlier_stretches
from medtrace.readers.patients.fields import labelled_fields

if TYPE_CHECKING:
    from medtrace.modalities.text.parsing.parser import Parse, Parser, TokenizedNote

# Fields of a banner that may run on into a finding: "Patient: Found Collapsed", "Mother: Breast Cancer".
_MAY_BE_PROSE = ("subject", "other_name", "address")


@dataclass(frozen=True)
class UnparsedPassage:
    """The words of one statement that the parser did not read as a term, and that nothing denies or gives to others."""

    note: Note
    start: int
    end: int
    words: tuple[tuple[str, str], ...]  # each with its stem


@dataclass(frozen=True)
class ParsedNotes:
    """The parse of a case's notes. `earlier` holds the characters of each note's earlier visits, in order."""

    mentions: Sequence[tuple[Note, Mention]]
    passages: Sequence[UnparsedPassage]
    gaps: Sequence[tuple[Note, Gap]] = ()
    earlier: Mapping[Note, Sequence[tuple[int, int]]] = field(default_factory=dict)

    @property
    def unread(self) -> list[Unread]:
        """The places of what looks clinical and was not understood, each with the reason."""
        places = ((place_in(note, gap.start, gap.end), gap.reason) for note, gap in self.gaps)
        return [
            (UnreadSpan if isinstance(place, Span) else UnreadSource)(**dict(place), reason=reason)
            for place, reason in places
        ]

    @property
    def statements(self) -> list[Statement]:
        """The mentions in the form in which the disease profiles weigh them."""
        return [
            Statement(
                mention.observation.name,
                mention.observation.assertion,
                *(mention.from_value, mention.concluded, mention.section, mention.salience, mention.focus),
                chronic=mention.role == "chronic",
            )
            for _, mention in self.mentions
        ]

    @property
    def complaint(self) -> int | None:
        """Which mention says how long the illness has lasted: the first complaint that has a duration."""
        return next((at for at, (_, mention) in enumerate(self.mentions) if mention.observation.duration_days), None)

    def present_mentions(self) -> dict[Note, list[int]]:
        """For each note, the places among `mentions` of those that are not of an earlier visit."""
        places: dict[Note, list[int]] = {}
        for at, (note, mention) in enumerate(self.mentions):
            if not _within(self.earlier.get(note, ()), mention.start):
                places.setdefault(note, []).append(at)
        return places

    def at(self, places: Sequence[int]) -> list[Mention]:
        """The mentions in these places."""
        return [self.mentions[at][1] for at in places]

    def with_mentions(self, places: Sequence[int], mentions: Sequence[Mention]) -> "ParsedNotes":
        """A copy that has these mentions in those places."""
        new = dict(zip(places, mentions, strict=True))
        return replace(self, mentions=[(note, new.get(at, old)) for at, (note, old) in enumerate(self.mentions)])

    def fresh_words(self) -> Iterator[tuple[UnparsedPassage, dict[str, str]]]:
        """Each passage with those of its words, by stem, that no earlier one has."""
        seen: set[str] = set()
        for passage in self.passages:
            yield passage, {stem: word for word, stem in passage.words if stem not in seen}
            seen.update(stem for _, stem in passage.words)


class NoteParser:
    """Parses a case's notes, and keeps the parse for as long as their encoding lives."""

    def __init__(
        self,
        knowledge: Knowledge,
        descriptions: Descriptions,
        units: UnitSystem | None = None,
        adapters: AdapterReader | None = None,
    ) -> None:
        self._adapters = adapters
        self._knowledge, self._descriptions, self._units = knowledge, descriptions, units
        self._read: WeakKeyDictionary[TextEncoding, ParsedNotes] = WeakKeyDictionary()

    @loaded_once
    def parser(self) -> "Parser":
        """The parser of single texts, built on first use."""
        from medtrace.modalities.text.parsing.paraphrase import Paraphrases  # spaCy takes a second to import
        from medtrace.modalities.text.parsing.parser import Parser

        return Parser(self._knowledge, Paraphrases(self._knowledge, self._descriptions), self._units)

    def read(self, case: Case, encoding: TextEncoding) -> ParsedNotes:
        """The parse of a case's notes, made on the first call."""
        self.read_ahead([(case, encoding)])
        return self._read[encoding]

    def read_ahead(self, records: Sequence[tuple[Case, TextEncoding]]) -> None:
        """Parse several cases together, so that a GPU is not waited on for each."""
        pending = [(case, encoding) for case, encoding in records if encoding not in self._read]
        for chunk in chunks(pending, self._descriptions.encoder.device):
            tokens = iter(self.parser.tokenize([note.prose for _, encoding in chunk for note in encoding.notes]))
            for case, encoding in chunk:
                self._read[encoding] = self._reread(self.read_notes(case, encoding.notes, tokens), encoding)

    def _reread(self, parsed: ParsedNotes, encoding: TextEncoding) -> ParsedNotes:
        """The parse with the adapters' reading of the present visit's mentions."""
        if self._adapters:
            for note, places in parsed.present_mentions().items():
                parsed = parsed.with_mentions(places, self._adapters.read(encoding, note, parsed.at(places)))
        return parsed

    def read_notes(
        self, case: Case, notes: Sequence[Note], tokens: "Iterator[TokenizedNote] | None" = None
    ) -> ParsedNotes:
        """Parse notes by the rules alone. `tokens` yields those of each note, if they are at hand."""
        drafts = [self.parser.draft_note(note, case.age, case.sex, next(tokens) if tokens else None) for note in notes]
        earlier = {note: earlier_stretches(note, self._knowledge.context.visits) for note in notes}
        mentions, passages, gaps = list[tuple[Note, Mention]](), list[UnparsedPassage](), list[tuple[Note, Gap]]()
        for note, draft in zip(notes, drafts, strict=True):
            parse, past = _without_banner(note, self.parser.interpret(draft, drafts)), earlier[note]
            dated = (_dated(note, mention, _within(past, mention.start)) for mention in parse.mentions)
            mentions += [(note, mention) for mention in dated if mention]
            passages += [UnparsedPassage(note, *words) for words in parse.unread if not _within(past, words.start)]
            gaps += [(note, gap) for gap in parse.gaps if not _within(past, gap.start)]
        return ParsedNotes(mentions, passages, gaps, earlier)


def _without_banner(note: Note, parse: "Parse") -> "Parse":
    """Leave out the patient banner: a name, a record number or an address is neither a finding nor unread."""
    if not (fields := [label for label in labelled_fields(note.prose) if label.kind not in ("age", "sex")]):
        return parse
    banner = {at for label in fields for at in range(label.opens, label.end)}
    sure = {at for label in fields if label.kind not in _MAY_BE_PROSE for at in range(label.opens, label.end)}
    return parse._replace(
        mentions=[mention for mention in parse.mentions if not (mention.start in sure and mention.end - 1 in sure)],
        unread=[words for words in parse.unread if banner.isdisjoint(range(words.start, words.end))],
        gaps=[gap for gap in parse.gaps if banner.isdisjoint(range(gap.start, gap.end))],
    )


def _within(stretches: Sequence[tuple[int, int]], position: int) -> bool:
    at = bisect_right(stretches, position, key=lambda stretch: stretch[0]) - 1
    return at >= 0 and position < stretches[at][1]


def _dated(note: Note, mention: Mention, is_past: bool) -> Mention | None:
    """An earlier visit's finding as history. What that visit doubted, denied or read from a value is dropped."""
    observation, entry = mention.observation, note.entry_at(mention.start)
    if not is_past or observation.assertion == "family":
        return replace(mention, concluded=True) if entry and entry.diagnosis else mention
    if observation.assertion in ("absent", "possible") or mention.from_value:
        return None
    past = observation.model_copy(update={"assertion": "historical", "duration_days": None})
    return replace(mention, observation=past, concluded=False)
