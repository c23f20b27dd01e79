// Views describe the whole page with h(), and this module patches the document to match. Elements
// stay in place, so focus, scrolling and typing survive; and a string only ever becomes a text node.

const SVG = "http://www.w3.org/2000/svg";
const TEXT = "#text";
const LAZY = "#lazy";

/**
 * Describes an element, as in h("a.button", { href }, "Open"). Props are attributes, except:
 * `key` tells siblings apart, `on…` listens, `vars` sets CSS variables, and `mounted` is called
 * with the new element and may return what to call when it goes. `live` has properties that a control
 * must show, such as its value: the browser changes those by itself when its attributes or options change.
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  props = { ...props };
  if (props.class) classes.push(props.class);
  if (classes.length) props.class = classes.join(" ");
  return { tag, props, children: describe(children) };
}

/** Stands for what `build` describes, which is left as it is for as long as `inputs` are the same. */
export const lazy = (key, inputs, build) => ({ tag: LAZY, props: { key }, inputs, build });

// A child with no key is known by its position, which counts the absent ones too, so that one
// that comes or goes does not displace those after it.
function describe(children, prefix = "", nodes = []) {
  children.forEach((child, i) => {
    if (Array.isArray(child)) return describe(child, `${prefix}${i}.`, nodes);
    if (child == null || child === false || child === "") return;
    const node = typeof child === "object" ? child : { tag: TEXT, text: String(child) };
    node.key = `${node.tag} ${node.props?.key == null ? prefix + i : `${prefix}=${node.props.key}`}`;
    nodes.push(node);
  });
  return nodes;
}

let mounting = [];

function create(node, parent) {
  if (node.tag === TEXT) {
    node.element = document.createTextNode(node.text);
  } else if (node.tag === LAZY) {
    node.children = [node.build()];
    node.element = create(node.children[0], parent);
  } else {
    const drawn = node.tag === "svg" || parent.namespaceURI === SVG;
    node.element = drawn ? document.createElementNS(SVG, node.tag) : document.createElement(node.tag);
    patchProps(node.element, {}, node.props);
    patchChildren(node.element, [], node.children);
    patchLive(node);
    if (node.props.mounted) mounting.push(node);
  }
  return node.element;
}

function update(old, node) {
  node.element = old.element;
  node.unmount = old.unmount;
  if (node.tag === TEXT) {
    if (node.text !== old.text) node.element.data = node.text;
  } else if (node.tag === LAZY) {
    const same = node.inputs.every((input, i) => input === old.inputs[i]);
    node.children = same ? old.children : [node.build()];
    if (!same) update(old.children[0], node.children[0]);
  } else {
    patchProps(node.element, old.props, node.props);
    patchChildren(node.element, old.children, node.children);
    patchLive(node);
  }
}

function release(node) {
  node.unmount?.();
  node.children?.forEach(release);
}

function patchProps(element, old, props) {
  for (const name in old) if (!(name in props)) setProp(element, name, null);
  for (const name in props) if (props[name] !== old[name]) setProp(element, name, props[name], old[name]);
}

function patchLive({ element, props: { live } }) {
  for (const name in live) if (element[name] !== live[name]) element[name] = live[name];
}

function setProp(element, name, value, old) {
  if (name === "key" || name === "mounted" || name === "live") return;
  if (name === "vars") {
    for (const v in value) if (value[v] !== old?.[v]) element.style.setProperty(`--${v}`, value[v]);
  } else if (name.startsWith("on")) {
    element[name] = value && ((event) => (value(event), redraw()));
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value);
  }
}

function patchChildren(parent, before, after) {
  const spare = new Map(before.map((node) => [node.key, node]));
  for (const node of after) {
    const old = spare.get(node.key);
    if (spare.delete(node.key)) update(old, node);
    else create(node, parent);
  }
  for (const node of spare.values()) {
    release(node);
    node.element.remove();
  }
  let next = parent.firstChild;
  for (const { element } of after) {
    if (element === next) next = next.nextSibling;
    else parent.insertBefore(element, next);
  }
}

let paint;
let due = false;

/** Keeps `root` showing what `view` returns. */
export function mount(root, view) {
  let shown = [];
  paint = () => {
    due = false;
    const focused = document.activeElement;
    const nodes = describe([view()]);
    patchChildren(root, shown, nodes);
    shown = nodes;
    for (const node of mounting) node.unmount = node.props.mounted(node.element);
    mounting = [];
    if (document.activeElement === document.body && focused !== document.body) {
      // The focused element has moved or gone. A keyboard's user should not start again from the top.
      (focused.isConnected ? focused : root.querySelector("main"))?.focus({ preventScroll: true });
    }
  };
  redraw();
}

/** Asks for one repaint, however often it is called in a frame. Listeners need not call it. */
export function redraw() {
  if (!due) requestAnimationFrame(paint);
  due = true;
}

/** Makes a keydown listener that moves the focus among the `selector`s within its element. */
export const arrows = (selector) => (event) => {
  const items = [...event.currentTarget.querySelectorAll(selector)];
  const at = items.indexOf(event.target);
  const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: items.length - 1 }[event.key];
  if (at < 0 || to === undefined) return;
  event.preventDefault();
  items[to]?.focus();
};
