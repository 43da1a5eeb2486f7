// Wires the panes to the chosen theorem and view, which the address remembers after its #.

const { files, theorems, defines, meanings } = JSON.parse(byId("data").textContent);
const MANY = 6; // with more theorems than this, the page opens on the overview

/** @param {string} selector @param {string} text @param {string} title @param {string|number} hash */
const link = (selector, text, title, hash) => Object.assign(el(selector, text), { title, onclick: () => (location.hash = hash) });
const tabs = theorems.map((t, i) => link(`button.${t.verdict}`, t.name, `${files[t.file].name}: ${t.verdict}`, i));
const overviewTab = link("button.all", `All ${theorems.length}`, "An overview of all theorems", "all");

/** @type {ProofView|OpenView|SequentsView|Explorer|Stepper|undefined} */
let view;

/** The views that a theorem has, the most telling first. @param {object} t */
const viewsOf = (t) => [
  t.run && { id: "run", name: "Counterexample", View: Stepper },
  t.sections && { id: "proof", name: t.verdict === "proved" ? "Proof" : "Why", View: ProofView },
  t.open && { id: "open", name: "What is open", View: OpenView },
  t.sequents && { id: "sequents", name: t.open ? "Best attempt" : "Sequents", View: SequentsView },
  t.graph && { id: "graph", name: "Graph", View: Explorer },
].filter(Boolean);

function show() {
  const [which, viewId, item] = location.hash.slice(1).split("/");
  const usual = theorems.length > MANY ? -1 : Math.max(0, theorems.findIndex((t) => t.verdict !== "proved"));
  const chosen = which === "all" ? -1 : which && theorems[which] ? Number(which) : usual;
  tabs.forEach((tab, i) => tab.setAttribute("aria-current", i === chosen));
  overviewTab.setAttribute("aria-current", chosen < 0);
  tabs[chosen]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  view?.close?.();
  view = undefined;
  document.body.classList.toggle("overview", chosen < 0);
  if (chosen < 0) document.title = count(theorems.length, "theorem");
  else showTheorem(chosen, viewId, item);
}

/** @param {number} chosen @param {string|undefined} viewId @param {string|undefined} item */
function showTheorem(chosen, viewId, item) {
  const theorem = theorems[chosen], views = viewsOf(theorem), current = views.find((v) => v.id === viewId) ?? views[0];
  const source = new SourceView(files[theorem.file], defines ?? {});
  document.title = `${theorem.name}: ${theorem.verdict}`;
  byId("verdict").replaceChildren(
    el(`h1.${theorem.verdict}`, el("span.badge", theorem.verdict), theorem.name, el("span.soft", theorem.time),
      source.defined.length ? el("span.define", `with ${source.defined.join(", ")}`) : null),
    ...theorem.notes.map((note) => el("p", prose(note))));
  const focused = byId("views").contains(document.activeElement);
  const buttons = views.map((v) => link("button", v.name, "", `${chosen}/${v.id}`));
  buttons.forEach((b, i) => b.setAttribute("aria-current", views[i] === current));
  byId("views").replaceChildren(...(views.length > 1 ? buttons : []));
  if (focused) buttons[views.indexOf(current)].focus();
  tints.clear();
  view = new current.View(theorem, source, theorem.sequents?.[item] ? Number(item) : 0, chosen);
  document.body.classList.toggle("narrative", !view.side);
}

/** With several files, each one's name comes before its theorems. @param {number} i */
const heading = (i) =>
  files.length > 1 && theorems[i].file !== theorems[i - 1]?.file ? [el("span.soft", files[theorems[i].file].name.split(/[\\/]/).pop())] : [];

byId("theorems").append(el("div", tabs.flatMap((tab, i) => [...heading(i), tab])));
if (theorems.length > 1) byId("theorems").before(overviewTab);
byId("overview").append(overview(theorems, files));
addEventListener("hashchange", show);
addEventListener("keydown", (e) => {
  if (e.target.type !== "search" && !e.altKey && !e.metaKey && !e.ctrlKey && view?.press(e.key)) e.preventDefault();
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => view?.graph?.redraw());
show();
