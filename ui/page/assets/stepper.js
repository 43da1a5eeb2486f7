// The counterexample stepper. As in a debugger, the chosen step is the one about to run: the source
// and the variables show the state before it.

class Stepper {
  side = true;
  /** @type {{element: HTMLElement, enters: number, leaves: number}[]} */
  calls = [];

  /** @param {object} theorem @param {SourceView} source */
  constructor(theorem, source) {
    const run = (this.run = theorem.run);
    this.source = source;
    this.rows = run.scenes.map((scene, i) => this.row(scene, i));
    this.title = el("h2");
    this.slider = Object.assign(el("input"), { type: "range", max: this.rows.length - 1, oninput: () => this.choose(this.slider.valueAsNumber) });
    this.slider.setAttribute("aria-label", "Step");
    const rows = run.loop < 0 ? this.rows : this.rows.toSpliced(run.loop, 0, el("div.loop", "↻ The loop starts here"));
    this.list = el("div.scroll", rows, el("div.ending", (run.ending ?? []).map((s) => el("p.soft", prose(s))), el("p.blame", run.fault)));
    byId("view").replaceChildren(
      el("div.bar", this.title, this.slider,
        button("←", "Previous step", () => this.press("ArrowLeft")), button("→", "Next step", () => this.press("ArrowRight"))),
      this.list,
      ...(run.lanes ? [this.history()] : []),
      el("div.bar.foot", "Arrow keys step; Home and End jump. The marked step is about to run."));
    this.choose(0);
  }

  /** The calls on a timeline, with a row for each branch and a column for each step that enters or leaves one. */
  history() {
    const { lanes, moments } = this.run;
    const cell = (element, row, from, to) => { element.style.gridArea = `${row} / ${from} / auto / ${to}`; return element; };
    const bar = (lane, row) => (call) => {
      const pending = call.to === moments.length, element = tinted(el(pending ? "button.call.pending" : "button.call", pending ? `${call.text} …` : call.text), lane.branch);
      this.calls.push({ element, enters: moments[call.from], leaves: moments[call.to] ?? Infinity });
      element.onclick = () => this.choose(moments[call.from]);
      return cell(element, row, call.from + 2, call.to + 3);
    };
    const grid = el("div.history",
      cell(el("span.soft", "step"), 1, 1, 2), moments.map((step, m) => cell(el("span.soft.moment", String(step + 1)), 1, m + 2, m + 3)),
      lanes.flatMap((lane, i) => [cell(who(lane.branch), i + 2, 1, 2), ...lane.calls.map(bar(lane, i + 2))]));
    grid.style.gridTemplateColumns = `max-content repeat(${moments.length + 1}, minmax(max-content, 1fr))`;
    return el("div.timeline", el("h3", "History"), grid);
  }

  /** @param {object} scene @param {number} i */
  row(scene, i) {
    const step = scene.step, effect = (selector, prefix, values) => values && el(selector, prefix + values.join(", "));
    const body = !step ? [el("span.soft", "The final state")] : [
      step.branch && who(step.branch),
      el("code", step.at ? step.statement : "a system step"),
      scene.blocked && el("span.soft", " (blocked)"),
      effect("code.effect", "", scene.changes),
      effect("code.effect.outside", "environment: ", scene.environment),
    ];
    const looping = this.run.loop >= 0 && i >= this.run.loop;
    const row = el(looping ? "div.scene.looping" : "div.scene", el("span.no", step ? String(i + 1) : ""), el("div", body));
    return Object.assign(row, { onclick: () => this.choose(i) });
  }

  /** @param {string} key @returns {boolean} whether the key means something here */
  press(key) {
    const last = this.rows.length - 1, back = Math.max(0, this.at - 1);
    const forward = this.at < last ? this.at + 1 : this.run.loop >= 0 ? this.run.loop : last;
    const moves = { ArrowLeft: back, ArrowUp: back, ArrowRight: forward, ArrowDown: forward, Home: 0, End: last };
    if (key in moves) this.choose(moves[key]);
    return key in moves;
  }

  /** Adds up the scenes' differences as far as scene i. @param {number} i */
  replay(i) {
    const values = new Map(), places = new Map();
    let before;
    this.run.scenes.slice(0, i + 1).forEach((scene, k) => {
      if (k === i) before = new Map(values);
      scene.unset?.forEach((name) => values.delete(name));
      scene.set?.forEach(([name, head, from, to, tail]) => values.set(name, to ? head + values.get(name).slice(from, to) + tail : head));
      scene.ended?.forEach((branch) => places.delete(branch));
      scene.moved?.forEach((place) => places.set(place.branch, place));
    });
    return { values, before, places: [...places.values()] };
  }

  /** @param {number} i */
  choose(i) {
    const { values, before, places } = this.replay(i), step = this.run.scenes[i].step;
    const steps = this.rows.length - (this.run.loop < 0 ? 1 : 0);
    this.rows[this.at]?.removeAttribute("aria-current");
    this.rows[(this.at = i)].setAttribute("aria-current", "true");
    reveal(this.list, this.rows[i]);
    this.slider.value = i;
    for (const call of this.calls) call.element.classList.toggle("running", call.enters <= i && i <= call.leaves);
    this.title.textContent = step ? `Step ${i + 1} of ${steps}` : `After ${count(steps, "step")}`;
    const moves = step && !this.run.scenes[i].blocked && step.branch;
    const first = step ? { at: step.at, row: "next", ...(moves && { branch: step.branch, moves: true }) } : { at: this.run.faultAt, row: "fault" };
    this.source.mark([first, ...places.filter((p) => !moves || !step.at || p.branch !== step.branch)]);
    const variables = [...values].map(([name, text]) => this.variable(name, text, i > 0 ? before.get(name) : text));
    const branches = places.map((p) => el("tr", el("td", who(p.branch)), el("td", `${this.source.where(p.at)}${p.blocked ? ", blocked" : ""}`)));
    const table = (rows) => (rows.length ? [el("table.values", rows)] : []);
    showDetails(step ? `Before step ${i + 1}` : "The final state", [
      ...section("Variables", table(variables)),
      ...section("Constants", table((this.run.givens ?? []).map(([name, text]) => this.variable(name, text, text)))),
      ...section("Branches", table(branches)),
    ]);
  }

  /** @param {string} name @param {string} text @param {string|undefined} old */
  variable(name, text, old) {
    const changed = old !== text;
    return el(changed ? "tr.changed" : "tr", el("td", name), el("td", changed && old && el("del", old), text));
  }
}
