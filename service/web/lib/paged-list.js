// A list that the service gives a page at a time.

import { get } from "./api.js";
import { h } from "./dom.js";
import { oneAtATime } from "./page.js";

/** Reads the first page. Gives `first`, the `rows` so far, and `more()`, the button for the next. */
export async function pagedList(path, field, options) {
  const first = await get(`${path}?limit=20`, options);
  const rows = [...first[field]];
  let { next } = first;
  const onclick = oneAtATime(async () => {
    const page = await get(`${path}?${new URLSearchParams({ limit: 50, cursor: next })}`, options);
    rows.push(...page[field]);
    next = page.next;
  });
  return { first, rows, more: () => next && h("p", h("button.link", { onclick }, "Show more")) };
}
