// The data, as harness/site/model.py declares it, and the questions that the views ask of it.

const { targets, pairings, readings, rulings, cases, baseline, causes } = JSON.parse(find("#data").textContent);
const FAILURES = find("main").dataset.failures.split(" ");
const PRODUCTS = { terraform: "Terraform", opentofu: "OpenTofu" };
const ALIKE = [];

const everyTarget = targets.map((_, index) => index);
// The reference as a release stands behind that release, and shows only where it departs from it.
const columns = everyTarget.filter((target) => targets[target].plays === null);
const columnOf = (target) => targets[target]?.plays ?? target;
const topics = groupBy(cases, (each) => each.topic);
const caseId = (each) => `${each.file}::${each.name}`;
const targetIndex = (name) => targets.findIndex((target) => target.name === name);
const isRelease = (target) => target.name === `${target.product}@${target.version}`;
const titleOf = (target) => (isRelease(target) ? `${PRODUCTS[target.product]} ${target.version}` : target.name);
const readingOf = (each, target) => readings[each.readings[target]];
const hasAnswer = (each, target) => (readingOf(each, target)?.state ?? "unanswered") !== "unanswered";
const rulingsOf = (each) => each.rulings.map((index) => rulings[index]);
const isFailure = (ruling) => FAILURES.includes(ruling?.verdict);
const isFailing = (each) => rulingsOf(each).some(isFailure);

// The kinds of divergence between two targets, or null if one of them gave no answer.
function kindsApart(each, one, other) {
  if (!hasAnswer(each, one) || !hasAnswer(each, other)) return null;
  const [a, b] = [each.readings[one], each.readings[other]];
  return a === b ? ALIKE : (each.apart[`${Math.min(a, b)},${Math.max(a, b)}`] ?? ALIKE);
}

// The targets that a failing verdict is about.
function blamed(each) {
  return rulingsOf(each).flatMap((ruling, index) => {
    if (!isFailure(ruling)) return [];
    const { subject, oracle } = pairings[index];
    const names = { "subject-diverges": [subject], "oracle-diverges": [oracle] }[ruling.verdict];
    return (names ?? [subject, oracle]).map(targetIndex).map(columnOf);
  });
}

// Neighbouring releases read as a range: "Terraform 1.3.9 – 1.9.8".
function targetRanges(members) {
  const runs = [];
  for (const index of members) {
    const [target, before] = [targets[index], targets[index - 1]];
    const follows = runs.at(-1)?.at(-1) === before && before?.product === target.product;
    if (follows && isRelease(target) && isRelease(before)) runs.at(-1).push(target);
    else runs.push([target]);
  }
  return runs.map((run) => titleOf(run[0]) + (run.length > 1 ? ` – ${run.at(-1).version}` : ""));
}

const searchTexts = new Map();
const wordsOf = (name) => [name, causes[name].before, causes[name].after];

function searchText(each) {
  if (!searchTexts.has(each)) {
    const seen = distinct(each.readings).flatMap((index) => readings[index] ?? []);
    const shown = seen.map((reading) => [reading.reason, reading.changes.map(wordsOf), reading.lines.map(([, ...texts]) => texts)]);
    const parts = [caseId(each), each.description, each.source, each.tags, each.inputs, shown];
    searchTexts.set(each, parts.flat(Infinity).join("\n").toLowerCase());
  }
  return searchTexts.get(each);
}
