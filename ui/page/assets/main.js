// Wires the panes to the chosen theorem, which the address remembers after its #.

const { files, theorems } = JSON.parse(byId("data").textContent);
const tabs = theorems.map((t, i) =>
  Object.assign(el(`button.${t.verdict}`, t.name), { title: `${files[t.file].name}: ${t.verdict}`, onclick: () => (location.hash = i) }));

/** @type {Explorer|Stepper|undefined} */
let view;

function showTheorem() {
  const firstFalse = Math.max(0, theorems.findIndex((t) => t.verdict !== "proved"));
  const chosen = location.hash && theorems[Number(location.hash.slice(1))] ? Number(location.hash.slice(1)) : firstFalse;
  const theorem = theorems[chosen], source = new SourceView(files[theorem.file]);
  tabs.forEach((tab, i) => tab.setAttribute("aria-current", i === chosen));
  tabs[chosen].scrollIntoView({ block: "nearest", inline: "nearest" });
  document.title = `${theorem.name}: ${theorem.verdict}`;
  byId("verdict").replaceChildren(
    el(`h1.${theorem.verdict}`, el("span.badge", theorem.verdict), theorem.name, el("span.soft", theorem.time)),
    ...theorem.notes.map((note) => el("p", note)));
  view?.close();
  tints.clear();
  view = theorem.run ? new Stepper(theorem, source) : theorem.proof?.nodes.length ? new Explorer(theorem, source) : undefined;
  if (!view) {
    byId("stage").replaceChildren(el("p.empty", "There is no graph to draw: it is empty, or too large."));
    showDetails("", []);
    source.mark([{ at: theorem.at }]);
  }
}

/** With several files, each one's name comes before its theorems. @param {number} i */
const heading = (i) =>
  files.length > 1 && theorems[i].file !== theorems[i - 1]?.file ? [el("span.soft", files[theorems[i].file].name.split(/[\\/]/).pop())] : [];

byId("theorems").append(el("div", tabs.flatMap((tab, i) => [...heading(i), tab])));
addEventListener("hashchange", showTheorem);
addEventListener("keydown", (e) => {
  if (e.target.type !== "search" && !e.altKey && !e.metaKey && view?.press(e.key)) e.preventDefault();
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => view?.graph?.redraw());
showTheorem();
