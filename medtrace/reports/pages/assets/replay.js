// `medtrace replay`, step for step: reasoning/replay.py, scoreboard.py, sufficiency.py, ordering.py and conclusion.py.
// The tests hold the two against each other in a browser.

const TROUBLING = 0.5; // log-odds
const ON_BALANCE = "on balance the located evidence does not favour it";
const PLACES = 5; // among this many diseases, a family stands once
const sum = (values) => values.reduce((total, value) => total + value, 0);
const sixPlaces = (value) => halfToEven(value * 1e6) / 1e6;
// Only an odd number of 32nds lies exactly halfway between two numbers of four places.
const fourPlaces = (value) => (Math.abs(value * 32) % 2 === 1 ? halfToEven(value * 1e4) / 1e4 : Number(value.toFixed(4)));
const competes = (condition) => condition.kind === "disease" && !condition.learned;
const byProbability = (conditions) => [...conditions].sort((first, second) => second.probability - first.probability);

function logSumExp(values) {
  const top = Math.max(...values);
  return top === -Infinity ? top : top + Math.log(sum(values.map((value) => Math.exp(value - top))));
}

/** `net` maps each condition to the sum of its weights, and `rest` is that on the unlisted diseases. */
function probabilitiesOf({ conditions, calibration }, net, rest) {
  const rivalry = calibration.rivalry;
  const logOdds = (condition) => condition.scaling.slope * (condition.prior + (net.get(condition.condition) ?? 0)) + condition.scaling.intercept;
  const flattened = (value) => (rivalry ? value - (1 - rivalry.slope) * Math.max(value - rivalry.knee, 0) : value);
  let total = logSumExp([...conditions.filter(competes).map(logOdds).map(flattened), calibration.none_of_these + rest]);
  if (rivalry) total = logSumExp([total, rivalry.outside.slope * total + rivalry.outside.intercept]);
  const left = -sum(conditions.filter((condition) => condition.learned).map((condition) => logSumExp([0, logOdds(condition)])));
  return new Map(
    conditions.map((condition) => [
      condition.condition,
      competes(condition) ? Math.exp(flattened(logOdds(condition)) - total + left) : 1 / (1 + Math.exp(-logOdds(condition))),
    ]),
  );
}

function logRatios(rule, probability) {
  const seen = probability / rule.base_rate;
  const unseen = (1 - probability) / (1 - rule.base_rate);
  const without = rule.background * seen + (1 - rule.background) * unseen;
  return Object.entries(rule.frequencies).map(([disease, frequency]) => [
    disease,
    rule.scale * Math.log((frequency * seen + (1 - frequency) * unseen) / without),
  ]);
}

/** The part of each disease's prior that comes from a link's finding. Other rules have none. */
const inPrior = (rule) =>
  new Map(rule?.prior_probability === undefined ? [] : logRatios(rule, rule.prior_probability).map(([name, ratio]) => [name, fourPlaces(ratio)]));

function linkWeights(rule, probability) {
  const parts = inPrior(rule);
  return logRatios(rule, probability).map(([name, ratio]) => [name, ratio - (parts.get(name) ?? 0)]);
}

/** The ledger, with priors that no longer hold the findings whose links are left out. */
function unlinked(ledger, leftOut) {
  const parts = ledger.evidence.filter((entry) => leftOut.has(entry.id)).map((entry) => inPrior(entry.rule));
  const priorOf = ({ condition, prior }) => sixPlaces(prior - sum(parts.map((part) => part.get(condition) ?? 0)));
  return { ...ledger, conditions: ledger.conditions.map((condition) => ({ ...condition, prior: priorOf(condition) })) };
}

function discountWeights(rule, standing) {
  let totals = new Map();
  for (const id of rule.entries) {
    for (const [name, weight] of standing.get(id)?.wholeWeights ?? []) totals.set(name, (totals.get(name) ?? 0) + weight);
  }
  if (rule.only) totals = new Map([[rule.only, Math.max(totals.get(rule.only) ?? 0, 0)]]);
  return [...totals].map(([name, total]) => [name, -rule.fraction * total]);
}

function falls({ rule, depends_on = [] }, struck) {
  const gone = (id) => struck.has(id);
  if (rule?.kind === "link") return false;
  return rule ? rule.grounds.some(gone) || rule.entries.every(gone) : depends_on.some(gone);
}

/** Maps each condition that is likely enough to be supported to null, or else to why it lacks verified support. */
function sufficiency(conditions, evidence, checks, limits) {
  const likely = conditions.filter((condition) => condition.probability >= limits.support);
  const objections = new Map(checks.map((check) => [check.condition, check]));
  const faults = new Map();
  const conclude = ({ condition }, fault) =>
    faults.set(condition, objections.has(condition) ? `it failed the check for being ${objections.get(condition).check}` : fault);

  for (const finding of likely.filter((condition) => !competes(condition) && !condition.normal)) {
    const confirmed = evidence.some((entry) => entry.about === finding.condition && entry.confirms);
    if (finding.score <= finding.prior) conclude(finding, ON_BALANCE);
    else conclude(finding, confirmed ? null : "no second look confirmed it");
  }
  const verified = new Set([...faults.keys()].filter((name) => !faults.get(name)));

  const examined = new Set(evidence.filter((entry) => entry.examined).map((entry) => entry.about));
  for (const normal of likely.filter((condition) => condition.normal)) {
    const others = conditions.filter((condition) => condition.input === normal.input && !condition.normal);
    const found = others.find((condition) => condition.probability >= limits.answer);
    if (normal.score <= normal.prior || [normal, ...others].some((condition) => !examined.has(condition.condition))) {
      conclude(normal, "the search for abnormal findings does not bear it out");
    } else conclude(normal, found ? `"${found.name}" is likely in the same input` : null);
  }

  const [families, standing] = [new Families(conditions), uncancelled(evidence)];
  const saysMore = standing.filter((entry) => entry.complains || entry.denies).length > limits.entries;
  for (const disease of likely.filter(competes)) {
    const risen = families.likelyMembers(disease).slice(1).filter((form) => form.score > form.prior && !objections.has(form.condition));
    const members = [disease, ...risen];
    const support = favouring(standing, members, verified);
    if (disease.well && support.length) support.push(...standing.filter((entry) => entry.denies && weightOn(entry, members) > 0));
    const given = saysMore && support.some(({ problem }) => problem?.role === "active" && idsOf(members).includes(problem.condition));
    if (support.length < limits.entries && !given) conclude(disease, `${support.length} verified observations favour it; ${limits.entries} are needed`);
    else conclude(disease, disease.score > disease.prior || risen.length ? null : ON_BALANCE);
  }
  return faults;
}

function refutable(condition, limits) {
  const lingers = condition.kind === "disease" && condition.urgency === "emergency" && limits.rule_out && condition.probability >= limits.rule_out;
  return sixPlaces(condition.score - condition.prior) < 0 && condition.probability <= limits.refute && !lingers;
}

const neededBy = (limits) => Math.max(limits.answer, limits.abstain_below ?? 0);
const largest = (conditions, key) => conditions.reduce((best, condition) => (best && best[key] >= condition[key] ? best : condition), null);

function holderOf(family, members, needed) {
  if (family.probability < needed) return largest(members, "share");
  const forms = members.filter((form) => form.parent === family.condition && form.probability >= needed);
  const likeliest = largest(forms.filter((form) => form.verdict === "supported" || family.verdict !== "supported"), "probability");
  return likeliest ? holderOf(likeliest, members.filter((member) => member !== likeliest), needed) : family;
}

function diseasesInOrder(diseases, limits) {
  const families = new Families(diseases);
  const familyOf = (disease) => families.lineage(disease).at(-1);
  const holds = (disease) => disease === holderOf(familyOf(disease), diseases.filter((other) => familyOf(other) === familyOf(disease)), neededBy(limits));
  const places = byProbability(diseases.filter(holds)).slice(0, PLACES);
  return [...places, ...byProbability(diseases.filter((disease) => !places.includes(disease)))];
}

function abnormalFirst(findings) {
  findings.unshift(...findings.splice(findings.findIndex((condition) => !condition.normal), 1));
}

function findingsInOrder(findings, limits) {
  const order = byProbability(findings);
  for (const child of [...order]) {
    const parent = order.find((condition) => condition.condition === child.parent);
    if (!parent || child.probability < limits.answer || order.indexOf(child) < order.indexOf(parent)) continue;
    if (child.verdict === "supported" || parent.verdict !== "supported") {
      order.splice(order.indexOf(child), 1);
      order.splice(order.indexOf(parent), 0, child);
    }
  }
  const abnormal = (condition) => {
    const elsewhere = condition.input !== order[0].input;
    if (condition.normal) return elsewhere && condition.probability < limits.answer;
    return condition.verdict === "supported" && (elsewhere || condition.probability >= limits.answer);
  };
  if (order[0]?.normal && order.some(abnormal)) abnormalFirst(order);
  return order;
}

const isIncidental = (condition, standing) => condition.incidental_to.some((id) => standing.has(id));

function inOrder(conditions, standing, hasRecord, limits) {
  const diseases = diseasesInOrder(conditions.filter((condition) => condition.kind === "disease"), limits);
  const findings = findingsInOrder(conditions.filter((condition) => condition.kind === "finding"), limits);
  if (!hasRecord && !diseases.some((condition) => condition.learned)) return [...findings, ...diseases];
  const complaint = [...standing.values()].some((entry) => entry.complains);
  const answers = findings.filter((condition) => !((condition.normal && complaint) || isIncidental(condition, standing)));
  const supported = (condition) => condition.verdict === "supported";
  if (!answers.some(supported) || diseases.some(supported)) return [...diseases, ...findings];
  return [answers[0], ...findings.filter((condition) => condition !== answers[0]), ...diseases];
}

function isDecisive(conflict, order, standing) {
  const sides = conflict.evidence.map((id) => standing.get(id)).filter(Boolean);
  if (!sides.some((side) => side.quoted)) return false;
  if (!competes(order[0]) || order[0].verdict !== "supported") return true;
  return sides.some((side) => {
    const believing = (condition) => condition.score + (side.wholeWeights.get(condition.condition) ?? 0);
    const best = Math.max(...new Families(order).members(order[0]).map(believing));
    return order.some((condition) => competes(condition) && believing(condition) > best);
  });
}

function againstWell(order, evidence, { calibration, incomplete, unread }) {
  const problems = shownProblems(evidence);
  for (const other of order.filter((condition) => !condition.reassures)) {
    if (!competes(other) && (other.verdict === "supported" || other.probability >= calibration.thresholds.answer)) {
      return `does not explain "${other.name}"${other.input ? ` in ${other.input}` : ""}`;
    }
    if (problems.get(other.condition)?.role === "active" && ["emergency", "urgent"].includes(other.urgency)) {
      return `the record gives "${other.name}" as an active problem`;
    }
  }
  const trouble = uncancelled(evidence).find((entry) => entry.affirms && entry.weights.get(order[0].condition) <= -TROUBLING);
  if (trouble) return `does not explain "${trouble.summary}"`;
  if (incomplete) return "not every input was assessed and held against the alert rules";
  return unread ? "part of the record was not understood" : null;
}

function unexcluded(order, limits, usual) {
  const dangers = [order, ...(usual ? [usual.conditions] : [])].flatMap((conditions) => {
    const first = conditions.find((other) => other.condition === order[0].condition);
    const own = new Families(conditions).lineage(first);
    const emergencies = conditions.filter((other) => other.kind === "disease" && other.urgency === "emergency");
    return emergencies.map((other) => ({ ...other, chance: sixPlaces(other.probability - (own.includes(other) ? first.probability : 0)) }));
  });
  return largest(dangers.filter((other) => other.chance >= limits.exclusion), "chance");
}

function obstacle(order, standing, checks, faults, alerts, ledger, usual) {
  const [first] = order;
  const lead = `"${first.name}" leads at ${percent(first.probability)}`;
  if (!standing.size) return `${lead} on the prior alone, with no evidence gathered.`;
  const conflict = checks.find((check) => check.check === "consistent" && isDecisive(check, order, standing));
  if (conflict) return `The inputs conflict. ${conflict.detail}. Check that they are of the same patient, side and day.`;
  const needed = neededBy(ledger.calibration.thresholds);
  if (first.probability < needed) return `${lead}, below the ${halfToEven(100 * needed)}% needed to answer.`;
  if (first.verdict !== "supported") {
    const failure = checks.find((check) => check.condition === first.condition)?.detail ?? faults.get(first.condition);
    return `${lead} but is unverified: ${failure ?? "it lacks support"}.`;
  }
  if (isIncidental(first, standing)) return `${lead} but does not explain the complaint.`;
  const inDanger = alerts.some((alert) => alert.priority === "emergency" && !alert.condition);
  const harmless = !["emergency", "urgent"].includes(first.urgency);
  if ((first.reassures && alerts.length) || (inDanger && harmless)) return `${lead} but does not explain the alert.`;
  const doubt = first.well && againstWell(order, [...standing.values()], ledger);
  if (doubt) return `${lead} but ${doubt}.`;
  const danger = first.by_exclusion && unexcluded(order, ledger.calibration.thresholds, usual);
  return danger ? `${lead} but is a diagnosis of exclusion, and "${danger.name}" is not ruled out.` : null;
}

function notRuledOut(order, answer, alerts, problems, limits, usual) {
  const possible = idsOf((usual?.conditions ?? []).filter((other) => competes(other) && limits.rule_out && other.share >= limits.rule_out));
  const likely = (condition) => condition.verdict !== "refuted" && limits.rule_out && condition.share >= limits.rule_out;
  const feared = ({ condition }) => alerts.some((alert) => alert.rule === condition) || problems.get(condition)?.role === "active";
  const answered = answer?.urgency === "emergency" ? new Families(order).lineage(answer) : [answer];
  return byProbability(order).filter((other) => other.urgency === "emergency" && !answered.includes(other) && (likely(other) || feared(other) || possible.includes(other.condition)));
}

function withoutCaseMix(ledger) {
  const { shifts, rivalry, none_of_these } = ledger.calibration.case_mix;
  const conditions = ledger.conditions.map((condition) => ({ ...condition, prior: sixPlaces(condition.prior - (shifts[condition.condition] ?? 0)) }));
  return { ...ledger, conditions, calibration: { ...ledger.calibration, rivalry, none_of_these, case_mix: null } };
}

function withUsualAlerts(alerts, usual) {
  const rank = (alert) => PRIORITIES.indexOf(alert.priority);
  const kept = usual
    .filter((alert) => alert.condition && !alerts.some((other) => other.condition === alert.condition && rank(other) <= rank(alert)))
    .map((alert) => ({ ...alert, summary: `${alert.summary.slice(0, -1)}, apart from the site's case mix.` }));
  const others = alerts.filter((alert) => kept.every((other) => other.condition !== alert.condition));
  return [...others, ...kept].sort((first, second) => rank(first) - rank(second));
}

/** The outcome without the entries `leftOut`, and those that rest on them. */
function replay(stored, leftOut) {
  const struck = new Set(leftOut);
  const ledger = unlinked(stored, struck);
  const limits = ledger.calibration.thresholds;
  const [standing, net] = [new Map(), new Map()];
  let rest = 0;
  for (const entry of ledger.evidence) {
    if (struck.has(entry.id) || (struck.size && falls(entry, struck))) {
      struck.add(entry.id);
      continue;
    }
    const { rule, weights: flat = [] } = entry;
    let weights = flat.flatMap((column, at) => (at % 2 ? [] : [[ledger.conditions[column].condition, flat[at + 1]]]));
    if (rule) {
      const chance = () => sixPlaces(probabilitiesOf(ledger, net, rest).get(rule.finding));
      const exact = rule.kind === "link" ? linkWeights(rule, chance()) : discountWeights(rule, standing);
      weights = exact.map(([name, weight]) => [name, fourPlaces(weight)]).filter(([, weight]) => weight);
    }
    const wholeWeights = inPrior(rule);
    for (const [name, weight] of weights) wholeWeights.set(name, (wholeWeights.get(name) ?? 0) + weight);
    standing.set(entry.id, { ...entry, weights: new Map(weights), wholeWeights });
    for (const [name, weight] of weights) net.set(name, (net.get(name) ?? 0) + weight);
    rest += entry.none_of_these ?? 0;
  }
  const evidence = [...standing.values()];
  const links = new Set(ledger.evidence.filter((entry) => entry.rule?.kind === "link").map((entry) => entry.id));
  const checks = ledger.checks.filter((check) => check.evidence.every((id) => links.has(id) || !struck.has(id)));
  const chances = probabilitiesOf(ledger, net, rest);
  const conditions = ledger.conditions.map((condition) => ({
    ...condition,
    score: sixPlaces(condition.prior + (net.get(condition.condition) ?? 0)),
    share: sixPlaces(chances.get(condition.condition)),
  }));
  const [families, problems] = [new Families(conditions), shownProblems(evidence)];
  for (const family of conditions) family.probability = Math.min(sixPlaces(sum(families.members(family).map((member) => member.share))), 1);
  const faults = sufficiency(conditions, evidence, checks, limits);
  for (const condition of conditions) {
    const refuted = families.members(condition).every((member) => refutable(member, limits) && !problems.has(member.condition));
    condition.verdict = faults.get(condition.condition) === null ? "supported" : refuted ? "refuted" : "unverified";
  }
  const order = inOrder(conditions, standing, ledger.hasRecord, limits);
  const usual = stored.calibration.case_mix && replay(withoutCaseMix(stored), leftOut);
  const alerts = withUsualAlerts(raised(ledger.triggers, standing, order, limits.support), usual?.alerts ?? []);
  const reason = obstacle(order, standing, checks, faults, ledger.hasRules ? alerts : [], ledger, usual);
  const answer = reason ? null : order[0];
  const outcome = {
    status: reason ? "abstained" : "diagnosed",
    reason,
    alerts,
    conditions: order,
    conflicts: checks.filter((check) => check.check === "consistent"),
    notRuledOut: notRuledOut(order, answer, alerts, problems, limits, usual),
    problems: problemList(order, evidence, answer),
  };
  return { ...outcome, priority: priorityOf(outcome, ledger.incomplete), ledger, standing, struck, net, rest };
}
