// What The Gallerist's pieces are called.

export const PLACES = {
  office: "office",
  sales_office: "Sales Office",
  artists_colony: "Artists Colony",
  media_center: "Media Center",
  market: "International Market",
};
export const FORMS = { digital: "Digital", photo: "Photo", sculpture: "Sculpture", painting: "Painting" };
export const VISITORS = { investor: "Investor", vip: "VIP", collector: "Collector" };
export const TICKET_FOR = { brown: "investor", pink: "vip", white: "collector" };
export const END_CONDITIONS = {
  no_tickets: "Tickets run out",
  two_celebrities: "Two Celebrities",
  empty_bag: "Bag empty",
};
export const DUMMY = "dummy";
export const DUMMY_NAME = "Lacerda";

export const MAKERS = { digital: "digital artist", photo: "photographer", sculpture: "sculptor", painting: "painter" };
export const WORKS = { digital: "digital work", photo: "photograph", sculpture: "sculpture", painting: "painting" };
export const ORDINALS = ["1st", "2nd", "3rd", "4th"];

// A tile has room for a word or two. Its explanation gives the view's full words.
export const UNITS = {
  three_influence: "3 influence",
  collector: "Collector",
  vip: "VIP",
  investor: "Investor",
  visitor: "visitor",
  visitor_set: "set of 3 types",
  tile: "tile",
  bid: "bid",
  assistant: "assistant",
  promoted_artist: "artist at level 4+",
  acquired: "work",
  sold: "work sold",
  exhibited: "work on show",
  form: "art form",
  ...WORKS,
  famous_artist: "artist at fame 15+",
  masterpiece: "Masterpiece",
};

export const artistName = (state, artist) => state.artist_names.find(({ id }) => id === artist).name;
