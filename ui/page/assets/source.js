// The source pane: coloured text, with an arrow at the place of each branch.

/** @typedef {[line: number, from: number, to: number, file?: number]} Span */
/** @typedef {{at: ?Span, branch?: string, blocked?: boolean, moves?: boolean, row?: "next"|"fault"}} Mark */

const KEYWORDS = new Set(`always and array assert atomic await axiom begin choose chop cobegin coend const decreases
  define div do each else end ensures eventually exists external for forall function given hide if in invariant
  leadsto mod not of or procedure record run seq show spec then theorem to type unless until using var while`.split(/\s+/));
// These are keywords only where a name could not stand, which the word or sign after them mostly shows.
const UNRESERVED = /(break|continue|return|loop|repeat|case|downto)\b(?!\s*[:,=.[])|(program|under|uses|strong|unfair|set)(?=\s+\p{L})/iuy;
const TOKEN = /(?<comment>\/\/.*|\(\*[^]*?\*\)|\{[^}]*\})|(?<word>[\p{L}_][\p{L}\p{N}_]*)|(?<number>\d+)|\s+|[^]/gu;
const MOST_ARROWS = 4;

/** Splits text into lines of tokens. @param {string} text */
function tokenise(text) {
  const lines = [[]];
  let column = 1;
  for (const { 0: token, groups, index, input } of text.replaceAll(/\r\n?/g, "\n").matchAll(TOKEN)) {
    UNRESERVED.lastIndex = index;
    const keyword = groups.word && (KEYWORDS.has(token.toLowerCase()) || UNRESERVED.exec(input)?.[0] === token);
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
  /** Shows a file, and below it those that it uses. @param {{name: string, text: string, used?: object[]}} file @param {Object<string, string>} defines */
  constructor(file, defines) {
    this.files = [file, ...file.used ?? []];
    this.lines = this.files.map((f) => tokenise(f.text));
    this.declare(defines);
    this.rows = this.lines.map((lines, f) => lines.map((_, i) => this.row(f, i + 1, [])));
    this.marked = [];
    byId("file").textContent = file.name;
    byId("source").replaceChildren(...this.rows.map((rows, f) => el("div", f > 0 ? el("div.used", this.files[f].name) : [], rows)));
  }

  /** Notes the value from -D at the first use of each name, which declares it. @param {Object<string, string>} defines */
  declare(defines) {
    const tokens = [...this.lines.slice(1), this.lines[0]].flat(2);
    this.defined = Object.entries(defines).flatMap(([name, value]) => {
      const token = tokens.find((t) => t.piece === name && !t.kind);
      if (token) token.define = `-D ${name}=${value}`;
      return token ? [`${name} = ${value}`] : [];
    });
  }

  /** Finds the lines that a clause names, by number or by the label of a place. @param {string} clause @returns {Span[]} */
  namedIn(clause) {
    const rows = [...clause.matchAll(/\blines? (\[[^\]]*\]|[^\s,)]+)/g)].flatMap((m) => m[1].replaceAll(/\([^)]*\)|[[\]]/g, "").split(","));
    const numbered = rows.flatMap((row) => {
      const [, name, line] = /^(?:(.*\D):)?(\d+)/.exec(row.trim()) ?? [];
      const file = name ? this.files.findIndex((f) => f.name.endsWith(name)) : 0;
      return this.lines[file]?.[line - 1] ? [[Number(line), 0, 0, file]] : [];
    });
    const places = new Set([...clause.matchAll(/\b(?:at\(|count\(|at (?!line))([\p{L}\p{N}_]+)/gu)].map((m) => m[1]));
    const isLabel = (token, i, line) => places.has(token.piece) && !token.kind && line[i + 1]?.piece === ":" && line[i + 2]?.piece !== "=";
    return [...numbered, ...this.lines.flatMap((lines, f) => lines.flatMap((line, i) => (line.some(isLabel) ? [[i + 1, 0, 0, f]] : [])))];
  }

  /** Says where a span lies. @param {?Span} at */
  where(at) { return `line ${at?.[0] ?? "?"}${at?.[3] ? ` of ${this.files[at[3]].name}` : ""}`; }

  /** @param {number} file @param {number} line @param {Mark[]} marks */
  row(file, line, marks) {
    const tokens = this.lines[file][line - 1].map(({ piece, kind, column }) => {
      const mark = marks.find((m) => m.branch && m.at[1] <= column && column < m.at[2]);
      if (mark) return tinted(el(`span.under${kind}`, piece), mark.branch);
      return kind ? el(`span${kind}`, piece) : piece;
    });
    const branches = marks.filter((m) => m.branch).sort((a, b) => Boolean(b.moves) - Boolean(a.moves));
    const arrows = branches.slice(0, MOST_ARROWS).map((m) =>
      tinted(m.moves ? el("span.arrow.moves", `${m.branch} moves`) : el("span.arrow", m.blocked ? `${m.branch}, blocked` : m.branch), m.branch));
    arrows.push(...this.lines[file][line - 1].flatMap((token) => (token.define ? [el("span.define", token.define)] : [])));
    if (branches.length > MOST_ARROWS) arrows.push(el("span.soft", ` and ${branches.length - MOST_ARROWS} more`));
    const classes = marks.length ? ["marked", ...new Set(marks.flatMap((m) => m.row ?? []))] : [];
    return el(["div.row", ...classes].join("."), el("span.no", String(line)), el("span.text", tokens, arrows));
  }

  /** Replaces all marks, and scrolls to the first. @param {Mark[]} marks */
  mark(marks) {
    marks = marks.filter((m) => m.at);
    const lines = marks.map((m) => [m.at[3] ?? 0, m.at[0]]);
    for (const [file, line] of new Map([...this.marked, ...lines].map((l) => [String(l), l])).values()) {
      const row = this.row(file, line, marks.filter((m) => m.at[0] === line && (m.at[3] ?? 0) === file));
      this.rows[file][line - 1].replaceWith(row);
      this.rows[file][line - 1] = row;
    }
    this.marked = lines;
    if (lines.length) reveal(byId("source"), this.rows[lines[0][0]][lines[0][1] - 1]);
  }
}
