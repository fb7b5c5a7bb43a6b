// All that the reader chooses lives in the address, so any view can be linked to and Back works.

// By default, the upgrade to the baseline from the oldest release that answered as much of the corpus as any.
function defaultOrigin() {
  const others = (columns.length > 1 ? columns : everyTarget).filter((target) => target !== baseline);
  const answered = others.map((target) => cases.filter((each) => hasAnswer(each, target)).length);
  return others.find((_, index) => answered[index] * 2 > Math.max(...answered)) ?? baseline;
}

const DEFAULTS = {
  base: targets[baseline].name,
  from: targets[defaultOrigin()].name,
  to: targets[baseline].name,
  in: "",
  kind: "",
  q: "",
  topic: "",
  tag: "",
  show: "",
  case: "",
  at: "",
};
const state = { ...DEFAULTS };

function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const key of Object.keys(DEFAULTS)) state[key] = given.get(key) ?? DEFAULTS[key];
}

function addressOf(choices) {
  const chosen = Object.entries(choices).filter(([key, value]) => value !== DEFAULTS[key]);
  return `#${new URLSearchParams(chosen)}`;
}

const addressWith = (changes) => addressOf({ ...state, case: "", ...changes });

// A link that keeps the reader's other choices, as they are when it is followed.
function steer(link, changes) {
  const aim = () => link.setAttribute("href", addressWith(changes));
  for (const type of ["focus", "pointerdown", "click"]) link.addEventListener(type, aim);
  aim();
  return link;
}
