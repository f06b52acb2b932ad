// The events that a player must not miss: their own, and a rival's that touch their pieces.

const ROUTINE = new Set(["gallerist_turn_began", "goals_dealt", "goals_revealed"]);

export const actor = ({ seat, owner }) => seat ?? owner;

export const news = (events, me) => events.filter(({ data }) => !ROUTINE.has(data.type) &&
  [actor(data), data.rival, data.kicked?.owner, data.piece?.owner].includes(me));
