// The graph of configurations, and for the chosen node its places, invariant and steps.

const LAST = "None is drawn: the program has ended, or the goal has been met. A deadlock would be a blocked step back to this node.";

class Explorer {
  side = true;

  /** @param {object} theorem @param {SourceView} source @param {number} _ @param {number} number of the theorem */
  constructor(theorem, source, _, number) {
    const proof = (this.proof = theorem.graph);
    Object.assign(this, { theorem, source, number, out: proof.nodes.map(() => []), parent: [] });
    for (const e of proof.edges) {
      this.out[e.from].push(e);
      if (e.kind === "step") this.parent[e.to] = e.from;
    }
    proof.nodes.forEach((n, i) => (n.last = !this.out[i].length));
    const canvas = el("canvas");
    canvas.setAttribute("aria-label", "The graph of configurations");
    byId("view").replaceChildren(this.toolbar(), canvas, this.legend());
    this.graph = new GraphCanvas(canvas, proof, (node) => this.choose(node));
    this.choose(this.graph.layers[0][0]);
  }

  toolbar() {
    const search = Object.assign(el("input"), { type: "search", placeholder: "Find a node", title: "A node's number, its lines with spaces between them, or part of its invariant" });
    const status = Object.assign(el("span.status"), { role: "status" });
    search.addEventListener("input", () => status.replaceChildren());
    search.addEventListener("keydown", (e) => {
      if (e.key === "Enter") status.textContent = this.find(search.value.trim()) ? "" : "No node matches";
    });
    return el("div.bar",
      el("h2", `${count(this.proof.nodes.length, "node")}, ${count(this.proof.edges.length, "edge")}`), status, search,
      button("−", "Zoom out", () => this.graph.zoom(1 / 1.5)), button("+", "Zoom in", () => this.graph.zoom(1.5)),
      button("Fit", "Show the whole graph", () => this.graph.fit()));
  }

  legend() {
    const meanings = { step: "reaches a new configuration", sequencing: "joins one met before", induction: "closes a cycle" };
    const kinds = Object.entries(meanings).map(([kind, title]) => Object.assign(el(`span.kind.${kind}`, kind), { title }));
    const reach = this.proof.exact ? "A run reaches each of them." : "Some of them may be unreachable.";
    const last = this.proof.nodes.some((n) => n.last) ? " A double border marks where nothing is left to prove." : "";
    return el("div.bar.foot", kinds, el("span", `Nodes show each branch's line. ${reach}${last} Arrow keys walk.`));
  }

  /** Goes to the node with a number, or to the next that mentions the text. @param {string} text @returns {boolean} whether there is one */
  find(text) {
    const nodes = this.proof.nodes, mentions = (n) => [n.label, n.label.replaceAll("·", " "), ...(n.invariant ?? [])].some((s) => s.includes(text));
    const later = nodes.findIndex((n, i) => i > this.graph.chosen && mentions(n));
    const found = /^\d+$/.test(text) ? Number(text) : later >= 0 ? later : nodes.findIndex(mentions);
    if (!nodes[found]) return false;
    this.graph.view.scale = Math.max(this.graph.view.scale, READABLE);
    this.choose(found);
    return true;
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
      ...section("What the invariants say here", formula(invariant)),
      ...section("Steps", n.last ? [el("p", LAST)] : listed(this.out[at], (e) => this.edge(e))),
      ...section("Sequents", listed(this.sequents(at), (link) => link)),
    ]);
  }

  /** @param {{to: number, kind: string, step: number}} e */
  edge(e) {
    const step = this.proof.steps[e.step];
    const element = el("button.edge", el(`span.kind.${e.kind}`, `node ${e.to}`), step.branch ? who(step.branch) : "a step",
      step.at && el("code", `${step.at[0]}: ${step.statement}`));
    return Object.assign(element, { title: e.kind, onclick: () => this.choose(e.to) });
  }

  /** Links to the sequents about the statements that run from a node. @param {number} at */
  sequents(at) {
    const steps = this.out[at].map((e) => this.proof.steps[e.step]);
    const isHere = (s) => s.at && steps.some((step) => String(step.at) === String(s.at) && step.branch === s.branch);
    return (this.theorem.sequents ?? []).flatMap((s, i) =>
      isHere(s) ? [Object.assign(el("a.sequent-link", `${s.name}: ${s.about}`), { href: `#${this.number}/sequents/${i}` })] : []);
  }

  close() { this.graph.observer.disconnect(); }
}
