// What the page says of a theorem that has no counterexample: its proof in words, its open step, and its sequents.

const MOST_LISTED = 300;

/** A long list shows its start, and the rest on demand. @template T @param {T[]} items @param {(item: T, i: number) => Node} show */
function listed(items, show, from = 0) {
  const shown = items.slice(from, from + MOST_LISTED).map((item, i) => show(item, from + i)), rest = items.length - from - MOST_LISTED;
  if (rest <= 0) return shown;
  const more = button(`${rest} more`, "Show more", () => more.replaceWith(...listed(items, show, from + MOST_LISTED)));
  return [...shown, more];
}

/** Some clauses in a box, or nothing if there are none. @param {string[]|undefined} lines */
const formula = (lines) => (lines?.length ? [el("div.formula", listed(lines, (line) => el("code", line)))] : []);

/** What a sequent must show, in words if that is only a contradiction. @param {object} s */
const goals = (s) =>
  String(s.show) !== "false" ? formula(s.show) : [el("p", s.onCycle ? "That no fair run takes this step again and again." : "That no run takes this step: the facts cannot all hold.")];

/** The parts of a sequent, for the side pane. @param {object} s @param {SourceView} source */
function sequentDetails(s, source) {
  const rules = (s.rules ?? []).map((rule) => el("tr", el("td", el("code", rule)), el("td", prose(meanings[rule] ?? ""))));
  return [
    el("p", s.at ? [s.branch && who(s.branch), `${s.branch ? ", " : ""}${source.where(s.at)}: `, el("code", s.statement)] : "No one statement makes this step."),
    ...section("Where", formula(s.where)),
    ...section("What is known", formula(s.known)),
    ...section("What the step does", formula(s.effect)),
    ...section("What is left to show", s.show ? goals(s) : [el("p", "Nothing: it follows by simplification.")]),
    ...section("In all this", formula(s.definitions)),
    ...section("The rules that made this step", rules.length ? [el("table.rules", rules)] : []),
  ];
}

/** @param {object} s */
const sequentMarks = (s) => [{ at: s.at, branch: s.branch, moves: true, row: "next" }];

// A view fills the stage. Its `side` says whether it uses the pane of details.
class ProofView {
  side = false;

  /** @param {object} theorem @param {SourceView} source */
  constructor(theorem, source) {
    this.source = source;
    this.clauses = [];
    const clause = (text) => {
      const item = Object.assign(el("button.clause", el("code", text)), { onclick: () => this.choose(item) });
      this.clauses.push(item);
      return el("li", item);
    };
    const parts = theorem.sections.flatMap((s) => [el("p.heading", s.heading), s.clauses && el(s.ordered ? "ol" : "ul", listed(s.clauses, clause))]);
    byId("view").replaceChildren(el("div.scroll.argument", parts),
      ...(this.clauses.length ? [el("div.bar.foot", "Choose a clause to see the lines and places that it names.")] : []));
    source.mark([{ at: theorem.at }]);
  }

  /** @param {HTMLElement} item */
  choose(item) {
    this.chosen?.removeAttribute("aria-current");
    this.chosen = item;
    item.setAttribute("aria-current", "true");
    this.source.mark(this.source.namedIn(item.textContent).map((at) => ({ at, row: "next" })));
  }

  /** @param {string} key @returns {boolean} whether the key means something here */
  press(key) {
    const next = this.clauses[this.clauses.indexOf(this.chosen) + ({ ArrowDown: 1, ArrowUp: -1 }[key] ?? NaN)];
    if (!next) return false;
    next.focus();
    this.choose(next);
    return true;
  }
}

class OpenView {
  /** @param {object} theorem @param {SourceView} source */
  constructor(theorem, source) {
    const { searched, advice, sequent, caveat, before, after } = theorem.open;
    const step = !sequent ? [el("p.heading", "Nothing is proved, and no attempt got as far as one open step.")] : [
      el("p.heading", `It is not proved that ${sequent.about}.`),
      sequent.at && el("p", `${source.where(sequent.at)}: `, el("code", sequent.statement)),
      ...section("To show", goals(sequent)),
      ...(before ? [el("p.caveat", caveat)] : [el("p.caveat", "The solver has no state to show. Any that breaks this may be unreachable.")]),
      ...section("The state", formula(before)),
      ...section("After the step", formula(after)),
    ];
    byId("view").replaceChildren(el("div.scroll.argument",
      advice && el("p.advice", el("b", "Try: "), prose(`${advice}.`)), step,
      section("How far the searches got", searched ? [el("ul.plain", searched.map((line) => el("li", line)))] : [])));
    this.side = Boolean(sequent);
    if (sequent) showDetails("The open step", sequentDetails(sequent, source));
    source.mark(sequent?.at ? sequentMarks(sequent) : [{ at: theorem.at }]);
  }

  press() { return false; }
}

class SequentsView {
  side = true;

  /** @param {object} theorem @param {SourceView} source @param {number} first */
  constructor(theorem, source, first = 0) {
    Object.assign(this, { theorem, source });
    this.rows = theorem.sequents.map((s, i) =>
      Object.assign(el("button.sequent", s.about, s.at && el("code", `${s.at[0]}: ${s.statement}`)), { onclick: () => this.choose(i) }));
    const rest = theorem.sequentCount - this.rows.length;
    const caption = theorem.open ? "These belong to the best attempt, and not all are valid." : "A solver has found each one valid.";
    this.list = el("div.scroll", this.rows);
    byId("view").replaceChildren(this.list, el("div.bar.foot", `${caption} Arrow keys move.${rest > 0 ? ` parvc compile also writes the other ${rest}.` : ""}`));
    this.choose(first);
  }

  /** @param {number} i */
  choose(i) {
    const s = this.theorem.sequents[i];
    this.rows[this.at]?.removeAttribute("aria-current");
    this.at = i;
    this.rows[i].setAttribute("aria-current", "true");
    reveal(this.list, this.rows[i]);
    showDetails(`Sequent ${i + 1} of ${this.rows.length}`, [el("p.heading", s.about), ...sequentDetails(s, this.source), el("p.soft", prose(`\`parvc compile\` names it \`${s.name}\`.`))]);
    this.source.mark(s.at ? sequentMarks(s) : [{ at: this.theorem.at }]);
  }

  /** @param {string} key @returns {boolean} whether the key means something here */
  press(key) {
    const to = { ArrowDown: this.at + 1, ArrowUp: this.at - 1, Home: 0, End: this.rows.length - 1 }[key];
    if (this.rows[to]) this.choose(to);
    return to !== undefined;
  }
}
