// Places layers of steps from the top down, within a given width. A layer that is too wide wraps
// inside a frame, which takes its steps' links, so that a graph only ever scrolls one way.

const HEIGHT = 46;
const WIDEST = 192;
const NARROWEST = 132;
const GAP = 12;
const LAYER_GAP = 32;
const MARGIN = 22;
const FRAME = 8;
const TITLE = 30;

// A box grows for a long id, by about this much for each character.
const CHARACTER = 7;
const BESIDE_ID = 48;
const WIDEST_FOR_ID = 320;

/** Returns the height, and the boxes of the steps by key, their rows, the frames, the titles and the edges' paths. */
export function layout(layers, width) {
  const room = width - 2 * MARGIN;
  const boxes = new Map();
  const rows = [];
  const bands = [];
  const titles = [];
  let y = MARGIN;

  for (const { nodes: layer, title } of layers) {
    if (title) {
      titles.push({ title, y: y - MARGIN + (bands.length ? FRAME : 0) });
      y += bands.length ? TITLE : TITLE - FRAME;
    }
    const wanted = Math.min(WIDEST_FOR_ID, BESIDE_ID + CHARACTER * Math.max(...layer.map(({ length }) => length)));
    const columns = Math.max(1, Math.floor((room + GAP) / (Math.max(NARROWEST, wanted) + GAP)));
    const framed = layer.length > columns;
    const across = Math.min(layer.length, columns);
    const inset = framed ? FRAME : 0;
    const gap = framed ? FRAME : GAP;
    const w = Math.min(Math.max(WIDEST, wanted), Math.floor((room - 2 * inset + gap) / across) - gap);
    const span = across * (w + gap) - gap;
    const left = Math.round((width - span) / 2);
    const height = Math.ceil(layer.length / across) * (HEIGHT + gap) - gap + 2 * inset;
    const band = { x: left - inset, y, w: span + 2 * inset, h: height, framed };

    (framed ? layer : underParents(layer, boxes)).forEach(({ key }, i) => {
      if (i % across === 0) rows.push([]);
      const x = left + (i % across) * (w + gap);
      const top = y + inset + Math.floor(i / across) * (HEIGHT + gap);
      const box = { key, x, y: top, w, h: HEIGHT, row: rows.length - 1, frame: framed ? band : null };
      boxes.set(key, box);
      rows.at(-1).push(box);
    });
    bands.push(band);
    y += height + LAYER_GAP;
  }
  const frames = bands.filter((band) => band.framed);
  return { height: y - LAYER_GAP + MARGIN, boxes, rows, frames, titles, edges: edgesOf(layers, boxes, bands) };
}

export const middle = (box) => box.x + box.w / 2;

// Ordering a layer by where its parents are removes most crossings.
function underParents(layer, boxes) {
  const pull = ({ parents }) =>
    parents.reduce((sum, { from }) => sum + middle(boxes.get(from.key)), 0) / (parents.length || 1);
  return layer.toSorted((a, b) => pull(a) - pull(b));
}

function edgesOf(layers, boxes, bands) {
  const end = ({ key }) => boxes.get(key).frame ?? boxes.get(key);
  const edges = new Map(); // By path, since the steps in a frame share theirs.
  for (const node of layers.flatMap(({ nodes }) => nodes)) {
    for (const { from, kind } of node.parents) {
      const d = route(end(from), end(node), bands.slice(from.depth + 1, node.depth));
      if (!edges.has(d)) edges.set(d, { d, kind, ends: new Set() });
      edges.get(d).ends.add(from.key).add(node.key);
    }
  }
  return [...edges.values()];
}

// An edge that passes other layers goes down beside them, on the nearer side.
function route(from, to, between) {
  const [x1, y1, x2, y2] = [middle(from), from.y + from.h, middle(to), to.y];
  const bend = (xa, ya, xb, yb) => `C${xa} ${ya + LAYER_GAP * 0.7} ${xb} ${yb - LAYER_GAP * 0.7} ${xb} ${yb}`;
  if (!between.length) return `M${x1} ${y1}${bend(x1, y1, x2, y2)}`;
  const widest = between.reduce((a, b) => (b.w > a.w ? b : a));
  const right = x1 + x2 >= 2 * middle(widest);
  const lane = right ? Math.max(widest.x + widest.w + GAP, x1, x2) : Math.min(widest.x - GAP, x1, x2);
  const [top, bottom] = [y1 + LAYER_GAP, y2 - LAYER_GAP];
  return `M${x1} ${y1}${bend(x1, y1, lane, top)}V${bottom}${bend(lane, bottom, x2, y2)}`;
}
