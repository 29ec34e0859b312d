// Everything else on the page that follows from the ledger, drawn again for an outcome.

const markOf = (id) => lines.get(id)?.dataset.mark;
const sameAlert = (first, second) => ["name", "priority", "rule", "condition"].every((key) => first[key] === second[key]);

function choiceOf(name, text) {
  const link = element("a", { href: "#evidence" }, text);
  link.dataset.choose = name;
  return link;
}

/** As the template's macro `ground`. */
function groundOf(id) {
  return lines.has(id) ? element("a", { href: `#line-${id}` }, `${id} ${lines.get(id).dataset.ground}`) : id;
}

function alertItem(alert, isNew) {
  const grounds = element("span", { className: "soft" }, ...alert.evidence.flatMap((id, at) => [at ? " · " : "", groundOf(id)]));
  return element(
    "li",
    { className: alert.priority },
    element("span", { className: "grade" }, alert.priority),
    element("strong", {}, alert.condition ? choiceOf(alert.condition, alert.name) : alert.name),
    element("span", {}, isNew && element("span", { className: "change" }, "new"), `${alert.summary} `, grounds),
  );
}

function drawPriority(outcome) {
  byId("priority").className = outcome.priority;
  byId("priority-name").textContent = words.priorities[outcome.priority];
  byId("priority-meaning").textContent = meaning(outcome);
  const among = (alerts) => (alert) => alerts.some((other) => sameAlert(alert, other));
  byId("alerts").replaceChildren(...outcome.alerts.map((alert) => alertItem(alert, !among(ledger.alerts)(alert))));
  const gone = ledger.alerts.filter((alert) => !among(outcome.alerts)(alert));
  byId("alerts-gone").textContent = gone.length ? `No longer raised: ${gone.map((alert) => alert.name).join("; ")}.` : "";
}

function drawAnswer(outcome) {
  const answer = answerOf(outcome);
  const listed = (title, group) =>
    element(
      "p",
      {},
      element("strong", {}, `${title}: `),
      ...group.flatMap((condition, at) => [at ? "; " : "", choiceOf(condition.condition, words.names[condition.condition]), ` (${chanceOf(outcome, condition)})`]),
      ".",
    );
  const dangers = outcome.notRuledOut.slice(0, 5);
  byId("answer-without").replaceChildren(
    element("h2", {}, headline(outcome)),
    element("p", {}, answer ? `At ${chanceOf(outcome, answer)}.` : (outcome.reason ?? "")),
    ...[...underHeadline(outcome), ...(dangers.length ? [["Emergencies not ruled out", dangers]] : [])].map((pair) => listed(...pair)),
  );
  for (const item of all("#conflicts li")) {
    item.classList.toggle("struck", !outcome.conflicts.some((check) => check.detail === item.dataset.detail));
  }
}

function drawProblems(outcome) {
  const items = problemsOf(outcome).map(({ condition, role, evidence }) => {
    const grounds = element("span", { className: "soft" }, ...evidence.slice(0, 2).flatMap((id, at) => [at ? " · " : "", groundOf(id)]));
    const named = element("span", {}, choiceOf(condition, words.names[condition]), " ", grounds);
    return element("li", {}, element("span", { className: "soft" }, role), " ", named);
  });
  byId("problems").hidden = !items.length;
  byId("problems").querySelector("ul").replaceChildren(...items);
}

function drawMarks(outcome) {
  const labels = labelsOf(outcome, markOf);
  for (const mark of all("a[id^=mark-]:has(.label)")) {
    const label = labels.get(mark.id);
    mark.classList.toggle("certain", Boolean(label?.certain));
    mark.classList.toggle("quiet", !label);
    part(mark, "label").textContent = label?.names.join("; ") ?? mark.getAttribute("href").replace("#line-", "");
  }
  const alarming = new Set(outcome.alerts.flatMap((alert) => (alert.condition ? [] : alert.evidence)));
  for (const shown of all("[data-of]")) {
    const ids = shown.dataset.of.split(" ");
    shown.classList.toggle("struck", ids.every((id) => outcome.struck.has(id)));
    shown.classList.toggle("alarming", ids.some((id) => alarming.has(id)));
  }
}

function drawConditions(outcome) {
  for (const row of all("tr[data-condition]")) {
    const condition = conditionIn(outcome, row.dataset.condition);
    const [chance, judged] = all(".without", row);
    chance.textContent = percent(condition.probability);
    chance.dataset.probability = condition.probability;
    judged.textContent = verdict(outcome, condition);
    for (const now of [chance, judged]) now.nextElementSibling.classList.toggle("same", now.nextElementSibling.textContent === now.textContent);
    for (const name of ["present", "absent", "uncertain"]) row.classList.toggle(name, name === presence(outcome, condition));
    row.classList.toggle("risen", condition.probability >= 0.05);
  }
}

function drawWhatIf(outcome, unticked) {
  const resting = [...outcome.struck].filter((id) => !unticked.has(id));
  const answer = answerOf(outcome);
  const others = resting.length > 5 ? `${resting.length} more` : resting.join(", ");
  byId("what-if").hidden = !unticked.size;
  document.body.classList.toggle("altered", unticked.size > 0);
  byId("what-if-words").textContent = unticked.size
    ? `Without ${[...unticked].join(", ")}${others && ` (and ${others}, resting on that)`}: ${words.priorities[outcome.priority]}. ` +
      (answer ? `${answer.name}, at ${chanceOf(outcome, answer)}.` : `${headline(outcome)}. ${outcome.reason ?? ""}`)
    : "";
  for (const [id, row] of lines) {
    const box = row.querySelector("input");
    box.checked = !outcome.struck.has(id);
    box.disabled = outcome.struck.has(id) && !unticked.has(id);
  }
}

function drawOutcome(outcome, unticked) {
  for (const draw of [drawPriority, drawAnswer, drawProblems, drawMarks, drawConditions]) draw(outcome);
  drawWhatIf(outcome, unticked);
}
