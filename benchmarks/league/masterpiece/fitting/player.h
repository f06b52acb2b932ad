// The twin of games/masterpiece/strategy's moves and bids, less the reading of rivals' habits.
#pragma once
#include "outlook.h"

constexpr int PRICES = 64;

// Every seat's lead, for each way that an auction can end.
struct Endings {
  int top;
  float sold[SEATS][PRICES][SEATS], unsold[SEATS], repute[SEATS], fair[SEATS], mean;
};

struct Strategist : Player {
  const Net* net = nullptr;
  float whim = 0, doubt = .6f, jumps = .8f;  // `whim` is added to what a lot seems to be worth.
  float width = 0, leap = -1;
  Endings endings;
  int planned = -1;

  void judge(const Position& p, int winner, int seller, int top, float (*out)[SEATS]) {
    Outlook outlook(*net, p);
    int cash[SEATS];
    for (int price = top ? OPENING : 0; price <= top; price++) {
      std::copy_n(p.cash, p.seats, cash);
      if (top) cash[winner] -= price;
      if (seller != NOBODY) cash[seller] += price;
      outlook.leads(cash, p.left, out[price]);
    }
  }
  float lead(const Position& p) {
    float out[1][SEATS];
    judge(p, NOBODY, NOBODY, 0, out);
    return out[0][p.viewer];
  }
  void foresee(const Position& now, int lot, int seller) {
    Endings& e = endings;
    Position p = now;
    p.give(lot, seller);
    e.mean = p.held[lot].value.mean;
    e.top = std::min(PRICES - 4, int(2.6f * std::max(e.mean, now.card.mean)) + 6);
    judge(p, NOBODY, NOBODY, 0, &e.unsold);
    for (int seat = 0; seat < p.seats; seat++) {
      e.repute[seat] = p.repute(p.held[lot], seat);
      if (seat == seller || p.cash[seat] < OPENING) continue;
      Position won = now;
      won.give(lot, seat);
      judge(won, seat, seller, std::min(e.top, p.cash[seat]), e.sold[seat]);
    }
    for (int seat = 0; seat < p.seats; seat++)
      if (seat != seller && p.cash[seat] >= OPENING) e.fair[seat] = fair(p, seat, seller);
  }
  // The price, in steps, at which the seat would as soon let a rival have it for a step less.
  float fair(const Position& p, int seat, int seller) {
    Endings& e = endings;
    float edge = 0, limit = OPENING;
    for (int price = OPENING; price <= std::min(e.top, p.cash[seat]); price++) {
      float lost = 0, rivals = 0;
      for (int r = 0; r < p.seats; r++)
        if (r != seat && r != seller && p.cash[r] >= OPENING)
          lost += e.sold[r][std::clamp(price - 1, OPENING, p.cash[r])][seat], rivals++;
      edge = e.sold[seat][price][seat] - (rivals ? lost / rivals : e.unsold[seat]), limit = price;
      if (edge < 0) break;
    }
    return limit + edge * 2 * (p.seats - 1) / p.seats + 2 * (e.repute[seat] - e.mean);
  }
  // The chance that a rival would bid each price, if it had the cash.
  void nerve(const Table&, int rival, float* stays) {
    for (int price = 0; price <= endings.top; price++)
      stays[price] = 1 / (1 + std::exp((price - endings.fair[rival]) / doubt));
  }
  // The best bid or 0, and the lead to expect. The rivals are taken together, as one field.
  std::pair<int, float> plan(const Table& t, int me, const Auction& a) {
    Endings& e = endings;
    int low = a.lowest(), top = e.top, n = 0, who[SEATS];
    if (low > top) return {0, 0};
    float stays[SEATS][PRICES] = {}, field[PRICES] = {}, out[PRICES] = {}, value[PRICES] = {};
    for (int r = 0; r < t.seats; r++) {
      if (r == me || !a.in[r] || (t.cash[r] < low && r != a.high_bidder)) continue;
      float* s = stays[n];
      who[n++] = r, nerve(t, r, s);
      float given = a.bids[r] ? s[a.bids[r]] : 1;
      for (int q = top; q > 0; q--)
        s[q] = q > t.cash[r] ? 0 : q >= low ? s[q] / given : r == a.high_bidder ? 1 : s[low];
    }
    int from = std::max(a.high_bid, OPENING);
    float beyond = 0, mass = 0;
    for (int q = top; q >= from; q--) {
      float none = 1, here = 0, here_mass = 0;
      for (int j = 0; j < n; j++) {
        float below = 1, upto = 1, *s = stays[j];
        none *= 1 - s[q];
        if (!s[q]) continue;
        for (int k = 0; k < n; k++)
          if (k != j) below *= 1 - stays[k][q], upto *= 1 - stays[k][q + 1];
        float tie = (upto - below) / 2, sold = e.sold[who[j]][q][me];
        beyond += tie * (s[q] * sold + (s[q + 1] ? s[q + 1] * e.sold[who[j]][q + 1][me] : 0));
        mass += tie * (s[q] + s[q + 1]), here += below * s[q] * sold, here_mass += below * s[q];
      }
      field[q] = 1 - none;
      if (field[q] > 0) out[q] = (beyond + here) / (mass + here_mass);
    }
    float raised[PRICES] = {};  // What to expect once the field has raised to this price or more.
    auto best = [&](int least, float chance, float passing) {
      std::pair<int, float> choice{0, passing};
      for (int p = least; p <= std::min(top, t.cash[me]); p++) {
        float on = field[p + 1] / chance;
        float v = (1 - on) * (e.sold[me][p][me] + whim) + on * raised[p + 1];
        if (v > choice.second) choice = {p, v};
      }
      return choice;
    };
    for (int q = top; q > low; q--) {
      if (!(field[q] > 0)) continue;
      float worst = value[q] = best(q + 1, field[q], out[q]).second;
      if (width) {
        float sum = 0, all = 0, aim = std::min<float>(e.fair[who[0]] + leap, t.cash[me]);
        int cap = q; while (field[cap + 1] > 0) cap++;
        for (int k = q - 4; k <= top; k++) { float z = (k - aim) / width, w = std::exp(-z * z / 2) + 1e-6f; sum += w * value[std::clamp(k, q, std::max(q, std::min(cap, t.cash[me])))], all += w; }
        worst = sum / all;
      } else
      for (int k = q + 1; field[k] > field[q] / 2; k++) worst = std::min(worst, value[k]);
      raised[q] = value[q] + jumps * (worst - value[q]);
    }
    return best(low, 1, field[from] * out[from] + (1 - field[from]) * e.unsold[me]);
  }
  int bid(const Table& t, int seat, const Auction& a) override {
    int key = (t.top * SEATS + t.turn) * 30 + t.at[t.turn];
    if (!a.bids[seat] || key != planned)
      foresee(Position(t, seat), a.lot, a.seller), planned = key;
    return plan(t, seat, a).first;
  }
  int choose(const Table& t, int seat, Space space) override {
    Position now(t, seat);
    auto auctioned = [&](int lot, int seller) {
      foresee(now, lot, seller);
      return plan(t, seat, t.open(lot, seller)).second;
    };
    Position p = now;
    if (space == BUY) {
      p.give(t.top, seat, t.stakes), p.cash[seat] -= t.bank_price();
      return lead(p) > auctioned(t.top, NOBODY) - whim / 2 ? t.top : NOBODY;
    }
    if (space == COLLECT) p.cash[seat] += COLLECTED;
    int choice = NOBODY;
    float most = space == PRIVATE || space == FORCED ? -1e9f : lead(p);
    for (int id = 0; id < t.top; id++) {
      int owner = t.paintings[id].owner;
      if (space == PLAYER ? owner == seat || owner == NOBODY : owner != t.turn) continue;
      if (space == COLLECT && !t.takes_card(id)) continue;
      p = now;
      if (space == COLLECT) p.draw(id);
      if (space == PLAYER) p.give(id, seat), p.cash[seat] -= FIXED, p.cash[owner] += FIXED;
      if (space == SELL || space == FORCED)
        p.give(id, NOBODY), p.cash[seat] += space == SELL ? t.paintings[id].value : FIXED;
      float v = space == PRIVATE ? auctioned(id, owner) : lead(p);
      if (v > most + 1e-4f) most = v, choice = id;
    }
    return choice;
  }
};
