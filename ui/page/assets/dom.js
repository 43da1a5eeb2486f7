// Helpers for building the document. Strings only ever become text nodes.

/** @param {string} id */
const byId = (id) => document.getElementById(id);

/**
 * Makes an element.
 * @param {string} selector a tag with its classes, such as "div.row.marked"
 * @param {...(Node|string|null|Node[])} children
 * @returns {HTMLElement}
 */
function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.className = classes.join(" ");
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/** @param {string} text @param {string} title @param {() => void} action */
function button(text, title, action) {
  const element = Object.assign(el("button", text), { title, onclick: action });
  element.setAttribute("aria-label", title);
  return element;
}

/** A heading with its content, or nothing if there is none. @param {string} title @param {Node[]} content */
const section = (title, content) => (content.length ? [el("h3", title), ...content] : []);

/** A sentence, with what stands between backquotes set as code. @param {string} text */
const prose = (text) => el("span", text.split("`").map((piece, i) => (i % 2 ? el("code", piece) : piece)));

/** @param {number} n @param {string} noun */
const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

const TINTS = ["#1a63bd", "#b43c0b", "#0b755b", "#a531a8", "#7d6300", "#c22558", "#3f51b5", "#456f0d"];
/** @type {Map<string, string>} */
const tints = new Map();

/** Gives an element the colour of a branch, which is the same in every pane. @param {HTMLElement} element @param {string} branch */
function tinted(element, branch) {
  if (!tints.has(branch)) tints.set(branch, TINTS[tints.size % TINTS.length]);
  element.style.setProperty("--tint", tints.get(branch));
  return element;
}

/** @param {string} branch */
const who = (branch) => tinted(el("span.who", branch), branch);

/** @param {string} subject @param {Node[]} content */
function showDetails(subject, content) {
  byId("subject").textContent = subject;
  byId("details").replaceChildren(el("div", content));
}

/** Scrolls a pane, and never the page, until an element is in view. @param {HTMLElement} pane @param {HTMLElement} element */
function reveal(pane, element) {
  const outer = pane.getBoundingClientRect(), inner = element.getBoundingClientRect();
  if (inner.top < outer.top || inner.bottom > outer.bottom) pane.scrollTop += inner.top - outer.top - outer.height / 2;
}
