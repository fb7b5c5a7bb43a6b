// Wiring: the controls, the address and the views.

const controls = [...document.querySelectorAll("[data-key]")];
// Each view, with the choices that it depends on.
const VIEWS = [
  [drawHeatmap, ["base"]],
  [drawChanges, ["from", "to", "in", "kind"]],
  [drawCases, ["base", "q", "topic", "tag", "show"]],
  [drawLinkedCase, ["base", "case"]],
];
let drawn = {};

function fillControls() {
  const option = (value, text = value) => new Option(text, value);
  const optionsOf = (some) => some.map((target) => option(target.name, titleOf(target)));
  const played = targets.filter((target) => target.plays !== null);
  const targetOptions = () => [
    optionsOf(columns.map((index) => targets[index])),
    played.length ? element("optgroup", { label: "the reference as a release" }, optionsOf(played)) : [],
  ];
  const scopeOptions = () => [
    option("", "all topics"),
    [...topics.keys()].map((topic) => option(topic)),
    element("optgroup", { label: "files" }, distinct(cases.map((each) => each.file)).map((file) => option(file))),
  ];
  const anyOf = (title, values) => [option("", title), distinct(values).sort().map((value) => option(value))];
  const options = {
    base: targetOptions(),
    from: targetOptions(),
    to: targetOptions(),
    in: scopeOptions(),
    topic: scopeOptions(),
    kind: anyOf("any kind", cases.flatMap((each) => Object.values(each.apart).flat())),
    tag: anyOf("any tag", cases.flatMap((each) => each.tags)),
    show: [...SHOWS].map(([value, [title]]) => option(value, title)),
  };
  for (const [key, members] of Object.entries(options)) find(`[data-key="${key}"]`).append(...members.flat());
}

function draw() {
  for (const control of controls) {
    const { key } = control.dataset;
    if (control.value !== state[key]) control.value = state[key];
    // A link from another night may name a target or a topic that is gone.
    if (control.selectedIndex === -1) control.value = state[key] = DEFAULTS[key];
  }
  for (const [view, keys] of VIEWS) if (keys.some((key) => drawn[key] !== state[key])) view();
  drawn = { ...state };
}

function choose(changes) {
  Object.assign(state, { at: "", case: "" }, changes);
  draw();
  history.replaceState(null, "", addressOf(state));
}

function followAddress() {
  readAddress();
  draw();
  const section = [...document.querySelectorAll("section")].find(({ id }) => id === (state.case ? "cases" : state.at));
  section?.scrollIntoView();
  section?.querySelector(state.case ? "#linked :is(summary, .faults)" : "h2").focus({ preventScroll: true });
}

function setUpTheme() {
  const [button, root] = [find("#theme"), document.documentElement];
  const system = matchMedia("(prefers-color-scheme: dark)");
  const set = (isDark) => {
    root.dataset.theme = isDark ? "dark" : "light";
    button.setAttribute("aria-pressed", isDark);
  };
  set(system.matches);
  system.addEventListener("change", () => set(system.matches));
  button.addEventListener("click", () => set(root.dataset.theme === "light"));
}

function setUpLinks() {
  for (const link of document.querySelectorAll("nav a")) steer(link, { at: link.dataset.at });
  const failing = cases.filter(isFailing).length;
  const link = steer(find("#failing"), { at: "cases", show: "failing", q: "", topic: "", tag: "" });
  Object.assign(link, { hidden: !failing, textContent: `${counted(failing, "case")} failing` });
  // A link to the present address fires no `hashchange`.
  addEventListener("click", (event) => event.target.closest("a")?.href === location.href && followAddress());
  addEventListener("hashchange", followAddress);
}

function setUpInput() {
  for (const control of controls) {
    control.addEventListener("input", () => choose({ [control.dataset.key]: control.value }));
  }
  find("#swap").addEventListener("click", () => choose({ from: state.to, to: state.from }));
  find("#heatmap").addEventListener("keydown", moveInHeatmap);
  find("#heatmap").addEventListener("focusin", rememberHeatmapFocus);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input")) return;
    event.preventDefault();
    find("#cases").scrollIntoView();
    find('[data-key="q"]').select();
    find('[data-key="q"]').focus();
  });
}

setUpTheme();
fillControls();
setUpLinks();
setUpInput();
followAddress();
