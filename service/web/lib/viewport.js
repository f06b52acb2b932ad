// Watching what the layout does, for parts whose words depend on what is in view.

const observers = new WeakMap();

/** An `after` that calls `measure(node)` once the page is drawn, and whenever its size changes. */
export const measuring = (measure) => (node) => {
  if (!observers.has(node)) {
    const observer = new ResizeObserver(() => {
      if (node.isConnected) observers.get(node)(node);
      else observer.disconnect();
    });
    for (const part of [node, ...node.children]) observer.observe(part);
  }
  observers.set(node, measure);
  queueMicrotask(() => node.isConnected && measure(node));
};

/** Whether the middle of a node is on the screen, and under nothing else. */
export function isOnScreen(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return !document.hidden && node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

export const scrollBehavior = () =>
  (matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth");
