// Topics by target. A topic opens into its files, and a cell leads to the cases behind it.

const HEAT_STEPS = [0, 0.02, 0.05, 0.15, 0.4];
const openTopics = new Set();

function drawHeatmap() {
  const base = targetIndex(state.base);
  const rows = [...topics].flatMap(([topic, members]) => topicRows(topic, members, base));
  find("#heatmap").replaceChildren(
    heatmapHead(base),
    element("tbody", {}, rows),
    element("tfoot", {}, heatRow("all topics", "", cases, base)),
  );
  find("#heatmap :is(a, button)")?.setAttribute("tabindex", 0);
}

function heatmapHead(base) {
  const families = groupBy(columns.map((index) => targets[index]), (target) => PRODUCTS[target.product] ?? "Evaluators");
  const family = ([name, members]) => element("th", { colspan: members.length, class: "family" }, name);
  const column = (target) =>
    element(
      "th",
      { scope: "col", title: target.name, class: target === targets[base] ? "base" : "" },
      element("span", {}, isRelease(target) ? target.version : target.name.replace(/^command:/, "")),
    );
  return element(
    "thead",
    {},
    element("tr", {}, element("td"), element("td"), [...families].map(family)),
    element("tr", {}, ["topic", "cases"].map((text) => element("th", { scope: "col" }, text)), [...families.values()].flat().map(column)),
  );
}

function topicRows(topic, members, base) {
  const files = groupBy(members, (each) => each.file);
  if (files.size === 1) return [heatRow(topic, topic, members, base)];
  const toggle = element("button", { type: "button", tabindex: -1, "aria-expanded": openTopics.has(topic) }, topic);
  const row = heatRow(toggle, topic, members, base);
  const fileRows = () =>
    [...files].map(([file, inFile]) => {
      const fileRow = heatRow(file.split(`${topic}/`).at(-1).replace(/\.ya?ml$/, ""), file, inFile, base);
      fileRow.className = "file";
      return fileRow;
    });
  let below = openTopics.has(topic) ? fileRows() : [];
  toggle.addEventListener("click", () => {
    if (!openTopics.delete(topic)) openTopics.add(topic);
    toggle.setAttribute("aria-expanded", openTopics.has(topic));
    below.forEach((each) => each.remove());
    below = openTopics.has(topic) ? fileRows() : [];
    row.after(...below);
  });
  return [row, ...below];
}

function heatRow(title, scope, members, base) {
  const failing = new Set(members.flatMap(blamed));
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, title),
    element("td", { class: "size" }, figure(members.length)),
    columns.map((target) => heatCell(scope, members, base, target, failing.has(target))),
  );
}

function heatCell(scope, members, base, target, isFailed) {
  const compared = members.map((each) => kindsApart(each, base, target)).filter(Boolean);
  const differing = compared.filter((kinds) => kinds.length).length;
  const [place, mark] = [`${scope || "all topics"} on ${titleOf(targets[target])}`, isFailed ? " failing" : ""];
  if (!compared.length) return element("td", { class: `unrun${mark}`, title: `${place}: nothing to compare` });
  if (target === base) return element("td", { class: `base${mark}`, title: `${place}: the baseline` }, "–");
  const heat = HEAT_STEPS.filter((step) => differing && differing / compared.length >= step).length;
  const words = `${place}: ${figure(differing)} of ${counted(compared.length, "case")} differ`;
  const label = isFailed ? `${words}, with a failing verdict` : words;
  const isOlder = target < base && targets[target].product === targets[base].product;
  const [from, to] = (isOlder ? [target, base] : [base, target]).map((index) => targets[index].name);
  const link = element("a", { tabindex: -1, title: label, "aria-label": label }, figure(differing));
  // Where only part of a topic ran, a count alone would look better than it is.
  if (compared.length < members.length * 0.9) link.append(element("small", {}, `/${figure(compared.length)}`));
  return element("td", { class: `heat-${heat}${mark}` }, steer(link, { from, to, in: scope, kind: "", at: "changes" }));
}

// The map is one stop for Tab, and the arrow keys move within it.
function moveInHeatmap(event) {
  const [down, right] = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [];
  if (down === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const start = event.target.closest("td, th");
  const { rows } = find("#heatmap");
  let [row, column] = [start.parentElement.rowIndex, start.cellIndex];
  for (let cell; (cell = rows[(row += down)]?.cells[(column += right)]); ) {
    const next = cell.querySelector("a, button");
    if (next) return next.focus();
  }
}

function rememberHeatmapFocus(event) {
  find('#heatmap [tabindex="0"]')?.setAttribute("tabindex", -1);
  if (event.target.matches("a, button")) event.target.setAttribute("tabindex", 0);
}
