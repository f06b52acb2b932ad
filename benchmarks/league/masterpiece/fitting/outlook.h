// The twin of position.py, inputs.py and outlook.py in games/masterpiece/strategy.
#pragma once
#include <array>

#include "table.h"

constexpr int UNITS = 32;
constexpr int SEAT = 29, TABLE = 9, CASH = 22, STILL = 2 * SEAT + TABLE, INPUTS = STILL + CASH;
using Layer = std::array<float, UNITS>;

struct Net {
  alignas(64) Layer rows[INPUTS + 1];  // One for each input, then the output's.
  void add(Layer& sum, const float* inputs, int from, int to) const {
    Layer total = sum;
    for (int i = from; i < to; i++)
      for (int u = 0; u < UNITS; u++) total[u] += rows[i][u] * inputs[i];
    sum = total;
  }
  float output(const Layer& sum) const {
    float total = 0;
    for (int u = 0; u < UNITS; u++) total += std::max(sum[u], 0.f) * rows[INPUTS][u];
    return total;
  }
};

struct Guess { float mean, variance; };
struct Held { Guess value; int owner, cards, seen_by; };

inline Guess greater(Guess a, Guess b) {
  float gap = a.mean - b.mean, reach = std::sqrt(gap * gap + .64f * (a.variance + b.variance));
  float share = reach > 0 ? .5f + .5f * gap / reach : .5f;
  return {(a.mean + b.mean + reach) / 2, .7f * (share * a.variance + (1 - share) * b.variance)};
}

struct Landings {
  float first[30][8] = {}, second[30][8] = {};
  Landings() {
    for (int at = 0; at < 30; at++)
      for (int a = 1; a <= 6; a++) {
        first[at][RING[(at + a) % 30]] += 1 / 6.f;
        for (int b = 1; b <= 6; b++) second[at][RING[(at + a + b) % 30]] += 1 / 36.f;
      }
  }
} const LANDINGS;

// The table between two turns, as one seat believes it to be.
struct Position {
  int seats, viewer, next, left, turns_left, known, cash[SEATS], at[SEATS];
  Guess card;
  float forgery;
  Held held[PAINTINGS];

  Position(const Table& t, int viewer)
      : seats(t.seats), viewer(viewer), next((t.turn + 1) % t.seats), left(t.left()),
        turns_left(t.turns_left < 0 ? 3 * t.seats : t.turns_left), known(t.top) {
    std::copy_n(t.cash, seats, cash), std::copy_n(t.at, seats, at);
    float pool[FACES] = {}, deck[FACES];
    for (int i = 0; i < t.deck_size; i++) pool[CARDS[i]]++;
    for (const Painting& p : t.paintings)
      if (p.cards == 1 && p.seen_by >> viewer & 1) pool[p.value]--;
    std::copy_n(pool, FACES, deck);
    for (int id = 0; id < known; id++) {
      const Painting& p = t.paintings[id];
      held[id] = {{p.value / 2.f, 0}, p.owner, p.cards, p.seen_by};
      if (!p.cards || p.seen_by >> viewer & 1) continue;
      float odds[FACES];
      for (int f = 0; f < FACES; f++) odds[f] = pool[f] * p.odds[f];
      Guess one = held[id].value = moments(odds);
      for (int f = 0; f < FACES; f++) deck[f] -= odds[f];
      float genuine = std::pow(1 - odds[0], p.cards - 1);
      held[id].value = {one.mean * p.cards * genuine, one.variance * p.cards * p.cards};
    }
    for (int f = 0; f < FACES; f++) deck[f] = std::max(deck[f], .05f * pool[f]) + 1e-6f;
    card = moments(deck), forgery = deck[0];
  }
  static Guess moments(float* odds) {
    float total = 0, sum = 0, squares = 0;
    for (int f = 0; f < FACES; f++) total += odds[f];
    for (int f = 0; f < FACES; f++)
      odds[f] /= total, sum += odds[f] * f, squares += odds[f] * f * f;
    return {sum / 2, std::max(0.f, squares - sum * sum) / 4};
  }
  // The bank's top painting, if `id` is the next to be known, or else a seat's.
  void give(int id, int seat, bool with_card = true) {
    if (id == known) held[known++] = {with_card ? card : Guess{}, seat, with_card, 0}, left--;
    held[id].owner = seat;
    if (seat != NOBODY) held[id].seen_by |= 1 << seat;
  }
  void draw(int id) {
    Held& h = held[id];
    float stake = h.value.mean;
    float variance = card.variance + forgery * stake * (stake + 2 * card.mean);
    if (!h.cards || stake) h.value = {stake * (1 - forgery) + card.mean, variance};
    h.cards++, h.seen_by = 1 << h.owner;
  }
  float repute(const Held& h, int seat) const {
    return seat == viewer || h.seen_by >> seat & 1 ? h.value.mean : h.cards * card.mean;
  }
};

struct Outlook {
  const Net& net;
  int seats;
  bool over;
  float worth[SEATS], inputs[SEATS][INPUTS];
  Layer still[SEATS];  // The part of the sum that no payment changes.

  Outlook(const Net& net, const Position& p) : net(net), seats(p.seats) {
    float all[SEAT] = {};
    for (int seat = 0; seat < seats; seat++) {
      describe(p, seat);
      for (int i = 0; i < SEAT; i++) all[i] += inputs[seat][i];
    }
    over = !p.left && (!p.turns_left || !all[4]);
    const float* lands = LANDINGS.first[p.at[p.next]];
    float left = p.left, table[TABLE] = {
        1, std::min(left, 1.f), std::min(left, 3.f) / 3, std::min(left, 8.f) / 8, left / 22,
        left ? 0 : p.turns_left / (3.f * seats), p.card.mean - 4, 4.f / seats - 1,
        left ? 3 * (lands[AUCTION] + lands[BUY]) : 0};
    for (int seat = 0; seat < seats; seat++) {
      float* x = inputs[seat];
      for (int i = 0; i < SEAT; i++) x[SEAT + i] = (all[i] - x[i]) / (seats - 1);
      std::copy_n(table, TABLE, x + 2 * SEAT);
      still[seat] = Layer{};
      net.add(still[seat], x, 0, STILL);
    }
  }
  void describe(const Position& p, int seat) {
    float valued = 0, blank = 0, total = 0, wanted = 0, weights = 0, secret = 0, coveted = 0;
    Guess best{}, least{};  // `least` is negated.
    for (int id = 0; id < p.known; id++) {
      const Held& h = p.held[id];
      if (h.owner != seat) continue;
      if (!h.cards) { blank++; continue; }
      Guess negated{-h.value.mean, h.value.variance};
      best = valued ? greater(best, h.value) : h.value;
      least = valued++ ? greater(least, negated) : negated;
      int picker = (seat + 1) % seats;
      float repute = p.repute(h, picker), weight = std::exp(2 * std::min(repute, 20.f));
      secret += !(h.seen_by >> picker & 1), coveted += repute > 3.5f ? h.value.mean - 3.5f : 0;
      total += h.value.mean, wanted += weight * h.value.mean, weights += weight;
    }
    worth[seat] = total;
    float worst = blank ? 0 : std::max(0.f, -least.mean), taken = valued ? wanted / weights : 0;
    const float *first = LANDINGS.first[p.at[seat]], *second = LANDINGS.second[p.at[seat]];
    auto soon = [&](Space space) { return first[space] + second[space] / 2; };
    float x[SEAT] = {
        std::min(valued, 1.f), std::min(valued, 2.f) / 2, std::min(valued, 4.f) / 4, valued / 6,
        std::min(blank, 1.f), std::min(blank, 4.f) / 2, total / 16, best.mean / 4, worst / 4,
        taken / 4, soon(PRIVATE) * std::max(taken - 1, 0.f), soon(SELL) * best.mean / 2,
        valued + blank ? soon(FORCED) * (3.5f - worst) : 0, blank ? 2 * soon(COLLECT) : 0,
        std::min(secret, 4.f) / 3, coveted / 4,
        1 - (seat - p.next + seats) % seats / (seats - 1.f)};
    for (int space = 0; space < 7; space++) x[17 + space] = 4 * first[space];
    for (int space = 0; space < 5; space++) x[24 + space] = 4 * second[space];
    std::copy_n(x, SEAT, inputs[seat]);
  }
  static void purse(float* x, float cash) {
    float each[7] = {float(cash >= 1), std::min(cash, 2.f) / 2, std::min(cash, 3.5f) / 3.5f,
                     float(cash >= 3.5f), std::min(cash, 6.f) / 6, std::min(cash, 11.f) / 11,
                     std::min(cash, 24.f) / 16};
    std::copy_n(each, 7, x);
  }
  // What the seat may expect to add to its fortune, give or take a sum that is the same for all.
  float gain(const int* cash, int seat) {
    if (over) return 0;
    float top = 0, second = 0, own = cash[seat] / 2.f, *x = inputs[seat] + STILL;
    for (int rival = 0; rival < seats; rival++)
      if (rival != seat) {
        second = std::max(second, std::min(top, cash[rival] / 2.f));
        top = std::max(top, cash[rival] / 2.f);
      }
    purse(x, own), purse(x + 7, top);
    float lead = std::min(own, 24.f) - std::min(top, 24.f), spans[] = {.5f, 1.5f, 4};
    for (int i = 0; i < 3; i++) x[14 + i] = std::clamp(lead / spans[i], -1.f, 1.f);
    x[17] = std::abs(x[14]), x[18] = std::abs(x[15]);
    x[19] = std::min(second, 2.f) / 2, x[20] = std::min(second, 4.f) / 4;
    x[21] = std::min(second, 10.f) / 10;
    Layer sum = still[seat];
    net.add(sum, inputs[seat], STILL, INPUTS);
    return net.output(sum);
  }
  // Each seat's lead over its rivals, of whom the richer count for more.
  void leads(const int* cash, int left, float* out) {
    float scores[SEATS], weights[SEATS], all = 0, spread = std::sqrt(6 + 1.5f * left);
    for (int s = 0; s < seats; s++) scores[s] = cash[s] / 2.f + worth[s] + gain(cash, s);
    if (seats == 2) { out[0] = scores[0] - scores[1], out[1] = -out[0]; return; }
    for (int s = 0; s < seats; s++) weights[s] = std::exp((scores[s] - scores[0]) / spread);
    for (int s = 0; s < seats; s++) {
      all = 0;
      for (int rival = 0; rival < seats; rival++) all += rival == s ? 0 : weights[rival];
      out[s] = spread * std::log(weights[s] / all);
    }
  }
};
