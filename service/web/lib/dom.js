// Describe the page with `h`, and `patch` changes only what differs. So focus, typing, scrolling
// and pictures outlive an update. Strings only ever become text nodes or attributes.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);
const NOT_ATTRIBUTES = new Set([...PROPERTIES, "key", "after", "class"]);
const NONE = new Map();
const drawn = new WeakMap();

class Sketch {
  still = false;

  constructor(selector, props, children) {
    this.selector = selector;
    this.props = props;
    this.children = children;
  }
}

/** h("p.note", {title: "…"}, "text", [more]). `key` names an item of a list that may move. */
export function h(selector, ...rest) {
  const props = rest[0]?.constructor === Object ? rest.shift() : {};
  return new Sketch(selector, props, rest);
}

/**
 * For what depends on nothing but its key: `make()` is called once, and a node that shows it is
 * not looked at again. `kept` is the caller's Map or WeakMap.
 */
export function once(kept, key, make) {
  if (!kept.has(key)) kept.set(key, Object.assign(make(), { still: true }));
  return kept.get(key);
}

/** Children by identity. One that is left out keeps its number, so its siblings keep theirs. */
function identified(children, path = "", found = new Map()) {
  children.forEach((child, index) => {
    if (Array.isArray(child)) identified(child, `${path}${index}.`, found);
    else if (child instanceof Sketch) {
      found.set(`${path}${child.props.key ?? index} ${child.selector}`, child);
    } else if (child || child === 0) found.set(`${path}${index}`, String(child));
  });
  return found;
}

function create(parent, sketch) {
  if (typeof sketch === "string") return document.createTextNode(sketch);
  const tag = sketch.selector.split(".")[0];
  const inSvg = tag === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function setProp(node, name, value, old) {
  if (name === "style") {
    for (const property in { ...old, ...value }) {
      const given = value?.[property];
      if (given !== old?.[property]) node.style.setProperty(property, given ?? "");
    }
  } else if (name.startsWith("on")) {
    // A handler that gave `false`, as `a && b()` can, would cancel its event.
    if (value !== old) node[name] = value ? (event) => void value(event) : null;
  } else if (value === old) return;
  else if (value == null || (value === false && !name.startsWith("aria-"))) {
    node.removeAttribute(name);
  } else node.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
}

function update(node, sketch) {
  if (typeof sketch === "string") {
    if (node.data !== sketch) node.data = sketch;
    return;
  }
  const state = stateOf(node);
  if (sketch.still && state.sketch === sketch) return;
  const { props } = sketch;
  const old = state.sketch?.props ?? {};
  if (!state.sketch || props.class !== old.class) {
    const classes = [sketch.selector.split(".").slice(1), props.class].flat().filter(Boolean).join(" ") || null;
    setProp(node, "class", classes, state.classes);
    state.classes = classes;
  }
  for (const name in old) if (!(name in props) && !NOT_ATTRIBUTES.has(name)) setProp(node, name, null, old[name]);
  for (const name in props) if (!NOT_ATTRIBUTES.has(name)) setProp(node, name, props[name], old[name]);
  patch(node, sketch.children);
  for (const name of PROPERTIES) {
    // Only a new value is written, or a half-typed "1." would turn into "1".
    const stale = props[name] !== old[name] || name === "checked";
    if (name in props && stale && `${node[name]}` !== `${props[name]}`) node[name] = props[name];
  }
  state.sketch = sketch;
  props.after?.(node);
}

/** What a node was last drawn from, and its children by identity. */
function stateOf(node) {
  if (!drawn.has(node)) drawn.set(node, { sketch: null, classes: null, nodes: NONE });
  return drawn.get(node);
}

export function patch(parent, children) {
  const state = stateOf(parent);
  const old = state.nodes;
  if (!old.size && !children.length) return;
  const nodes = identified(children);
  for (const [id, node] of old) if (!nodes.has(id)) node.remove();
  let next = parent.firstChild;
  for (const [id, sketch] of nodes) {
    const node = old.get(id) ?? create(parent, sketch);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    update(node, sketch);
    nodes.set(id, node);
  }
  state.nodes = nodes;
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Words for a screen reader alone. */
export const aside = (...words) => h("span.unseen", words);
