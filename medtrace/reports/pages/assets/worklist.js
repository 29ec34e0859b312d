// Only one page of rows is ever in the document, so that sorting and filtering stay quick.

const PAGE = 100;
const SIGNS = ["▲▲", "▲?", "▲", "?", "•", "–"];
const FILTERS = ["search", "condition", "status", "conflicts", "review"];
const STORE = "medtrace.review.1."; // the format's version; then a case's key, which follows from its id and inputs
const { rows, conditions } = data;
const names = new Map(conditions.map((known) => [known.id, known.name]));
const collator = new Intl.Collator("en", { numeric: true });
const idsOf = (numbers = []) => numbers.map((number) => conditions[number].id);
const inWords = (ids) => ids.map((id) => names.get(id) ?? id).join("; ");
const reviews = new Map();
let view = { sort: "priority", descending: false, page: 0 };
let shown = [];
let editing = null;

function loadReviews() {
  try {
    const stored = new Set(Object.keys(localStorage));
    for (const { key } of rows) {
      if (stored.has(STORE + key)) reviews.set(key, JSON.parse(localStorage.getItem(STORE + key)));
      else reviews.delete(key);
    }
  } catch {
    byId("unsaved").hidden = false;
  }
}

function setReview(row, review) {
  if (review) reviews.set(row.key, review);
  else reviews.delete(row.key);
  try {
    if (review) localStorage.setItem(STORE + row.key, JSON.stringify(review));
    else localStorage.removeItem(STORE + row.key);
  } catch {
    byId("unsaved").hidden = false;
  }
  // The row stays where it is, even if a filter would now hide it, so that the reader keeps their place.
  const cell = byId(`review-${row.at}`);
  cell.replaceWith(reviewCell(row));
  byId(`review-${row.at}`).querySelector("button").focus();
  tally();
}

const stateOf = (row) => reviews.get(row.key)?.state ?? "open";

function reviewCell(row) {
  const button = (words, act) =>
    element("button", { type: "button", className: "screen", onclick: act, ariaLabel: `${words}: ${row.id}` }, words);
  const cell = element("td", { className: "review", id: `review-${row.at}` });
  const review = reviews.get(row.key);
  if (!row.manifest) cell.append(element("span", { className: "soft" }, "No input to label"));
  else if (review) {
    cell.append(
      element("div", {}, review.state === "accepted" ? "✓ Accepted" : "✎ Corrected", element("span", { className: "soft" }, inWords(review.labels))),
      button("Change", () => edit(row)),
      button("Undo", () => setReview(row, null)),
    );
  } else if (row.status === "diagnosed") {
    cell.append(button("Accept", () => setReview(row, { state: "accepted", labels: idsOf(row.found) })), button("Correct", () => edit(row)));
  } else cell.append(button("Label", () => edit(row)));
  return cell;
}

function tableRow(row) {
  const soft = (words, className = "soft") => words && element("span", { className }, words);
  const others = idsOf(row.found).filter((id) => names.get(id) !== row.answer);
  return element(
    "tr",
    {},
    element("td", { className: `rank-${row.priority}` }, `${SIGNS[row.priority]}\u00a0${data.priorities[row.priority]}`),
    element(
      "th",
      { scope: "row" },
      row.page ? element("a", { href: row.page }, element("bdi", {}, row.id)) : row.id,
      soft([row.patient, row.accession].filter(Boolean).join(" · ")),
    ),
    element("td", {}, row.taken?.slice(0, 10).replaceAll("-", "\u2011"), soft(row.taken?.slice(11, 16).replace("00:00", ""))),
    element(
      "td",
      { className: "answer" },
      element("strong", {}, row.answer),
      others.length > 0 && element("div", {}, `${row.confidence ? "Also found" : "Found"}: ${inWords(others)}`),
      row.possible && element("div", {}, `Uncertain: ${inWords(idsOf(row.possible))}`),
      soft(row.reason, "soft reason"),
      ...(row.remarks ?? []).map((remark) => soft(remark)),
    ),
    element("td", {}, row.confidence && percent(row.confidence), row.uncalibrated && soft("not calibrated")),
    element("td", {}, row.conflicts ? `⚠ ${row.conflicts}` : ""),
    reviewCell(row),
  );
}

function tally() {
  const count = (number) => number.toLocaleString("en");
  const labelled = rows.filter((row) => row.manifest && reviews.has(row.key)).length;
  const levels = data.priorities.map((name, level) => [name, rows.filter((row) => row.priority === level).length]);
  const parts = levels.filter(([, number]) => number).map(([name, number]) => `${name}: ${count(number)}`);
  byId("tally").textContent = `${parts.join(" · ")}. Showing ${count(shown.length)}; ${count(labelled)} labelled.`;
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
  // So that the way back from a case's page leads to the same list.
  history.replaceState({ view, filters: FILTERS.map((id) => byId(id).value) }, "");
}

function arrange() {
  const [search, condition, status, conflicts, review] = FILTERS.map((id) => byId(id).value.trim());
  const words = search.toLowerCase();
  shown = rows.filter(
    (row) =>
      (!words || [row.id, row.patient, row.accession].some((text) => text?.toLowerCase().includes(words))) &&
      (!condition || idsOf(row.found).includes(condition) || idsOf(row.possible).includes(condition)) &&
      (!status || row.status === status) &&
      (!conflicts || row.conflicts > 0 === (conflicts === "yes")) &&
      (!review || stateOf(row) === review),
  );
  const value = (row) => (view.sort === "review" ? stateOf(row) : row[view.sort]);
  const compare = (one, other) => (typeof one === "number" ? one - other : collator.compare(one, other));
  shown.sort((first, second) => {
    const [one, other] = [value(first), value(second)];
    if (one === undefined || other === undefined) return (one === undefined) - (other === undefined);
    return (view.descending ? -1 : 1) * compare(one, other) || first.priority - second.priority || (second.confidence ?? 0) - (first.confidence ?? 0);
  });
  draw();
}

function edit(row) {
  editing = row;
  const labels = reviews.get(row.key)?.labels ?? idsOf(row.found);
  const offered = [...new Set([...(row.found ?? []), ...(row.possible ?? []), ...data.sought[row.sought]])].map((number) => conditions[number]);
  offered.sort((one, other) => collator.compare(one.modality ?? "", other.modality ?? "") || other.normal - one.normal || collator.compare(one.name, other.name));
  byId("editor-title").textContent = `Case ${row.id}`;
  byId("choices").replaceChildren(
    ...offered.map((known) =>
      element("label", {}, element("input", { type: "checkbox", value: known.id, checked: labels.includes(known.id) }), ` ${known.name}`),
    ),
  );
  byId("other").value = inWords(labels.filter((id) => !offered.some((known) => known.id === id)));
  byId("fault").textContent = "";
  byId("editor").showModal();
}

function save(event) {
  const idOf = (name) => conditions.find((known) => known.name.toLowerCase() === name.toLowerCase())?.id ?? name;
  const typed = byId("other").value.split(/[;|]/).map((name) => name.replace(/^[\s[]+/, "").trim());
  const labels = [...new Set([...all("#choices :checked").map((box) => box.value), ...typed.filter(Boolean).map(idOf)])];
  const films = labels.filter((id) => id.startsWith("cxr."));
  const fault = !labels.length
    ? "Tick what the case shows, or that it shows none of the findings."
    : films.includes("cxr.no_finding") && films.length > 1
      ? `"${names.get("cxr.no_finding")}" cannot go with an X-ray finding. Untick one.`
      : "";
  byId("fault").textContent = fault;
  event.preventDefault();
  if (fault) return;
  byId("editor").close();
  const same = editing.status === "diagnosed" && [...labels].sort().join() === idsOf(editing.found).sort().join();
  setReview(editing, { state: same ? "accepted" : "corrected", labels });
}

/** JSON Lines, in which users' text stays as it is. Two cases with one id would be refused, so the second is numbered. */
function exportLabels() {
  const taken = new Set();
  const lines = rows
    .filter((row) => row.manifest && reviews.has(row.key))
    .map((row) => {
      let id = row.id;
      for (let number = 2; taken.has(id); number++) id = `${row.id} (${number})`;
      taken.add(id);
      return `${JSON.stringify({ id, ...row.manifest, labels: reviews.get(row.key).labels })}\n`;
    });
  const href = URL.createObjectURL(new Blob(lines, { type: "application/x-ndjson" }));
  element("a", { href, download: "labels.jsonl" }).click();
}

function turn(step) {
  view.page += step;
  draw();
  byId("rows").querySelector("a, button")?.focus();
}

rows.forEach((row, at) => (row.at = at));
const listed = [...new Set(rows.flatMap((row) => [...idsOf(row.found), ...idsOf(row.possible)]))];
listed.sort((one, other) => collator.compare(names.get(one), names.get(other)));
byId("condition").append(...listed.map((id) => element("option", { value: id }, names.get(id))));
byId("names").append(...[...names.values()].map((value) => element("option", { value })));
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
byId("save").addEventListener("click", save);
byId("export").addEventListener("click", exportLabels);
addEventListener("storage", () => {
  loadReviews();
  draw();
});
addEventListener("beforeunload", (event) => !byId("unsaved").hidden && reviews.size && event.preventDefault());
if (history.state) {
  view = history.state.view;
  FILTERS.forEach((id, at) => (byId(id).value = history.state.filters[at]));
}
loadReviews();
arrange();
