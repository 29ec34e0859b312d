// The waterfall, the unticking of evidence, and the links between a line of evidence and its place.

const ledger = data.ledger;
const TICKS = [0.0001, 0.001, 0.01, 0.1, 0.5, 0.9, 0.99, 0.999];
const lines = new Map(all("tr[data-entry]").map((row) => [row.dataset.entry, row]));
const unticked = new Set();
const logit = (chance) => Math.max(-16, Math.min(16, Math.log(chance / (1 - chance))));
const signed = (weight) => `${weight < 0 ? "−" : "+"}${Math.abs(weight).toFixed(2)}`;
const part = (row, name) => row.querySelector(`.${name}`);

/** As `statement.verdict`. */
function verdict(outcome, known) {
  const answered = outcome.status === "diagnosed";
  const words = data.verdicts[known.kind];
  if (known.verdict === "supported" && (answered || !known.normal)) return words.present;
  return known.verdict === "refuted" && answered ? words.absent : words.uncertain;
}

/** Each row with its weight, and the probability once it is counted. Rivals go first, so a bar follows its weight. */
function waterfall(outcome, name) {
  const net = new Map(outcome.net).set(name, 0);
  const chance = () => probabilitiesOf(ledger, net, outcome.rest).get(name);
  const steps = [{ row: byId("prior"), chance: probabilitiesOf(ledger, new Map(), 0).get(name) }];
  if (competes(ledger.conditions.find((known) => known.condition === name))) steps.push({ row: byId("rivals"), chance: chance() });
  const add = (row, weight) => {
    net.set(name, net.get(name) + weight);
    steps.push({ row, weight, chance: chance() });
  };
  for (const id of Object.keys(data.steps[name])) add(lines.get(id), outcome.standing.get(id)?.weights.get(name) ?? 0);
  const smaller = (outcome.net.get(name) ?? 0) - net.get(name);
  if (Math.abs(smaller) > 1e-9) add(byId("smaller"), smaller);
  return [...steps, { row: byId("final"), chance: outcome.conditions.find((known) => known.condition === name).probability }];
}

function drawWaterfall(outcome, name) {
  const steps = waterfall(outcome, name);
  const heights = steps.map((step) => logit(step.chance));
  const [low, high] = [Math.min(-2.4, ...heights) - 0.3, Math.max(2.4, ...heights) + 0.3];
  const at = (value) => (100 * (value - low)) / (high - low);
  for (const [id, row] of lines) {
    const weight = outcome.standing.get(id)?.weights.get(name);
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
  const ticks = TICKS.filter((tick) => at(logit(tick)) > Math.max(4, last + 20) && at(logit(tick)) < 96 && (last = at(logit(tick))));
  byId("axis").replaceChildren(
    ...ticks.map((tick) => {
      const label = element("span", {}, `${Number((100 * tick).toFixed(2))}%`);
      label.style.left = `${at(logit(tick))}%`;
      return label;
    }),
  );
}

function showWhatIf(outcome) {
  const [first] = outcome.conditions;
  const resting = [...outcome.struck].filter((id) => !unticked.has(id));
  const calibration = first.calibrated ? "" : ", not calibrated";
  byId("what-if").hidden = !unticked.size;
  document.body.classList.toggle("altered", unticked.size > 0);
  byId("what-if-words").textContent = unticked.size
    ? `Without ${[...unticked].join(", ")}${resting.length ? ` (and ${resting.join(", ")}, which rest on that)` : ""}: ` +
      (outcome.reason ? `No answer. ${outcome.reason}` : `${first.name}, at ${percent(first.probability)}${calibration}.`)
    : "";
  for (const [id, row] of lines) {
    const box = row.querySelector("input");
    box.checked = !outcome.struck.has(id);
    box.disabled = outcome.struck.has(id) && !unticked.has(id);
    row.classList.toggle("struck", outcome.struck.has(id));
  }
  for (const row of all("tr[data-condition]")) {
    const known = outcome.conditions.find((one) => one.condition === row.dataset.condition);
    const cell = part(row, "without");
    cell.textContent = `${percent(known.probability)}, ${verdict(outcome, known)}`;
    row.classList.toggle("risen", known.probability >= 0.05);
    cell.dataset.probability = known.probability;
  }
}

function refresh() {
  const outcome = replay(ledger, unticked);
  showWhatIf(outcome);
  drawWaterfall(outcome, byId("condition").value);
}

function choose(name) {
  byId("condition").value = name;
  const words = data.steps[name];
  for (const [id, row] of lines) {
    const summary = part(row, "summary");
    summary.dataset.own ??= summary.textContent;
    summary.textContent = words[id] ?? summary.dataset.own;
  }
  byId("others").append(...lines.values());
  byId("smaller").before(...Object.keys(words).map((id) => lines.get(id)));
  refresh();
}

/** Followed by script, since in a notebook's frame a fragment would load the notebook itself. */
function follow(target) {
  const mark = target.dataset.mark ?? target.id;
  for (const lit of all(".lit")) lit.classList.remove("lit");
  const spans = all("mark[data-marks]").filter((span) => span.dataset.marks.split(" ").includes(mark));
  for (const one of [target, byId(mark), ...spans]) one?.classList.add("lit");
  const fold = target.closest("details");
  if (fold) fold.open = true;
  const control = target.matches("a") ? target : target.querySelector("input, a");
  (control && !control.disabled ? control : Object.assign(target, { tabIndex: -1 })).focus({ preventScroll: true });
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Of the lines that point at a mark, one that is in the waterfall. */
function lineOf(mark) {
  const shown = all("#waterfall tr[data-mark]").find((row) => row.dataset.mark === mark.id);
  return shown ?? byId(mark.getAttribute("href").slice(1));
}

document.addEventListener("click", (event) => {
  const span = event.target.closest("mark[data-marks]");
  const link = event.target.closest("a[href^='#']") ?? (span && byId(span.dataset.marks.split(" ")[0]));
  if (!link) return;
  event.preventDefault();
  if (link.dataset.choose) choose(link.dataset.choose);
  const target = link.id.startsWith("mark-") ? lineOf(link) : byId(link.getAttribute("href").slice(1));
  if (target) follow(target);
});

function addsUp() {
  try {
    const outcome = replay(ledger, []);
    const same = (known, at) =>
      known.condition === ledger.conditions[at].condition && Math.abs(known.probability - ledger.conditions[at].probability) < 1e-4;
    return outcome.status === ledger.status && outcome.conditions.every(same);
  } catch {
    return false; // it cites what it does not hold
  }
}

if (ledger.conditions.length) {
  byId("unsound").hidden = addsUp();
  byId("condition").addEventListener("change", (event) => choose(event.target.value));
  byId("evidence").addEventListener("change", ({ target }) => {
    const id = target.closest("tr[data-entry]")?.dataset.entry;
    if (!id) return;
    unticked[target.checked ? "delete" : "add"](id);
    refresh();
  });
  byId("restore").addEventListener("click", () => {
    unticked.clear();
    refresh();
    byId("condition").focus({ preventScroll: true });
  });
  choose(ledger.conditions[0].condition);
}
