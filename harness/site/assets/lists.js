// The list of causes and the list of cases. Rows are made a page at a time, so their cost does not grow with the corpus.

const FIRST_PAGE = { changes: 20, cases: 25 };
const NEXT_PAGE = 100;
const SHOWS = new Map([
  ["", ["every case", () => true]],
  ["differing", ["targets differ", (each) => Object.keys(each.apart).length > 0]],
  ["alike", ["all targets alike", (each) => Object.keys(each.apart).length === 0]],
  ["crash", ["a target crashes", (each) => everyTarget.some((target) => crashes(readingOf(each, target)))]],
  ["failing", ["any failing verdict", isFailing]],
  ...distinct(rulings.map((ruling) => ruling.verdict)).map((verdict) => [
    verdict,
    [`verdict: ${verdict}`, (each) => rulingsOf(each).some((ruling) => ruling?.verdict === verdict)],
  ]),
]);

const crashes = (reading) => reading?.lines.some((line) => lineKey(line) === "status crash");
const isIn = (each, scope) => !scope || each.topic === scope || each.file === scope;

function paged(list, more, members, rowOf, firstPage) {
  const extend = (size) => {
    const rows = members.slice(list.children.length, list.children.length + size).map(rowOf);
    list.append(...rows);
    const left = members.length - list.children.length;
    more.hidden = left === 0;
    more.textContent = left > NEXT_PAGE ? `Show ${NEXT_PAGE} more of ${figure(left)}` : `Show ${left} more`;
    return rows;
  };
  list.replaceChildren();
  extend(firstPage);
  more.onclick = () => extend(NEXT_PAGE)[0].firstChild.focus();
}

function showList(section, members, rowOf, words) {
  find(`#${section} .count`).textContent = words;
  paged(find(`#${section} .count + .list`), find(`#${section} > .more`), members, rowOf, FIRST_PAGE[section]);
}

function drawChanges() {
  const pair = [state.from, state.to].map(targetIndex);
  const inScope = cases.filter((each) => isIn(each, state.in));
  const compared = inScope.filter((each) => kindsApart(each, ...pair));
  const changed = compared.filter((each) => kindsApart(each, ...pair).some((kind) => !state.kind || kind === state.kind));
  const [from, to] = pair.map((target) => titleOf(targets[target]));
  const how = state.kind ? ` in ${state.kind}` : "";
  const left = inScope.length - compared.length;
  const groups = groupedByCause(changed, pair);
  const known = groups.filter((group) => group.key);
  const breaking = figure(known.filter((group) => group.breaks).length);
  const words =
    `${figure(changed.length)} of ${counted(compared.length, "case")} changed${how} from ${from} to ${to}.` +
    (known.length ? ` ${counted(known.length, "cause")}, of which ${breaking} can break what works on ${from}.` : "") +
    (left ? ` Not compared: ${counted(left, "case")} that one of the two did not answer.` : "");
  showList("changes", groups, (group) => causeRow(group, pair, groups.length === 1), words);
}

function drawCases() {
  const terms = state.q.toLowerCase().split(/\s+/).filter(Boolean);
  const [, isShown] = SHOWS.get(state.show);
  const found = cases.filter(
    (each) =>
      isIn(each, state.topic) &&
      (!state.tag || each.tags.includes(state.tag)) &&
      isShown(each) &&
      terms.every((term) => searchText(each).includes(term)),
  );
  const words = found.length ? `${figure(found.length)} of ${counted(cases.length, "case")}.` : "No case matches.";
  showList("cases", found, (each) => caseRow(each), words);
}

function drawLinkedCase() {
  const each = state.case && cases.find((candidate) => caseId(candidate) === state.case);
  const missing = element("p", { class: "faults", tabindex: -1 }, `This report has no case ${state.case}.`);
  find("#linked").replaceChildren(...(state.case ? [each ? caseRow(each, { isOpen: true }) : missing] : []));
}
