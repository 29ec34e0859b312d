// The lines of evidence on one condition, as steps from its prior to its probability.

const TICKS = [0.0001, 0.001, 0.01, 0.1, 0.5, 0.9, 0.99, 0.999];
const lines = new Map(all("tr[data-entry]").map((row) => [row.dataset.entry, row]));
const logit = (chance) => Math.max(-16, Math.min(16, Math.log(chance / (1 - chance))));
const signed = (weight) => `${weight < 0 ? "−" : "+"}${Math.abs(weight).toFixed(2)}`;
const part = (row, name) => row.querySelector(`.${name}`);

/** Each row with its weight, and the probability once it is counted. Rivals go first, so a bar follows its weight. */
function waterfall(outcome, name) {
  const { ledger } = outcome; // a link that is struck out has changed its priors
  const members = idsOf(new Families(ledger.conditions).members({ condition: name }));
  const net = new Map([...outcome.net, ...members.map((member) => [member, 0])]);
  const together = (chances) => Math.min(sum(members.map((member) => chances.get(member))), 1);
  const chance = () => together(probabilitiesOf(ledger, net, outcome.rest));
  const steps = [{ row: byId("prior"), chance: together(probabilitiesOf(ledger, new Map(), 0)) }];
  if (competes(ledger.conditions.find((condition) => condition.condition === name))) steps.push({ row: byId("rivals"), chance: chance() });
  const add = (row, weights) => {
    for (const member of members) net.set(member, net.get(member) + (weights?.get(member) ?? 0));
    steps.push({ row, weight: weights?.get(data.weighed[name]) ?? 0, chance: chance() });
  };
  for (const id of Object.keys(data.steps[name])) add(lines.get(id), outcome.standing.get(id)?.weights);
  const smaller = new Map(members.map((member) => [member, (outcome.net.get(member) ?? 0) - net.get(member)]));
  if ([...smaller.values()].some((weight) => Math.abs(weight) > 1e-9)) add(byId("smaller"), smaller);
  return [...steps, { row: byId("final"), chance: outcome.conditions.find((condition) => condition.condition === name).probability }];
}

function drawWaterfall(outcome, name) {
  const steps = waterfall(outcome, name);
  const form = data.weighed[name] !== name && words.names[data.weighed[name]];
  byId("weighed").textContent = form ? `They are those on its likeliest form, ${form}; the bars count every form.` : "";
  const heights = steps.map((step) => logit(step.chance));
  const [low, high] = [Math.min(-2.4, ...heights) - 0.3, Math.max(2.4, ...heights) + 0.3];
  const at = (value) => (100 * (value - low)) / (high - low);
  for (const [id, row] of lines) {
    const weight = outcome.standing.get(id)?.weights.get(data.weighed[name]);
    part(row, "weight").textContent = weight ? signed(weight) : "";
    for (const cell of ["fall", "after"]) part(row, cell).replaceChildren();
  }
  for (const id of ["rivals", "smaller"]) byId(id).hidden = !steps.some((step) => step.row.id === id);
  steps.forEach(({ row, weight, chance }, number) => {
    const level = number === 0 || number === steps.length - 1;
    const [from, to] = [at(heights[level ? number : number - 1]), at(heights[number])];
    const bar = element("span", { className: level ? "level" : to < from ? "bar against" : "bar for" });
    Object.assign(bar.style, { left: `${Math.min(from, to)}%`, width: level ? "" : `${Math.abs(to - from)}%` });
    const even = element("span", { className: "even" });
    even.style.left = `${at(0)}%`;
    part(row, "fall").replaceChildren(even, level || from !== to ? bar : "");
    part(row, "after").textContent = percent(chance);
    if (row.id === "smaller") part(row, "weight").textContent = signed(weight);
  });
  let last = -Infinity;
  const ticks = TICKS.filter((tick) => at(logit(tick)) > Math.max(8, last + 20) && at(logit(tick)) < 92 && (last = at(logit(tick))));
  byId("axis").replaceChildren(
    ...ticks.map((tick) => {
      const label = element("span", {}, `${Number((100 * tick).toFixed(2))}%`);
      label.style.left = `${at(logit(tick))}%`;
      return label;
    }),
  );
}

/** A link is worded by what its finding now comes to. */
function wordLines(outcome, name) {
  for (const { id, rule } of ledger.evidence.filter((entry) => lines.has(entry.id))) {
    const summary = part(lines.get(id), "summary");
    summary.dataset.own ??= summary.textContent;
    summary.textContent = rule?.kind === "link" ? linkWords(outcome, rule, data.weighed[name]) : (data.steps[name][id] ?? summary.dataset.own);
  }
}
