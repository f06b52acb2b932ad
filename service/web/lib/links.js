// Addresses within the page. All live in the fragment, which never reaches a server.

const withQuery = (path, query) => {
  const given = Object.entries(query ?? {}).filter(([, value]) => value != null);
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
};

export const LOBBY = "#/";
export const ACCOUNT = "#/me";
export const signInLink = (key) => withQuery(ACCOUNT, { key });
export const profileLink = (id) => `#/player/${encodeURIComponent(id)}`;
export const leaderboardLink = (game = "") => `#/leaderboard/${encodeURIComponent(game)}`;
export const setupLink = (game, query) => withQuery(`#/new/${encodeURIComponent(game)}`, query);
export const tableLink = (id, query) => withQuery(`#/table/${encodeURIComponent(id)}`, query);
export const replayLink = (id, query) => withQuery(`#/replay/${encodeURIComponent(id)}`, query);

export const absolute = (link) => `${location.origin}/${link}`;

export function go(link) {
  location.hash = link;
}

export function here() {
  const [path, query] = location.hash.slice(1).split("?");
  const [, screen = "", id = ""] = path.split("/");
  return { screen, id, query: new URLSearchParams(query) };
}
