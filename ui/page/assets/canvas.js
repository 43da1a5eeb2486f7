// Draws a graph in layers, one for each number of steps from the start. A frame costs time
// only for what is in view, and leaves out detail that would be too small to see.

const LAYER_GAP = 74, NODE_HEIGHT = 26, MOST_CURVES = 1500, LONGEST_LABEL = 17, READABLE = 0.85;

class GraphCanvas {
  /** @param {HTMLCanvasElement} canvas @param {{nodes: object[], edges: object[]}} proof @param {(node: number) => void} onPick */
  constructor(canvas, proof, onPick) {
    Object.assign(this, { canvas, nodes: proof.nodes, edges: proof.edges, onPick, chosen: 0, view: { x: 0, y: 0, scale: 1 } });
    this.layOut();
    this.listen();
    this.observer = new ResizeObserver(() => { this.home(); this.draw(); });
    this.observer.observe(canvas);
  }

  layOut() {
    const longest = this.nodes.reduce((most, n) => Math.max(most, n.label.length), 2);
    this.nodeWidth = Math.min(longest, LONGEST_LABEL) * 7.3 + 18;
    this.gap = this.nodeWidth + 30;
    /** @type {number[][]} */
    this.layers = [];
    this.nodes.forEach((n, i) => (this.layers[n.depth] ??= []).push(i));
    this.width = this.layers.reduce((most, layer) => Math.max(most, layer.length), 1) * this.gap;
    this.layerGap = LAYER_GAP;
    for (const layer of this.layers) {
      layer.sort((a, b) => this.nodes[a].order - this.nodes[b].order);
      layer.forEach((i, place) => {
        const n = this.nodes[i];
        Object.assign(n, { place, x: (place - (layer.length - 1) / 2) * this.gap, y: n.depth * this.layerGap });
      });
    }
  }

  /** Keeps the layers apart at any scale, so that the whole of a broad graph is more than a thin band. */
  spreadLayers() {
    const onScreen = Math.min(110, this.canvas.clientHeight / (this.layers.length + 1));
    const gap = Math.max(LAYER_GAP, onScreen / this.view.scale);
    if (gap === this.layerGap) return;
    this.view.y *= gap / this.layerGap;
    this.layerGap = gap;
    for (const n of this.nodes) n.y = n.depth * gap;
  }

  listen() {
    const canvas = this.canvas;
    let travelled = 0;
    canvas.onpointerdown = (e) => { travelled = 0; canvas.setPointerCapture(e.pointerId); };
    canvas.onpointermove = (e) => {
      if (!e.buttons) return void (canvas.style.cursor = this.nodeAt(e) === undefined ? "" : "pointer");
      travelled += Math.abs(e.movementX) + Math.abs(e.movementY);
      this.view.x -= e.movementX / this.view.scale;
      this.view.y -= e.movementY / this.view.scale;
      this.redraw();
    };
    canvas.onclick = (e) => {
      const node = this.nodeAt(e);
      if (travelled < 5 && node !== undefined) this.onPick(node);
    };
    canvas.onwheel = (e) => { e.preventDefault(); this.zoom(Math.exp(-e.deltaY / 400), this.pointAt(e)); };
  }

  /** @param {MouseEvent} e */
  pointAt(e) {
    const { x, y, scale } = this.view;
    return { x: x + (e.offsetX - this.canvas.clientWidth / 2) / scale, y: y + (e.offsetY - this.canvas.clientHeight / 2) / scale };
  }

  /** @param {MouseEvent} e @returns {number|undefined} */
  nodeAt(e) {
    const { x, y } = this.pointAt(e), depth = Math.round(y / this.layerGap), layer = this.layers[depth];
    if (!layer || Math.abs(y - depth * this.layerGap) > Math.max(NODE_HEIGHT, 8 / this.view.scale)) return undefined;
    return layer[Math.round(x / this.gap + (layer.length - 1) / 2)];
  }

  /** Keeps a point of the graph where it is on the screen, though the layers move apart. @param {number} factor @param {{x: number, y: number}} around */
  zoom(factor, around = this.view) {
    const { x, y, scale } = this.view, next = Math.min(3, Math.max(this.wholeScale() / 2, scale * factor));
    const across = (around.x - x) * scale, down = (around.y - y) * scale, layers = around.y / this.layerGap;
    this.view = { x: around.x - across / next, y, scale: next };
    this.spreadLayers();
    this.view.y = layers * this.layerGap - down / next;
    this.redraw();
  }

  wholeScale() {
    return Math.min(1.25, this.canvas.clientWidth / (this.width + 110), this.canvas.clientHeight / (this.layers.length * LAYER_GAP + 40));
  }

  fit() {
    this.view = { x: 0, y: ((this.layers.length - 1) * this.layerGap) / 2, scale: this.wholeScale() };
    this.redraw();
  }

  /** Shows the whole graph if that can be read, and otherwise the part around the chosen node. */
  home() {
    if (this.wholeScale() > 0.5) return this.fit();
    this.view.scale = READABLE;
    this.spreadLayers();
    const { x, y } = this.nodes[this.chosen];
    Object.assign(this.view, { x, y: y + this.canvas.clientHeight / 2.4 / READABLE });
    this.redraw();
  }

  /** @param {number} node */
  choose(node) {
    this.chosen = node;
    this.spreadLayers();
    const n = this.nodes[node], box = this.bounds(-this.nodeWidth / 2);
    if (n.x < box.left || n.x > box.right || n.y < box.top || n.y > box.bottom) Object.assign(this.view, { x: n.x, y: n.y });
    this.redraw();
  }

  /** @param {number} margin */
  bounds(margin) {
    const { x, y, scale } = this.view;
    const across = this.canvas.clientWidth / 2 / scale + margin, down = this.canvas.clientHeight / 2 / scale + margin;
    return { left: x - across, right: x + across, top: y - down, bottom: y + down };
  }

  redraw() {
    this.spreadLayers();
    this.frame ||= requestAnimationFrame(() => { this.frame = 0; this.draw(); });
  }

  draw() {
    const canvas = this.canvas, ratio = devicePixelRatio, { x, y, scale } = this.view;
    canvas.width = canvas.clientWidth * ratio;
    canvas.height = canvas.clientHeight * ratio;
    const pen = (this.pen = canvas.getContext("2d")), style = getComputedStyle(canvas);
    this.ink = (name) => style.getPropertyValue(`--${name}`);
    pen.setTransform(scale * ratio, 0, 0, scale * ratio, canvas.width / 2 - x * scale * ratio, canvas.height / 2 - y * scale * ratio);
    pen.font = `12px ${this.ink("mono")}`;
    const box = this.bounds(this.gap);
    const inView = (n) => n.x > box.left && n.x < box.right && n.y > box.top && n.y < box.bottom;
    const crowded = this.edges.length > MOST_CURVES;
    const edges = this.edges.filter((e) => {
      const from = inView(this.nodes[e.from]), to = inView(this.nodes[e.to]);
      return crowded && e.kind !== "step" && e.from !== this.chosen ? from && to : from || to;
    });
    if (edges.length > MOST_CURVES) this.sketch(edges.filter((e) => e.kind === "step" && inView(this.nodes[e.to])));
    else for (const e of edges) this.drawEdge(e, edges.length > 150 && e.kind !== "step" ? 0.18 : 0.5, 1.2);
    for (const e of edges) if (e.from === this.chosen) this.drawEdge(e, 1, 2.2);
    this.drawNodes(this.nodes.filter(inView));
  }

  /** Draws many edges as plain lines, thinned out to as many as the eye can tell apart. @param {object[]} edges */
  sketch(edges) {
    const pen = this.pen, stride = Math.ceil(edges.length / MOST_CURVES);
    Object.assign(pen, { globalAlpha: 0.25, lineWidth: 0.8 / this.view.scale, strokeStyle: this.ink("step") });
    for (let i = 0; i < edges.length; i += stride) {
      const a = this.nodes[edges[i].from], b = this.nodes[edges[i].to];
      pen.beginPath();
      pen.moveTo(a.x, a.y);
      pen.lineTo(b.x, b.y);
      pen.stroke();
    }
  }

  /** The four points of an edge's Bézier curve. Edges that lead back swing out to the side. */
  curve(a, b) {
    const half = NODE_HEIGHT / 2, side = a.x + b.x < 0 ? -1 : 1, rim = (side * this.nodeWidth) / 2;
    if (a === b) return [[a.x + rim, a.y - 6], [a.x + rim + side * 26, a.y - 20], [a.x + rim + side * 26, a.y + 20], [a.x + rim, a.y + 6]];
    if (b.y > a.y) {
      const lean = Math.max(-1, Math.min(1, (b.x - a.x) / this.gap)) * this.nodeWidth * 0.2, bend = (b.y - a.y) * 0.35;
      return [[a.x + lean, a.y + half], [a.x + lean, a.y + half + bend / 2], [b.x - 2 * lean, b.y - half - bend], [b.x - lean, b.y - half]];
    }
    if (b.y === a.y) return [[a.x, a.y - half], [a.x, a.y - 42], [b.x, b.y - 42], [b.x, b.y - half]];
    const swing = side * Math.min(150, 24 + (a.y - b.y) * 0.25);
    return [[a.x + rim, a.y], [a.x + rim + swing, a.y - 20], [b.x + rim + swing, b.y + 20], [b.x + rim, b.y]];
  }

  /** @param {{from: number, to: number, kind: string}} edge @param {number} alpha @param {number} width */
  drawEdge(edge, alpha, width) {
    const pen = this.pen, ink = this.ink(edge.kind), [start, c1, c2, end] = this.curve(this.nodes[edge.from], this.nodes[edge.to]);
    Object.assign(pen, { globalAlpha: alpha, lineWidth: width / Math.min(1, this.view.scale), strokeStyle: ink, fillStyle: ink });
    pen.setLineDash(edge.kind === "induction" && this.view.scale > 0.3 ? [6, 4] : []);
    pen.beginPath();
    pen.moveTo(...start);
    pen.bezierCurveTo(...c1, ...c2, ...end);
    pen.stroke();
    pen.setLineDash([]);
    const angle = Math.atan2(end[1] - c2[1], end[0] - c2[0]), size = 6 + 2 * width;
    pen.beginPath();
    pen.moveTo(...end);
    for (const turn of [-0.4, 0.4]) pen.lineTo(end[0] - size * Math.cos(angle + turn), end[1] - size * Math.sin(angle + turn));
    pen.fill();
  }

  /** @param {object[]} nodes */
  drawNodes(nodes) {
    const pen = this.pen, scale = this.view.scale, chosen = this.nodes[this.chosen];
    Object.assign(pen, { globalAlpha: 1, textAlign: "center", textBaseline: "middle", fillStyle: this.ink("node") });
    if (scale > 0.35) return nodes.forEach((n) => this.drawNode(n, n === chosen));
    const dot = (n, size) => pen.fillRect(n.x - size / 2, n.y - size / 2, size, size);
    for (const n of nodes) dot(n, Math.max(NODE_HEIGHT, 2 / scale));
    pen.fillStyle = this.ink("chosen");
    dot(chosen, 12 / scale);
  }

  /** @param {object} n @param {boolean} chosen */
  drawNode(n, chosen) {
    const pen = this.pen;
    pen.beginPath();
    pen.roundRect(n.x - this.nodeWidth / 2, n.y - NODE_HEIGHT / 2, this.nodeWidth, NODE_HEIGHT, n.initial ? 4 : NODE_HEIGHT / 2);
    Object.assign(pen, { fillStyle: this.ink(chosen ? "glow" : "node-fill"), strokeStyle: this.ink(chosen ? "chosen" : "node"), lineWidth: chosen ? 2.5 : 1.2 });
    pen.fill();
    pen.stroke();
    if (n.last) {
      pen.beginPath();
      pen.roundRect(n.x - this.nodeWidth / 2 - 4, n.y - NODE_HEIGHT / 2 - 4, this.nodeWidth + 8, NODE_HEIGHT + 8, NODE_HEIGHT);
      pen.stroke();
    }
    pen.fillStyle = this.ink("text");
    pen.fillText(n.label.length > LONGEST_LABEL ? `${n.label.slice(0, LONGEST_LABEL - 1)}…` : n.label || "•", n.x, n.y + 1);
  }
}
