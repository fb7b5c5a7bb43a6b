// Why two targets differ: each cause once, with its cases folded beneath.

const FIRST_CASES = 10;
const HARMLESS = { feature: "new feature", looser: "accepts more", stricter: "accepts more", message: "only messages" };

const holds = (target, name) => causes[name].holders.includes(target);
const sentenceOn = (target, name) => causes[name][holds(target, name) ? "after" : "before"];
const said = (target, text) => element("span", { class: "why" }, element("b", {}, `${titleOf(targets[target])}: `), prose(text));

// Each has a key that its cases share, and what it says of which target.
function causesOf(each, pair) {
  const sides = pair.map((target) => readingOf(each, target));
  const names = distinct(sides.flatMap((reading) => reading.changes)).filter((name) => holds(pair[0], name) !== holds(pair[1], name));
  if (names.length) return names.map((name) => ({ key: name, name, sentences: pair.map((target) => [target, sentenceOn(target, name)]) }));
  const reasons = sides[0].reason === sides[1].reason ? [] : sides.map((reading) => reading.theme || reading.reason);
  const told = reasons.flatMap((text, side) => (text ? [{ key: `${side} ${text}`, sentences: [[pair[side], text]] }] : []));
  return told.length ? told : [{ key: "", sentences: [] }];
}

// The catalogue says whether a named change can break anything. Of any other cause, only its cases do.
function isBreaking({ name, members }, pair) {
  if (name) return causes[name].breaks[Number(holds(pair[1], name))];
  return members.some((each) => readingOf(each, pair[0]).works && kindsApart(each, ...pair).some((kind) => kind !== "warning"));
}

function groupedByCause(changed, pair) {
  const links = changed.flatMap((each) => causesOf(each, pair).map((cause) => ({ cause, each })));
  const groups = [...groupBy(links, (link) => link.cause.key).values()].map((some) => {
    const group = { ...some[0].cause, members: some.map((link) => link.each) };
    // A change's smallest case bears its name.
    group.members.sort((one, other) => (other.name === group.name) - (one.name === group.name));
    return { ...group, breaks: isBreaking(group, pair) };
  });
  const rank = (group) => (group.key ? Number(causes[group.name]?.kind === "message") : 2);
  return groups.sort(
    (one, other) => other.breaks - one.breaks || rank(one) - rank(other) || other.members.length - one.members.length,
  );
}

function causeRow({ name, sentences, members, breaks }, pair, isOpen) {
  const verdict = breaks ? "can break" : name && HARMLESS[causes[name].kind];
  const words = sentences.map(([target, text]) => said(target, text));
  const title = name ? element("code", { class: "change" }, name) : (words.shift() ?? element("b", {}, "No cause is recorded"));
  const summary = element(
    "summary",
    {},
    element("span", { class: "lead" }, title),
    verdict && element("span", { class: breaks ? "chip bad" : "chip" }, verdict),
    element("span", { class: "size" }, counted(members.length, "case")),
    words,
  );
  const row = element("details", { class: "cause" }, summary);
  const fill = () => {
    const [list, more] = [element("div", { class: "members" }), element("button", { class: "more", type: "button" })];
    row.append(list, more);
    paged(list, more, members, (each) => caseRow(each, { pair, told: sentences.map(([, text]) => text) }), FIRST_CASES);
  };
  if (isOpen) fill();
  else row.addEventListener("toggle", fill, { once: true });
  row.open = isOpen;
  return row;
}
