// Only one page of rows is ever in the document, so that sorting and filtering stay quick.

const PAGE = 100;
const ALERTS = 3; // of a row
const FILTERS = ["search", "priority", "condition", "status", "conflicts", "review"];
const VIEW = `medtrace.view.${location.pathname}`;
const STATES = { accepted: "✓ Accepted", corrected: "✎ Corrected", dated: "⚠ Look again" };
const soft = (words, className = "soft") => words && element("span", { className }, words);
let view = { sort: "priority", descending: false, page: 0 };
let shown = [];

function setReview(row, review) {
  keepReview(row, review);
  // The row stays where it is, even if a filter would now hide it, so that the reader keeps their place.
  byId(`review-${row.at}`).replaceWith(reviewCell(row));
  byId(`review-${row.at}`).querySelector("button").focus();
  tally();
}

function reviewCell(row) {
  const button = (words, onclick) => element("button", { type: "button", className: "screen", onclick, ariaLabel: `${words}: ${row.id}` }, words);
  const editor = (words) => button(words, () => edit(row, (review) => setReview(row, review)));
  const settle = (words, labels, none) =>
    button(words, () => setReview(row, { state: agrees(row, labels) ? "accepted" : "corrected", labels, none, asked: false }));
  const cell = element("td", { className: `review ${stateOf(row)}`, id: `review-${row.at}` });
  const review = reviews.get(row.key);
  if (!row.manifest) cell.append(soft("No input to label"));
  else if (review) {
    const labels = [...review.labels.map(nameOf), ...(review.none ?? []).map(noneWords)].join("; ");
    const words = review.dated ? `The inputs have changed since it was ${review.state}: ${labels}` : labels;
    cell.append(element("div", {}, STATES[stateOf(row)], soft(words)), review.dated ? settle("Keep", review.labels, review.none) : "");
    cell.append(editor("Change"), button("Undo", () => setReview(row, null)));
  } else if (row.status === "diagnosed") cell.append(settle("Accept", idsOf(row.found)), editor("Correct"));
  else cell.append(editor("Label"));
  return cell;
}

function priorityCell({ priority, alerts = [] }) {
  const [className, words] = data.priorities[priority];
  return element(
    "td",
    { className: `priority ${className}` },
    element("span", { className: "grade" }, words),
    ...alerts.slice(0, ALERTS).map(([name, summary]) => element("div", { className: "alert", title: summary }, element("b", {}, name), soft(summary.split(". ")[0], "soft reason"))),
    alerts.length > ALERTS && element("div", { className: "alert" }, `Also: ${alerts.slice(ALERTS).map(([name]) => name).join("; ")}`),
  );
}

/** A disease is inferred and never seen, so it is suspected and never found. */
function answerCell(row) {
  const others = (row.found ?? []).filter((number) => number !== row.head);
  const line = (title, numbers = []) => numbers.length > 0 && element("div", {}, `${title}: ${inWords(idsOf(numbers))}`);
  const problems = (role) => (row.problems ?? []).filter((problem) => problem[1] === role).map(([number]) => number);
  const headed = row.head !== undefined;
  return element(
    "td",
    { className: "answer" },
    element("strong", {}, row.answer),
    line(headed ? "Also suspected" : "Suspected", others.filter((number) => !conditions[number].modality)),
    line(headed ? "Also found" : "Found", others.filter((number) => conditions[number].modality)),
    line("Active problems", problems("active")),
    line("Chronic problems", problems("chronic")),
    line("Uncertain", row.possible),
    row.conflicts > 0 && element("div", { className: "narrow" }, `⚠ Conflicts: ${row.conflicts}`),
    soft(row.reason, "soft reason"),
    ...(row.remarks ?? []).map((remark) => soft(remark)),
  );
}

function tableRow(row) {
  const onclick = () => remember({ opened: row.id });
  return element(
    "tr",
    {},
    priorityCell(row),
    element(
      "th",
      { scope: "row" },
      row.page ? element("a", { href: row.page, id: `case-${row.at}`, onclick }, element("bdi", {}, row.id)) : row.id,
      soft([row.patient, row.accession].filter(Boolean).join(" · ")),
      soft(row.taken?.slice(0, 10), "soft narrow"),
    ),
    element("td", {}, row.taken?.slice(0, 10).replaceAll("-", "\u2011"), soft(row.taken?.slice(11, 16).replace("00:00", ""))),
    answerCell(row),
    element("td", {}, row.confidence && percent(row.confidence), row.uncalibrated && soft("not calibrated")),
    element("td", {}, row.conflicts ? `⚠ ${row.conflicts}` : ""),
    reviewCell(row),
  );
}

/** So that either way back from a case's page, its link or the browser's button, leads to the same list. */
function remember(more = {}) {
  try {
    sessionStorage.setItem(VIEW, JSON.stringify({ view, filters: Object.fromEntries(FILTERS.map((id) => [id, byId(id).value])), ...more }));
  } catch {
    // Without storage the list starts afresh.
  }
}

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(VIEW)) ?? {};
  } catch {
    return {};
  }
}

function tally() {
  const count = (number) => number.toLocaleString("en");
  const [labelled, dated] = [rows.filter(isLabelled).length, rows.filter((row) => stateOf(row) === "dated").length];
  const levels = data.priorities.map(([, name], level) => [name, rows.filter((row) => row.priority === level).length]);
  const parts = levels.filter(([, number]) => number).map(([name, number]) => `${name}: ${count(number)}`);
  const waiting = dated ? `; ${count(dated)} to look at again, and not exported until then` : "";
  byId("tally").textContent = `${parts.join(" · ")}. Showing ${count(shown.length)}; ${count(labelled)} labelled${waiting}.`;
  byId("export").disabled = !labelled;
}

function draw() {
  const pages = Math.max(Math.ceil(shown.length / PAGE), 1);
  view.page = Math.min(view.page, pages - 1);
  byId("rows").replaceChildren(...shown.slice(view.page * PAGE, (view.page + 1) * PAGE).map(tableRow));
  byId("position").textContent = `Page ${view.page + 1} of ${pages}`;
  byId("previous").disabled = view.page === 0;
  byId("next").disabled = view.page === pages - 1;
  for (const heading of all("[data-sort]")) {
    heading.ariaSort = heading.dataset.sort !== view.sort ? null : view.descending ? "descending" : "ascending";
  }
  tally();
  remember();
}

const isNormal = (row) => Boolean(conditions[row.head]?.normal);
const morePressing = (first, second) =>
  first.priority - second.priority ||
  (second.alerts?.length ?? 0) - (first.alerts?.length ?? 0) ||
  isNormal(first) - isNormal(second) ||
  (second.confidence ?? 0) - (first.confidence ?? 0);

function arrange() {
  const [search, priority, condition, status, conflicts, review] = FILTERS.map((id) => byId(id).value.trim());
  const words = search.toLowerCase();
  shown = rows.filter(
    (row) =>
      (!words || [row.id, row.patient, row.accession, ...(row.alerts ?? []).map(([name]) => name)].some((text) => text?.toLowerCase().includes(words))) &&
      (!priority || data.priorities[row.priority][0] === priority) &&
      (!condition || idsOf(row.found).includes(condition) || idsOf(row.possible).includes(condition)) &&
      (!status || row.status === status) &&
      (!conflicts || row.conflicts > 0 === (conflicts === "yes")) &&
      (!review || stateOf(row) === review || (review === "open" && !isLabelled(row))),
  );
  const value = (row) => (view.sort === "review" ? stateOf(row) : row[view.sort]);
  const compare = (first, second) => (typeof first === "number" ? first - second : collator.compare(first, second));
  shown.sort((first, second) => {
    const [left, right] = [value(first), value(second)];
    if (left === undefined || right === undefined) return (left === undefined) - (right === undefined) || morePressing(first, second);
    return (view.descending ? -1 : 1) * compare(left, right) || morePressing(first, second);
  });
  draw();
}

function turn(step) {
  view.page += step;
  draw();
  byId("rows").querySelector("a, button")?.focus();
}

rows.forEach((row, at) => (row.at = at));
const listed = [...new Set(rows.flatMap((row) => [...idsOf(row.found), ...idsOf(row.possible)]))];
listed.sort((first, second) => collator.compare(nameOf(first), nameOf(second)));
byId("condition").append(...listed.map((id) => element("option", { value: id }, nameOf(id))));
byId("filters").addEventListener("submit", (event) => event.preventDefault());
byId("filters").addEventListener("input", () => {
  view.page = 0;
  arrange();
});
for (const heading of all("[data-sort]")) {
  heading.addEventListener("click", () => {
    view = { sort: heading.dataset.sort, descending: view.sort === heading.dataset.sort && !view.descending, page: 0 };
    arrange();
  });
}
byId("previous").addEventListener("click", () => turn(-1));
byId("next").addEventListener("click", () => turn(1));
byId("export").addEventListener("click", exportLabels);
addEventListener("storage", () => {
  loadReviews();
  draw();
});
addEventListener("beforeunload", (event) => !byId("unsaved").hidden && reviews.size && event.preventDefault());
const last = recall();
view = last.view ?? view;
for (const [id, value] of Object.entries(last.filters ?? {})) {
  const filter = byId(id);
  if (!filter.options || [...filter.options].some((option) => option.value === value)) filter.value = value;
}
loadReviews();
arrange();
byId(`case-${rows.find((row) => row.id === last.opened)?.at}`)?.focus();
