// What a recomputed outcome says: the parts of reports/statement.py, wording.py and figures/marks.py that depend on it.

const { ledger, words } = data;
const conditionIn = (outcome, name) => outcome.conditions.find((condition) => condition.condition === name);
const chanceOf = (outcome, condition) =>
  percent(condition.probability) + (problemRole(outcome, condition) ? words.asPrincipal : "") + (condition.calibrated ? "" : ", not calibrated");
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

function presence(outcome, condition) {
  const answered = outcome.status === "diagnosed";
  if (condition.well && condition.verdict === "supported") return condition === answerOf(outcome) ? "present" : "uncertain";
  if (condition.verdict === "supported" && (answered || !condition.normal)) return "present";
  return condition.verdict === "refuted" && answered ? "absent" : "uncertain";
}

function problemRole(outcome, condition) {
  const role = competes(condition) && outcome.problems.find((problem) => problem.condition === condition.condition)?.role;
  return role && role !== "principal" ? words.roles[role] : null;
}

function verdict(outcome, condition) {
  const there = presence(outcome, condition);
  if (there === "present") return condition.well ? words.well : words.verdicts[condition.kind][there];
  return problemRole(outcome, condition) ?? words.verdicts[condition.kind][there];
}

function problemsOf(outcome) {
  const listed = outcome.problems.filter((problem) => !conditionIn(outcome, problem.condition).reassures);
  return listed.some((problem) => problem.role !== "principal") ? listed : [];
}

function answerOf({ status, alerts, conditions: [first] }) {
  return status !== "diagnosed" || (first.reassures && (alerts.length || words.leftOut)) ? null : first;
}

function headline(outcome) {
  return answerOf(outcome)?.name ?? words.outcomes[outcome.status === "diagnosed" ? "partly_assessed" : outcome.status];
}

function meaning(outcome) {
  const doubts = [outcome.status !== "diagnosed" && "unanswered", outcome.conflicts.length && "conflict"].filter(Boolean);
  const keys = outcome.priority === "needs_reader" ? doubts : [outcome.priority];
  return [...keys.map((key) => words.meanings[key]), ...words.gaps].join(" ");
}

/** Pairs of a title and the conditions that go under it: the answer's kin, and what else is supported. */
function underHeadline(outcome) {
  const [answer, families] = [answerOf(outcome), new Families(outcome.conditions)];
  const present = outcome.conditions.filter((condition) => presence(outcome, condition) === "present");
  const implied = [...present.flatMap((condition) => families.lineage(condition).slice(1)), ...(answer ? families.members(answer) : [])];
  const forms = answer ? byProbability(families.likelyMembers(answer).slice(1)).slice(0, words.mostForms) : [];
  const besides = ["disease", "finding"].map((kind) => [
    answer ? `Also ${words.verdicts[kind].present}` : capitalised(words.verdicts[kind].present),
    present.filter((condition) => condition.kind === kind && !implied.includes(condition)),
  ]);
  return [["Likely forms", forms], ["A form of", answer ? families.lineage(answer).slice(1) : []], ...besides].filter(([, group]) => group.length);
}

function notable(outcome) {
  const leader = outcome.reason && outcome.conditions.find((condition) => !condition.reassures);
  return outcome.conditions.filter(
    (condition) =>
      presence(outcome, condition) === "present" ||
      (!condition.reassures && (condition.probability >= ledger.calibration.thresholds.support || ledger.asked.includes(condition.condition))) ||
      (outcome.notRuledOut.includes(condition) && condition.probability >= words.worthALook) ||
      condition === leader,
  );
}

function sightings(outcome, finding) {
  const located = [...outcome.standing.values()].filter((entry) => entry.about === finding && entry.examined);
  const box = located.findLast((entry) => entry.observed === "box");
  if (!box) return located.filter((entry) => entry.observed === "interval");
  return [located.findLast((entry) => entry.confirms && entry.depends_on?.includes(box.id)) ?? box];
}

/** Maps a mark's id to the findings that it shows and to whether one is certain. `markOf` gives an entry's mark. */
function labelsOf(outcome, markOf) {
  const labels = new Map();
  for (const condition of notable(outcome)) {
    const certain = presence(outcome, condition) === "present";
    for (const entry of sightings(outcome, condition.condition)) {
      if (condition.normal && entry.observed !== "interval") continue;
      const label = labels.get(markOf(entry.id)) ?? { names: [], certain: false };
      label.names.push(certain ? condition.name : `${condition.name} (${verdict(outcome, condition)})`);
      labels.set(markOf(entry.id), { names: label.names, certain: label.certain || certain });
    }
  }
  return labels;
}

/** A link's words for a disease or, if it says nothing of that one, for its finding alone. */
function linkWords(outcome, rule, disease) {
  const finding = conditionIn(outcome, rule.finding);
  const state = { supported: "found", refuted: "not found", unverified: "uncertain" }[finding.verdict];
  const general = finding.verdict === "unverified" ? `, against ${percent(rule.base_rate)} in general` : "";
  const usual = disease in rule.frequencies ? `; ${halfToEven(100 * rule.frequencies[disease])}% of such patients have it` : "";
  return `${finding.name} ${state} (${percent(finding.probability)}${general})${usual}`;
}
