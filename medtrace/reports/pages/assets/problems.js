// domain/families.py, support.py and problems.py, step for step. The tests hold the two against each other in a browser.

const LIKELY_FORM = 0.03;
const TELLING = 0.1; // log-odds
const idsOf = (conditions) => conditions.map((condition) => condition.condition);
const supportedIn = (conditions) => new Set(idsOf(conditions.filter((condition) => condition.verdict === "supported")));

class Families {
  constructor(conditions) {
    const listed = new Map(conditions.map((condition) => [condition.condition, condition]));
    [this.lineages, this.forms] = [0, 1].map(() => new Map(conditions.map((condition) => [condition.condition, [condition]])));
    for (const condition of conditions.filter(competes)) {
      const lineage = this.lineage(condition);
      for (let parent; (parent = listed.get(lineage.at(-1).parent)) && competes(parent) && !lineage.includes(parent); ) {
        lineage.push(parent);
        this.members(parent).push(condition);
      }
    }
  }

  lineage = (condition) => this.lineages.get(condition.condition);
  members = (condition) => this.forms.get(condition.condition);
  likelyMembers = (condition) => this.members(condition).filter((member, at) => !at || member.probability >= LIKELY_FORM);
}

function uncancelled(evidence) {
  const cancelled = new Set(evidence.flatMap(({ rule }) => (rule?.kind === "discount" && !rule.only ? rule.entries : [])));
  return evidence.filter((entry) => !cancelled.has(entry.id));
}

const weightOn = (entry, conditions) => Math.max(...conditions.map(({ condition }) => entry.wholeWeights.get(condition) ?? 0));

const favouring = (evidence, diseases, found) =>
  evidence.filter((entry) => weightOn(entry, diseases) >= TELLING && (entry.rule?.kind === "link" ? found.has(entry.rule.finding) : entry.affirms));

function shownProblems(evidence) {
  const problems = new Map();
  for (const { id, problem } of uncancelled(evidence).filter((entry) => entry.problem)) {
    const before = problems.get(problem.condition);
    const role = before?.role === "active" ? "active" : problem.role;
    problems.set(problem.condition, { condition: problem.condition, role, evidence: [...(before?.evidence ?? []), id] });
  }
  return problems;
}

const seenIn = ({ condition }, evidence) =>
  evidence.filter((entry) => entry.weights.get(condition) > 0 || (entry.about === condition && entry.confirms)).map((entry) => entry.id);

function principalEvidence(answer, conditions, evidence) {
  if (!competes(answer)) return seenIn(answer, evidence);
  const families = new Families(conditions);
  const telling = favouring(evidence, families.likelyMembers(answer), supportedIn(conditions));
  const kin = idsOf([...families.lineage(answer), ...families.members(answer)]);
  return evidence.filter((entry) => telling.includes(entry) || kin.includes(entry.problem?.condition)).map((entry) => entry.id);
}

function problemList(conditions, entries, answer) {
  const [listed, families] = [new Map(conditions.map((condition) => [condition.condition, condition])), new Families(conditions)];
  const [problems, evidence] = [new Map([...shownProblems(entries)].filter(([name]) => listed.has(name))), uncancelled(entries)];
  for (const found of conditions.filter((other) => !competes(other) && other.verdict === "supported" && !problems.has(other.condition))) {
    problems.set(found.condition, { condition: found.condition, role: "active", evidence: seenIn(found, evidence) });
  }
  const standing = [...[...problems.keys()].map((name) => listed.get(name)), ...(answer ? [answer] : [])];
  const covered = standing.flatMap((condition) => (condition.kind === "finding" ? [condition.parent] : idsOf(families.lineage(condition).slice(1))));
  if (answer) {
    const kin = idsOf(families.members(families.lineage(answer).at(-1)));
    covered.push(...idsOf(families.members(answer)), ...kin.filter((name) => problems.get(name)?.role === "active"));
  }
  const others = [...problems.values()].filter(({ condition }) => !covered.includes(condition) && !listed.get(condition).reassures);
  const principal = answer ? [{ condition: answer.condition, role: "principal", evidence: principalEvidence(answer, conditions, evidence) }] : [];
  return [...principal, ...["active", "chronic"].flatMap((role) => others.filter((problem) => problem.role === role))];
}
