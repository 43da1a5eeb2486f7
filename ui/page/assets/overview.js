// The list of all theorems, with a count of each verdict.

const VERDICTS = ["refuted", "racy", "vacuous", "unknown", "proved"];

/** @param {object[]} theorems @param {{name: string}[]} files */
function overview(theorems, files) {
  const rows = theorems.map((t, i) => el("tr",
    el(`td.${t.verdict}`, el("span.badge", t.verdict)),
    el("td", Object.assign(el("a", t.name), { href: `#${i}` })),
    el("td.soft", `${files[t.file].name}:${t.at[0]}`),
    el("td.soft.time", t.time),
    el("td", prose(t.summary))));
  const having = (verdict) => theorems.filter((t) => t.verdict === verdict).length;
  const filters = VERDICTS.filter(having).map((verdict) => {
    const filter = el(`button.filter.${verdict}`, `${having(verdict)} ${verdict}`);
    filter.setAttribute("aria-pressed", "false");
    filter.onclick = () => {
      const only = filter.getAttribute("aria-pressed") === "false";
      filters.forEach((other) => other.setAttribute("aria-pressed", only && other === filter));
      rows.forEach((row, i) => (row.hidden = only && theorems[i].verdict !== verdict));
    };
    return filter;
  });
  return el("div.pane", el("div.bar", el("h2", count(theorems.length, "theorem")), filters), el("div.scroll", el("table.theorems", rows)));
}
