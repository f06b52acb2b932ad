import { counted, duration } from "../../lib/words.js";

/** An hourglass's length, exactly. */
export const span = (seconds) => (seconds % 60 ? counted(seconds, "second") : duration(seconds));
