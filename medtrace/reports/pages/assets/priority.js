// domain/priority.py, step for step. The tests hold the two against each other in a browser.

const PRIORITIES = ["emergency", "urgent", "needs_reader", "routine"];
const CITED = 3; // entries for a condition
const distinct = (values) => [...new Set(values)];

function fromEvidence(trigger, standing) {
  if (trigger.unless.some((id) => standing.has(id))) return null;
  const cited = [];
  let score = 0;
  for (const { points, required } of trigger.criteria) {
    const met = Object.keys(points).filter((id) => standing.has(id));
    if (met.length) {
      cited.push(met.reduce((best, id) => (points[id] > points[best] ? id : best)));
      score += points[cited.at(-1)];
    } else if (required) return null;
  }
  if (!cited.length || score < trigger.needed) return null;
  const words = distinct(cited.map((id) => standing.get(id).summary)).join("; ");
  const summary = `${words}. ${trigger.remark.replaceAll("{}", score)}`.trimEnd();
  return { name: trigger.name, priority: trigger.priority, summary, evidence: distinct(cited), rule: trigger.rule };
}

/** The entries about the present that favour a condition or the `members` of a family, the weightiest first. */
function supportOf(members, conditions, evidence) {
  const support = competes(members[0])
    ? favouring(evidence.filter((entry) => !entry.notNow), members, supportedIn(conditions))
    : evidence.filter((entry) => weightOn(entry, members) > 0);
  return support.sort((first, second) => weightOn(second, members) - weightOn(first, members));
}

const alertOn = (trigger, condition, support, remark = "") => ({
  name: trigger.name.replaceAll("{}", () => condition.name),
  priority: trigger.priority,
  summary: `${condition.name} is ${percent(condition.probability)} likely${remark}.`,
  evidence: support.slice(0, CITED).map((entry) => entry.id),
  rule: trigger.rule,
  condition: condition.condition,
});

const coveredBy = (trigger, conditions) =>
  conditions.filter(({ kind, urgency, condition }) => kind === trigger.kind && urgency === trigger.urgency && !trigger.without.includes(condition));

function* fromConditions(trigger, conditions, evidence, least) {
  let alike = coveredBy(trigger, conditions).sort((first, second) => second.share - first.share);
  const total = sum(alike.map((condition) => condition.share));
  if (trigger.together) alike = total >= trigger.together ? alike.slice(0, 1) : [];
  for (const condition of alike) {
    const supported = condition.verdict === "supported" && condition.share >= least;
    if (condition.share < trigger.at_least || (trigger.supported && !supported)) continue;
    const support = supportOf([condition], conditions, evidence);
    const remark = trigger.together ? `, and such diseases together ${percent(Math.min(total, 1))}` : "";
    if (support.length >= trigger.entries) yield alertOn(trigger, condition, support, remark);
  }
}

function fromFamilies(trigger, conditions, evidence, least, alerts) {
  const [families, urgencies] = [new Families(conditions), PRIORITIES.slice(0, PRIORITIES.indexOf(trigger.urgency) + 1)];
  const supported = coveredBy(trigger, conditions).filter((condition) => condition.verdict === "supported");
  for (const family of supported.sort((first, second) => families.members(first).length - families.members(second).length)) {
    const members = families.members(family);
    if (members.length === 1 || members.some((member) => alerts.has(member.condition))) continue;
    const pressing = members.filter((member) => urgencies.includes(member.urgency) && !trigger.without.includes(member.condition));
    const support = supportOf(families.likelyMembers(family), conditions, evidence);
    if (sum(pressing.map((member) => member.share)) >= Math.max(least, trigger.at_least) && support.length >= trigger.entries) {
      alerts.set(family.condition, alertOn(trigger, family, support));
    }
  }
}

/** The alerts on the `standing` entries: one for each topic or condition, the emergencies first. */
function raised(triggers, standing, conditions, support) {
  const [alerts, evidence] = [new Map(), [...standing.values()]];
  const keep = (topic, alert) => alert && !alerts.has(topic) && alerts.set(topic, alert);
  for (const priority of PRIORITIES) {
    const rules = triggers.filter((trigger) => trigger.priority === priority);
    for (const trigger of rules) {
      if (trigger.criteria) keep(trigger.topic, fromEvidence(trigger, standing));
      else for (const alert of fromConditions(trigger, conditions, evidence, support)) keep(alert.condition, alert);
    }
    for (const trigger of rules.filter((rule) => rule.supported && !rule.together)) fromFamilies(trigger, conditions, evidence, support, alerts);
  }
  return [...alerts.values()];
}

function priorityOf({ alerts, status, conflicts }, incomplete) {
  if (alerts.length) return PRIORITIES.find((priority) => alerts.some((alert) => alert.priority === priority));
  return status !== "diagnosed" || conflicts.length || incomplete ? "needs_reader" : "routine";
}
