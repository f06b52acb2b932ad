// Compiled against the generated types. A marked line fails the build if it is accepted.

import type { components } from "./provenance.js";

type Schemas = components["schemas"];

export function narrows(update: Schemas["Update"], table: Schemas["TableSummary"]): number[] {
  const found: number[] = [];
  const { data } = update.events[0];
  if (data.type === "bid_placed") {
    found.push(data.amount);
    // @ts-expect-error A bid has no such field.
    data.nothing;
  }
  // @ts-expect-error No event has this tag.
  if (data.type === "bid_plaecd") return [];

  const { state, decision } = update.view;
  if (state?.game === "masterpiece") found.push(state.paintings_left);
  // @ts-expect-error That field is another game's.
  if (state?.game === "gallerist") found.push(state.paintings_left);
  if (table.game === "stolen-paintings") found.push(table.options.hourglass_seconds ?? 0);

  for (const { command, vary } of decision?.offers ?? []) {
    if (command.type === "mark") found.push(...command.marks);
    if (vary?.kind === "number") found.push(vary.step);
  }
  return found;
}

export const least: Schemas["NewTable"] = { game: "gallerist", seats: [{ kind: "human" }] };
// @ts-expect-error That option is another game's.
export const mixed: Schemas["NewTable"] = { game: "gallerist", seats: [], options: { deck: "" } };
// @ts-expect-error A bid needs its amount.
export const move: Schemas["Move"] = { decision: "", command: { type: "bid" } };

export const nameless: Schemas["Joining"] = {};
export const guest: Schemas["SeatPlan"] = { kind: "human", player: "" };
export const awaiting = (page: Schemas["MyTablePage"]): string[] =>
  page.tables.filter((row) => row.my_turn).map((row) => row.table.id);
// @ts-expect-error A player needs a name.
export const unnamed: Schemas["NewPlayer"] = { kind: "bot" };
