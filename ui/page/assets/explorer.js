// The proof explorer: a graph, and for the chosen node its places, invariant, steps and sequents.

const MOST_LISTED = 300;

/** @param {string[]} lines @param {?Node} last */
const formula = (lines, last) => el("div.formula", lines.map((line) => el("code", line)), last);

/** A long list shows its start, and the rest on demand. @template T @param {T[]} items @param {(item: T) => Node} show */
function listed(items, show) {
  const shown = items.slice(0, MOST_LISTED).map(show), rest = items.slice(MOST_LISTED);
  if (!rest.length) return shown;
  const more = button(`${rest.length} more`, "Show more", () => more.replaceWith(...listed(rest, show)));
  return [...shown, more];
}

class Explorer {
  /** @param {object} theorem @param {SourceView} source */
  constructor(theorem, source) {
    const proof = (this.proof = theorem.proof);
    Object.assign(this, { theorem, source, out: proof.nodes.map(() => []), parent: [] });
    for (const e of proof.edges) {
      this.out[e.from].push(e);
      if (e.kind === "step") this.parent[e.to] = e.from;
    }
    const canvas = el("canvas");
    canvas.setAttribute("aria-label", "The graph of the proof");
    byId("stage").replaceChildren(this.toolbar(), canvas, this.legend());
    this.graph = new GraphCanvas(canvas, proof, (node) => this.choose(node));
    this.choose(this.graph.layers[0][0]);
  }

  toolbar() {
    const search = Object.assign(el("input"), { type: "search", placeholder: "Find a node", title: "A node's number, its lines with spaces between them, or part of its invariant" });
    search.onkeydown = (e) => e.key === "Enter" && this.find(search.value.trim());
    return el("div.bar",
      el("h2", `${count(this.proof.nodes.length, "node")}, ${count(this.proof.edges.length, "edge")}`), search,
      button("−", "Zoom out", () => this.graph.zoom(1 / 1.5)), button("+", "Zoom in", () => this.graph.zoom(1.5)),
      button("Fit", "Show the whole graph", () => this.graph.fit()));
  }

  legend() {
    const meanings = { step: "reaches a new configuration", sequencing: "joins one met before", induction: "closes a cycle" };
    const kinds = Object.entries(meanings).map(([kind, title]) => Object.assign(el(`span.kind.${kind}`, kind), { title }));
    return el("div.bar.foot", kinds, el("span", `Nodes show each branch's line; arrow keys walk. ${this.proof.caption}`));
  }

  /** Goes to the node with a number, or to the next that mentions the text. @param {string} text */
  find(text) {
    const nodes = this.proof.nodes, mentions = (n) => [n.label, n.label.replaceAll("·", " "), ...(n.invariant ?? [])].some((s) => s.includes(text));
    const later = nodes.findIndex((n, i) => i > this.graph.chosen && mentions(n));
    const found = /^\d+$/.test(text) ? Number(text) : later >= 0 ? later : nodes.findIndex(mentions);
    if (!nodes[found]) return;
    this.graph.view.scale = Math.max(this.graph.view.scale, READABLE);
    this.choose(found);
  }

  /** @param {string} key @returns {boolean} whether the key means something here */
  press(key) {
    const at = this.graph.chosen, n = this.proof.nodes[at], layer = this.graph.layers[n.depth];
    const down = this.out[at].find((e) => this.proof.nodes[e.to].depth > n.depth);
    const moves = { ArrowUp: this.parent[at], ArrowDown: down?.to, ArrowLeft: layer[n.place - 1], ArrowRight: layer[n.place + 1], Home: this.graph.layers[0][0] };
    if (moves[key] !== undefined) this.choose(moves[key]);
    return key in moves;
  }

  /** @param {number} at */
  choose(at) {
    const proof = this.proof, n = proof.nodes[at], invariant = [...(n.invariant ?? []), ...(proof.invariant ?? [])];
    this.graph.choose(at);
    this.source.mark(n.places ?? [{ at: this.theorem.at }]);
    showDetails(`Node ${at}${n.initial ? " (initial)" : ""}`, [
      ...section("Invariant", [formula(invariant.length ? invariant : ["true"])]),
      ...section("Ranks", n.ranks ? [formula(n.ranks)] : []),
      ...section("Steps", listed(this.out[at], (e) => this.edge(e))),
      ...section("Sequents", listed(n.sequents ?? [], (i) => this.sequent(i))),
      ...section("Sequents of the whole proof", listed(proof.common ?? [], (i) => this.sequent(i))),
    ]);
  }

  /** @param {{to: number, kind: string, step: number}} e */
  edge(e) {
    const step = this.proof.steps[e.step];
    const element = el("button.edge", el(`span.kind.${e.kind}`, `node ${e.to}`), who(step.branch), step.at && el("code", `${step.at[0]}: ${step.statement}`));
    return Object.assign(element, { title: e.kind, onclick: () => this.choose(e.to) });
  }

  /** @param {number} i */
  sequent(i) {
    const s = this.proof.sequents[i];
    return el("details", el("summary", s.about, " ", el("span.soft", s.name)), formula(s.assumes ?? [], el("code.goal", `⊢ ${s.goal}`)),
      s.rules && el("p.soft", `by ${s.rules.join(", ")}`));
  }

  close() { this.graph.observer.disconnect(); }
}
