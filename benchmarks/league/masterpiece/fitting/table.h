// Masterpiece in brief, for self-play. Cash and prices are in bidding steps, values in millions.
#pragma once
#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

enum Space { PRIVATE, SELL, COLLECT, FORCED, PLAYER, AUCTION, BUY, INHERIT };
constexpr Space RING[30] = {
    PRIVATE, BUY,     COLLECT, AUCTION, PRIVATE, BUY,     SELL,   COLLECT, FORCED,  SELL,
    AUCTION, PRIVATE, SELL,    BUY,     COLLECT, AUCTION, SELL,   BUY,     AUCTION, BUY,
    PRIVATE, SELL,    PLAYER,  COLLECT, AUCTION, PLAYER,  FORCED, INHERIT, COLLECT, SELL};
constexpr int CARDS[42] = {0,  0,  2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 10, 10, 10, 11, 12, 13,
                           14, 15, 20, 0, 0, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7,  8,  9,  10, 12, 14};
constexpr int SEATS = 6, PAINTINGS = 24, FACES = 21, OPENING = 2, FIXED = 7, COLLECTED = 6;
constexpr int NOBODY = -1;

struct Painting {
  int owner = NOBODY, cards = 0, value = 0, seen_by = 0;
  float odds[FACES];  // Of what its owners did, for each face that a lone card may have.
};

struct Auction {
  int lot, seller, high_bidder = NOBODY, high_bid = 0, bids[SEATS] = {};
  bool in[SEATS] = {};
  int lowest() const { return high_bid ? high_bid + 1 : OPENING; }
};

struct Table;
struct Player {
  virtual int bid(const Table&, int seat, const Auction&) = 0;  // 0 passes.
  virtual int choose(const Table&, int seat, Space) = 0;        // A painting, or NOBODY.
};

struct Table {
  int seats, turn, turns_left = -1, top = 0, drawn = 0, deck_size, deck[42];
  int cash[SEATS], at[SEATS] = {};
  float luck[SEATS] = {};  // How far the cards drawn beat the deck's mean.
  bool stakes;
  Painting paintings[PAINTINGS];
  std::minstd_rand dice;
  Player** players;

  Table(int seats, bool stakes, unsigned seed, Player** players)
      : seats(seats), deck_size(stakes ? 42 : 24), stakes(stakes), players(players) {
    std::mt19937 mixer(seed);
    dice.seed(mixer());
    std::copy_n(CARDS, deck_size, deck);
    std::shuffle(deck, deck + deck_size, mixer);
    for (int seat = 0; seat < seats; seat++) cash[seat] = stakes ? 30 : 3, gain(seat, true);
    turn = mixer() % seats;
  }
  int left() const { return PAINTINGS - top; }
  int bank_price() const {
    return !stakes ? 2 : at[turn] == 5 ? 7 : at[turn] == 13 ? 6 : at[turn] == 17 ? 5 : 8;
  }
  bool takes_card(int id) const {
    return stakes ? deck_size - drawn > left() : !paintings[id].cards;
  }
  int count(int seat) const {
    return std::count_if(paintings, paintings + top, [&](auto& p) { return p.owner == seat; });
  }
  float fortune(int seat) const {
    int steps = cash[seat];
    for (int id = 0; id < top; id++) steps += paintings[id].owner == seat ? paintings[id].value : 0;
    return steps / 2.f;
  }
  void draw(int id) {
    Painting& p = paintings[id];
    auto with = [&](int card) { return !card || (p.cards && !p.value) ? 0 : p.value + card; };
    float mean = 0;
    for (int i = drawn; i < deck_size; i++) mean += with(deck[i]) / float(deck_size - drawn);
    p.value = with(deck[drawn++]), p.cards++, p.seen_by = 1 << p.owner;
    luck[p.owner] += (p.value - mean) / 2;
    std::fill_n(p.odds, FACES, 1.f);
  }
  void gain(int seat, bool card) {
    paintings[top++].owner = seat;
    if (card) draw(top - 1);
  }
  void trade(int id, int buyer, int price) {
    Painting& p = paintings[id];
    cash[buyer] -= price, cash[p.owner] += price, p.owner = buyer, p.seen_by |= 1 << buyer;
  }
  Auction open(int lot, int seller) const {
    Auction auction{lot, seller};
    for (int seat = 0; seat < seats; seat++) auction.in[seat] = seat != seller;
    return auction;
  }
  void auction(int lot, int seller) {
    Auction a = open(lot, seller);
    for (int seat = turn; seat != a.high_bidder && std::count(a.in, a.in + seats, true);
         seat = (seat + 1) % seats) {
      if (!a.in[seat]) continue;
      int bid = cash[seat] < a.lowest() ? 0 : players[seat]->bid(*this, seat, a);
      if (bid) a.high_bid = a.bids[seat] = bid, a.high_bidder = seat;
      else a.in[seat] = false;
      if (bid && std::count(a.in, a.in + seats, true) == 1) break;
    }
    if (a.high_bid && seller != NOBODY) trade(lot, a.high_bidder, a.high_bid);
    else if (a.high_bid) cash[a.high_bidder] -= a.high_bid, gain(a.high_bidder, true);
    else if (seller == NOBODY) top++;
  }
  void sell(int id, bool forced) {
    Painting* sold = id == NOBODY ? nullptr : &paintings[id];
    if (sold) sold->owner = NOBODY, cash[turn] += forced ? FIXED : sold->value;
    if (sold && !forced) sold->seen_by = ~0;
    for (Painting& kept : paintings) {
      if (kept.owner != turn || !kept.cards || (forced && !sold->cards)) continue;
      for (int face = 0; face < FACES; face++) {
        float rank = std::min(1.f, .1f + face / 15.f);
        if (forced) kept.odds[face] *= rank, sold->odds[face] *= 1.1f - rank;
        else if (face > (sold ? sold->value : 5)) kept.odds[face] *= .15f;
      }
    }
  }
  // Plays one turn, and says whether there is another.
  bool play() {
    Space space = RING[at[turn] = (at[turn] + 1 + dice() / 7 % 6) % 30];
    auto ask = [&](int seat) { return players[seat]->choose(*this, seat, space); };
    int id = NOBODY;
    if (space == PRIVATE && count(turn)) auction(ask((turn + 1) % seats), turn);
    if ((space == SELL || space == FORCED) && count(turn)) sell(ask(turn), space == FORCED);
    if (space == PLAYER && cash[turn] >= FIXED && (id = ask(turn)) != NOBODY)
      trade(id, turn, FIXED);
    if (space == COLLECT && (id = ask(turn)) != NOBODY) draw(id);
    else if (space == COLLECT) cash[turn] += COLLECTED;
    if (space == INHERIT && left()) gain(turn, true);
    if (space == BUY && left() && cash[turn] >= bank_price() && ask(turn) != NOBODY)
      cash[turn] -= bank_price(), gain(turn, stakes);
    else if ((space == BUY || space == AUCTION) && left()) auction(top, NOBODY);
    if (!left()) {
      turns_left = turns_left < 0 ? 3 * seats : turns_left;
      auto unvalued = [](auto& p) { return p.owner != NOBODY && !p.cards; };
      if (!turns_left-- || std::none_of(paintings, paintings + top, unvalued)) return false;
    }
    turn = (turn + 1) % seats;
    return true;
  }
};
