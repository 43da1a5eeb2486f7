// The source pane: coloured text, with an arrow at the place of each branch.

/** @typedef {[line: number, from: number, to: number]} Span */
/** @typedef {{at: ?Span, branch?: string, blocked?: boolean, row?: "next"|"fault"}} Mark */

const KEYWORDS = new Set(`always and array assert atomic await axiom begin choose chop cobegin coend const decreases
  define div do each else end ensures eventually exists external for forall function given hide if in invariant
  leadsto mod not of or procedure record run seq show spec then theorem to type unless until using var while`.split(/\s+/));
const TOKEN = /(?<comment>\/\/.*|\(\*[^]*?\*\))|(?<word>[\p{L}_][\p{L}\p{N}_]*)|(?<number>\d+)|\s+|[^]/gu;
const MOST_ARROWS = 4;

/** Splits text into lines of tokens. @param {string} text */
function tokenise(text) {
  const lines = [[]];
  let column = 1;
  for (const { 0: token, groups } of text.replaceAll("\r", "").matchAll(TOKEN)) {
    const keyword = groups.word && KEYWORDS.has(token.toLowerCase());
    const kind = groups.comment ? ".comment" : groups.number ? ".number" : keyword ? ".keyword" : "";
    token.split("\n").forEach((piece, i) => {
      if (i > 0) { lines.push([]); column = 1; }
      lines.at(-1).push({ piece, kind, column });
      column += [...piece].length;
    });
  }
  return lines;
}

class SourceView {
  /** @param {{name: string, text: string}} file */
  constructor(file) {
    this.lines = tokenise(file.text);
    this.rows = this.lines.map((_, i) => this.row(i + 1, []));
    this.marked = [];
    byId("file").textContent = file.name;
    byId("source").replaceChildren(el("div", this.rows));
  }

  /** @param {number} line @param {Mark[]} marks */
  row(line, marks) {
    const tokens = this.lines[line - 1].map(({ piece, kind, column }) => {
      const mark = marks.find((m) => m.branch && m.at[1] <= column && column < m.at[2]);
      if (mark) return tinted(el(`span.under${kind}`, piece), mark.branch);
      return kind ? el(`span${kind}`, piece) : piece;
    });
    const branches = marks.filter((m) => m.branch);
    const arrows = branches.slice(0, MOST_ARROWS).map((m) =>
      tinted(m.blocked ? el("span.arrow.blocked", `${m.branch}, blocked`) : el("span.arrow", m.branch), m.branch));
    if (branches.length > MOST_ARROWS) arrows.push(el("span.soft", ` and ${branches.length - MOST_ARROWS} more`));
    const classes = marks.length ? ["marked", ...new Set(marks.flatMap((m) => m.row ?? []))] : [];
    return el(["div.row", ...classes].join("."), el("span.no", String(line)), el("span.text", tokens, arrows));
  }

  /** Replaces all marks, and scrolls to the first. @param {Mark[]} marks */
  mark(marks) {
    marks = marks.filter((m) => m.at);
    const lines = marks.map((m) => m.at[0]);
    for (const line of new Set([...this.marked, ...lines])) {
      const row = this.row(line, marks.filter((m) => m.at[0] === line));
      this.rows[line - 1].replaceWith(row);
      this.rows[line - 1] = row;
    }
    this.marked = lines;
    if (lines.length) reveal(byId("source"), this.rows[lines[0] - 1]);
  }
}
