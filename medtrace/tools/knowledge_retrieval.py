"""Knowledge retrieval: what the disease profiles say of the findings and of the leading diseases."""

from collections.abc import Container, Iterable, Mapping, Sequence

from medtrace.domain.evidence import Evidence, Link
from medtrace.domain.location import Source
from medtrace.domain.wording import percent
from medtrace.knowledge.base import Knowledge
from medtrace.registry import noun_of
from medtrace.tools.base import CaseView, Request, Tool
from medtrace.tools.resources import Resources

_HALLMARKS = 4


def _frequencies(knowledge: Knowledge, finding: str) -> dict[str, float]:
    """A learned disease has read the input for itself, and a finding that was trained anew is in no profile."""
    listed = {} if finding in knowledge.added else knowledge.frequencies[finding]
    return {disease: share for disease, share in listed.items() if disease not in knowledge.added}


def profile_links(
    resources: Resources, modalities: Iterable[str], assessed: Container[str], carried: Mapping[str, float]
) -> dict[tuple[str, str], Link]:
    """The rule that carries each `assessed` finding of these modalities to the diseases, by modality and finding.

    `carried` holds the probability at which the diseases' priors hold a finding, if they do.
    """
    return {
        (modality, finding): Link(
            finding=finding,
            base_rate=resources.fitted.findings[finding].base_rate,
            background=resources.knowledge.findings[finding].background,
            frequencies=frequencies,
            scale=resources.settings.link_scale,
            prior_probability=carried.get(finding),
        )
        for modality in modalities
        for finding in resources.encoders[modality].findings
        if finding in assessed and (frequencies := _frequencies(resources.knowledge, finding))
    }


class KnowledgeRetrieval(Tool):
    """Carries each finding to the diseases that list it, then says what the leading ones still predict."""

    name = "knowledge_retrieval"
    needs = ()
    rank = 10
    role = "closing"
    cost = 0.0

    def scope(self, view: CaseView) -> Sequence[str]:
        added = self.resources.knowledge.added
        return [name for name in view.diseases if name not in added] if added else view.diseases

    def run(self, requests: Sequence[Request]) -> list[list[Evidence]]:
        return [self._consult(request.view) for request in requests]

    def links(self, view: CaseView) -> dict[tuple[str, str], Link]:
        """The rule that carries each finding to the diseases, by modality and finding."""
        return profile_links(self.resources, view.encodings, view.probabilities, view.carried)

    def _consult(self, view: CaseView) -> list[Evidence]:
        settings, links = self.resources.settings, self.links(view)
        scores = {disease: view.scores[disease] for disease in self.scope(view)}
        for link in links.values():
            for disease, weight in link.weights(view.probabilities[link.finding]).items():
                scores[disease] += weight
        ranked = sorted(scores, key=lambda disease: -scores[disease])
        leading = dict.fromkeys([*ranked[: settings.leading], *(asked for asked in view.asked if asked in scores)])
        return [
            *(self._link(view, modality, link, ranked) for (modality, _), link in links.items()),
            *(self._expectation(view, disease, ranked[disease == ranked[0]]) for disease in leading),
        ]

    def _link(self, view: CaseView, modality: str, link: Link, ranked: Sequence[str]) -> Evidence:
        """One entry weighs every disease that lists the finding. It is worded for, and cites, the likeliest."""
        knowledge, probability = self.resources.knowledge, view.probabilities[link.finding]
        disease = next(disease for disease in ranked if disease in link.frequencies)
        return Evidence(
            tool=self.name,
            summary=f"{knowledge.findings[link.finding].name} on the {noun_of(modality)} is "
            f"{percent(probability)} likely; it occurs in {link.frequencies[disease]:.0%} "
            f'with "{knowledge.diseases[disease].name}" '
            f"and {link.background:.1%} of patients at large".replace(".0%", "%"),
            about=disease,
            location=Source(ref=f"profile:{disease}"),
            depends_on=tuple(entry.id for entry in view.evidence if link.finding in entry.weights),
            rule=link,
        )

    def _expectation(self, view: CaseView, name: str, rival_name: str) -> Evidence:
        knowledge = self.resources.knowledge
        disease, rival = knowledge.diseases[name], knowledge.diseases[rival_name]
        stated = [entry.claim.name for entry in view.evidence if entry.claim]
        stated_terms = {broader for term in stated if term in knowledge.terms for broader in knowledge.lineage(term)}

        def margin(term: str) -> float:
            return disease.findings[term] - rival.findings.get(term, knowledge.terms[term].background)

        unstated = (term for term in disease.findings if term not in stated_terms)
        telling = sorted((term for term in unstated if margin(term) > 0), key=margin)
        terms = [f"{knowledge.terms[term].name} ({disease.findings[term]:.0%})" for term in telling[::-1][:_HALLMARKS]]
        expected = f'also predicts, more than "{rival.name}" does: {", ".join(terms)}' if terms else "predicts no more"
        source = Source(ref=f"profile:{name}")
        return Evidence(tool=self.name, summary=f"{disease.name} {expected}", about=name, location=source)
