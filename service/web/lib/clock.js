// The service's time, by which deadlines go, whatever the device's own clock says or is set to.

// A Date header is in whole seconds, and may be a second old.
const HEADER_LAG_MS = 2000;

let lastWall = Date.now();
let lastSteady = performance.now();
let elapsed = 0;
let origin = lastWall;

/** The wall clock can be set back, and the steady one stops during sleep, so either may lead. */
function sinceLoading() {
  const [wall, steady] = [Date.now(), performance.now()];
  const [byWall, bySteady] = [wall - lastWall, steady - lastSteady];
  [lastWall, lastSteady] = [wall, steady];
  // The two round differently, and always taking the larger would gain time.
  return (elapsed += byWall > bySteady + 50 ? byWall : bySteady);
}

export const now = () => origin + sinceLoading();

/** Takes note of a time that the service has already reached. */
export function hasPassed(time) {
  origin += Math.max(0, time - now());
}

/** `fetch`, for a reply that is never cached. Its Date header bounds the clock on both sides. */
export async function fetchAndSetClock(path, init) {
  const asked = sinceLoading();
  const response = await fetch(path, init);
  const earliest = Date.parse(response.headers.get("Date"));
  if (!Number.isNaN(earliest)) {
    const latest = earliest + HEADER_LAG_MS + sinceLoading() - asked;
    const wrong = now() < earliest || now() > latest;
    if (wrong) origin += (earliest + latest) / 2 - now();
  }
  return response;
}
