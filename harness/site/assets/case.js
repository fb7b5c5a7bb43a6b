// One case: a row that opens into its source and its readings side by side.

// With `pair`, the row tells what changes between those two targets, less what its cause has `told`.
function caseRow(each, { pair, told, isOpen } = {}) {
  const summary = element(
    "summary",
    {},
    element("span", { class: "title" }, element("code", { class: "name" }, each.name), element("small", {}, each.file)),
    isFailing(each) && element("span", { class: "chip bad" }, "failing"),
    pair ? kindsApart(each, ...pair).map((kind) => element("span", { class: "chip" }, kind)) : strip(each),
    pair && contrast(each, pair, told),
  );
  const row = element("details", { class: "case" }, summary);
  const fill = () => row.append(caseBody(each, pair));
  // `toggle` comes late, and the page must have its full height before it scrolls to a linked case.
  if (isOpen) fill();
  else row.addEventListener("toggle", fill, { once: true });
  row.open = Boolean(isOpen);
  return row;
}

function strip(each) {
  const base = targetIndex(state.base);
  const apart = (target) => kindsApart(each, base, target);
  const differing = targetRanges(columns.filter((target) => apart(target)?.length));
  const label = `Differs from ${titleOf(targets[base])} on ${differing.join(", ") || "no target"}`;
  const square = (target) =>
    element("i", { class: apart(target) ? `heat-${apart(target).length && 4}` : "unrun", title: titleOf(targets[target]) });
  return element("span", { class: "strip", role: "img", "aria-label": label }, columns.map(square));
}

const lineKey = ([label, text]) => `${label} ${text}`;

// The places of the lines that `other` does not have in the same step.
function departures(reading, other) {
  const keysOf = ({ lines }) => {
    let step = "";
    return lines.map((line) => `${(step = line[0] === "step" ? line[1] : step)} ${lineKey(line)}`);
  };
  const shared = new Set(keysOf(other));
  return keysOf(reading).flatMap((key, index) => (shared.has(key) ? [] : [index]));
}

const ABSENCES = { unknown: "known in the plan", sensitive: "not sensitive", plan: "no such change" };
const GIST_LEAD = 24;

// The first line of `reading` that `other` lacks, from a little before the place where the two part.
function gist(reading, other) {
  const firstOf = (one, rest) => {
    const lines = departures(one, rest).map((index) => one.lines[index]);
    // A planned value is the cause of the outputs that are made from it.
    return (lines[0]?.[0] === "output" && lines.find(([label, text]) => label === "planned" && !text.startsWith("output"))) || lines[0];
  };
  const [ours, theirs] = [firstOf(reading, other), firstOf(other, reading)];
  if (!ours && theirs) return element("span", {}, ABSENCES[theirs[0]] ?? `no such ${theirs[0]}`);
  const [label, whole] = ours ?? reading.lines[0];
  const [text, rival] = [whole, theirs?.[1] ?? ""].map((each) => each.replace(/\n */g, " "));
  const parting = text.split("").findIndex((unit, index) => unit !== rival[index]);
  const shown = parting > 2 * GIST_LEAD ? `…${text.slice(parting - GIST_LEAD)}` : text;
  return element("code", { class: label }, ["output", "status", "unknown"].includes(label) ? shown : `${label}: ${shown}`);
}

function contrast(each, pair, told) {
  const [was, now] = pair.map((target) => readingOf(each, target));
  const reasons = was.reason === now.reason ? [] : [was.reason, now.reason];
  return [
    element("span", { class: "contrast" }, gist(was, now), element("span", { role: "img", "aria-label": "becomes" }, "→"), gist(now, was)),
    reasons.map((reason, side) => reason && !told.includes(reason) && said(pair[side], reason)),
  ];
}

function caseBody(each, pair) {
  const groups = pair ? pair.map((target) => [target]) : alikeTargets(each);
  const base = pair ? null : targetIndex(state.base);
  const against = (members) => (pair ? pair.find((target) => target !== members[0]) : base);
  const input = ([title, text]) => element("figure", {}, element("figcaption", {}, title), element("pre", {}, text));
  const unrun = pair ? [] : columns.filter((target) => !readingOf(each, target));
  return element(
    "div",
    { class: "body" },
    each.description && element("p", {}, prose(each.description)),
    caseFacts(each, pair),
    element("div", { class: "inputs" }, each.inputs.map(input)),
    element("div", { class: "readings" }, groups.map((members) => readingCard(each, members, against(members), groups.flat()))),
    unrun.length > 0 && element("p", { class: "meta" }, `Not run on ${targetRanges(unrun).join(", ")}.`),
    verdictList(each),
  );
}

function caseFacts(each, pair) {
  const isLink = /^https?:\/\/\S+$/i.test(each.source);
  const link = addressOf({ base: state.base, case: caseId(each) });
  return element(
    "p",
    { class: "meta" },
    element("span", {}, `${each.file}:${each.line}`),
    each.tags.map((tag) => element("span", { class: "chip" }, tag)),
    each.source && element(isLink ? "a" : "span", isLink ? { href: each.source, rel: "noreferrer" } : {}, each.source),
    element("a", { href: link, class: "permalink" }, pair ? "This case on every target" : "Link to this case"),
  );
}

// Targets share a card if they show the same lines and the comparison finds nothing between them.
function alikeTargets(each) {
  const groups = [];
  const shown = (target) => JSON.stringify(readingOf(each, target).lines.map(lineKey));
  const isShown = (target) => columns.includes(target) || kindsApart(each, target, columnOf(target))?.length !== 0;
  for (const target of everyTarget.filter((index) => readingOf(each, index) && isShown(index))) {
    const group = groups.find(([first]) => shown(first) === shown(target) && !kindsApart(each, first, target)?.length);
    if (group) group.push(target);
    else groups.push([target]);
  }
  return groups;
}

const LEAF_LABELS = ["planned", "state"];
const MOST_LEAVES = 8;

// Of many leaves, only the first in which a rival departs stay open. The state waits behind its cause in the plan.
function foldedLeaves(each, target, rivals) {
  const reading = readingOf(each, target);
  const labelled = (indexes, labels) => indexes.filter((index) => labels.includes(reading.lines[index][0]));
  const leaves = labelled([...reading.lines.keys()], LEAF_LABELS);
  const apart = rivals.filter((rival) => kindsApart(each, target, rival)?.length);
  const departing = [...new Set(apart.flatMap((rival) => departures(reading, readingOf(each, rival))))];
  const first = LEAF_LABELS.map((label) => labelled(departing, [label])).find((some) => some.length) ?? [];
  const folded = new Set(leaves.length > MOST_LEAVES ? leaves : []);
  for (const index of first.slice(0, MOST_LEAVES)) folded.delete(index);
  return (index) => folded.has(index);
}

function readingCard(each, members, other, rivals) {
  const reading = readingOf(each, members[0]);
  const differs = Boolean(kindsApart(each, members[0], other)?.length);
  const marked = new Set(differs ? departures(reading, readingOf(each, other)) : []);
  const line = ([label, text], index) =>
    element("div", { class: label + (marked.has(index) ? " marked" : "") }, element("dt", {}, label), element("dd", {}, text));
  const rows = reading.lines.map(line);
  const isFolded = foldedLeaves(each, members[0], rivals);
  const folded = rows.filter((_, index) => isFolded(index));
  const whyOf = (target) => {
    const { changes, reason } = readingOf(each, target);
    return [...changes.map((name) => `\`${name}\`: ${sentenceOn(target, name)}`), reason].join(" ").trim();
  };
  const reasons = groupBy(members, whyOf);
  const whose = (some) => some.length < members.length && element("b", {}, `${targetRanges(some).join(", ")}: `);
  return element(
    "div",
    { class: differs ? "reading differs" : "reading" },
    element("h3", {}, targetRanges(members).map((range) => element("span", {}, range))),
    element("dl", {}, rows.filter((_, index) => !isFolded(index))),
    folded.length > 0 &&
      element("details", { class: "leaves" }, element("summary", {}, `${folded.length} more of the plan and state`), element("dl", {}, folded)),
    [...reasons].map(([reason, some]) => reason && element("p", { class: "why" }, whose(some), prose(reason))),
    wordings(each, members, whose),
  );
}

function wordings(each, members, whose) {
  const detailOf = (target) => readingOf(each, target).lines.map((line) => line[2]).filter(Boolean).join("\n\n");
  const given = [...groupBy(members, detailOf)].filter(([detail]) => detail);
  const paragraphs = given.map(([detail, some]) => element("p", {}, whose(some), detail));
  return given.length > 0 && element("details", { class: "wording" }, element("summary", {}, "Details"), paragraphs);
}

// Agreement and known differences show in the cards. The rest needs words.
function verdictList(each) {
  const item = (ruling, index) =>
    (isFailure(ruling) || ruling?.verdict === "no-verdict") &&
    element(
      "li",
      {},
      element("span", { class: "chip bad" }, ruling.verdict),
      element("b", {}, ` ${pairings[index].subject} against ${pairings[index].oracle}: `),
      ruling.reason,
      ruling.partings.map(([path, ours, theirs]) => element("pre", {}, `${path}: ${ours}, not ${theirs}`)),
      ruling.expected.map(([path, text]) => element("pre", {}, `expected at ${path}: ${text}`)),
    );
  const items = rulingsOf(each).map(item).filter(Boolean);
  return items.length > 0 && element("ul", { class: "rulings" }, items);
}
