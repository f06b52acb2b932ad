// Fits one of `hard`'s networks by TD(lambda) in self-play, and prints its weights in hundredths.
#include <cstdio>
#include <cstring>
#include <numeric>
#include <string>

#include "player.h"

constexpr float LAMBDA = .6f, FIRST_RATE = .003f;
constexpr int GAMES_A_STEP = 4;

struct Moment { int mover, from, to; float inputs[SEATS][INPUTS], gain[SEATS], earned[SEATS]; };

// How lucky a roll was for the mover, by a linear fit for each space. Its mean is nothing whatever
// the fit, so taking it from the error removes noise and adds no bias.
float luck_of(const Moment& m, float error) {
  static float fits[30][INPUTS];
  const float* x = m.inputs[m.mover];
  auto worth = [&](int space) { return std::inner_product(x, x + INPUTS, fits[space], 0.f); };
  float luck = worth(m.to);
  for (int pips = 1; pips <= 6; pips++) luck -= worth((m.from + pips) % 30) / 6;
  float step = (error - luck) * .03f / std::inner_product(x, x + INPUTS, x, 1.f);
  for (int i = 0; i < INPUTS; i++) fits[m.to][i] += step * x[i];
  return luck;
}

// Adds the gradient of one game, as seat 0 saw it.
void learn(const Net& net, Table& table, Net& slope) {
  static std::vector<Moment> moments;
  moments.clear();
  int seats = table.seats;
  for (bool more = true; more;) {
    Position p(table, 0);
    p.next = table.turn, p.turns_left += table.turns_left >= 0;
    Outlook outlook(net, p);
    Moment& m = moments.emplace_back();
    for (int s = 0; s < seats; s++)
      m.gain[s] = outlook.gain(p.cash, s), m.earned[s] = table.luck[s] - table.fortune(s);
    std::memcpy(m.inputs, outlook.inputs, seats * sizeof m.inputs[0]);
    m.mover = table.turn, m.from = table.at[m.mover];
    more = table.play();
    m.to = table.at[m.mover];
    for (int s = 0; s < seats; s++) m.earned[s] += table.fortune(s) - table.luck[s];
  }
  float ahead[SEATS] = {};
  for (auto m = moments.rbegin(); m != moments.rend(); m++) {
    float error[SEATS], shared = 0;
    for (int s = 0; s < seats; s++) shared += error[s] = m->earned[s] + ahead[s] - m->gain[s];
    float luck = luck_of(*m, error[m->mover] - shared / seats);
    for (int s = 0; s < seats; s++) {
      float own = error[s] - shared / seats - (s == m->mover ? luck : -luck / (seats - 1));
      ahead[s] = m->gain[s] + LAMBDA * own;
      Layer sum{};
      net.add(sum, m->inputs[s], 0, INPUTS);
      Layer back;
      for (int u = 0; u < UNITS; u++) {
        back[u] = (sum[u] > 0) * net.rows[INPUTS][u] * own;
        slope.rows[INPUTS][u] += std::max(sum[u], 0.f) * own;
      }
      for (int i = 0; i < INPUTS; i++) {
        float input = m->inputs[s][i];
        for (int u = 0; u < UNITS; u++) slope.rows[i][u] += back[u] * input;
      }
    }
  }
}

int main(int count, char** words) {
  if (count != 5)
    return std::fputs("Usage: fit EDITION FEWEST_SEATS MOST_SEATS GAMES\n", stderr), 2;
  bool stakes = words[1] == std::string("high-stakes");
  int fewest = std::stoi(words[2]), most = std::stoi(words[3]);
  int steps = std::stoi(words[4]) / GAMES_A_STEP;
  std::mt19937 luck(1);
  std::normal_distribution<float> bell;
  static Net net, momentum, energy;
  for (Layer& row : net.rows)
    for (int u = 0; u < UNITS; u++) row[u] = .12f * bell(luck);
  static Strategist strategists[SEATS];
  Player* players[SEATS];
  for (int step = 1; step <= steps; step++) {
    Net slope{};
    for (int game = 0; game < GAMES_A_STEP; game++) {
      for (int s = 0; s < SEATS; s++) {
        players[s] = &strategists[s];
        strategists[s].net = &net, strategists[s].whim = .5f * bell(luck);
      }
      Table table(fewest + luck() % (most - fewest + 1), stakes, luck(), players);
      learn(net, table, slope);
    }
    // Adam, with a little decay, at a rate that falls to nothing.
    float rate = FIRST_RATE * std::pow(1 - (step - 1.f) / steps, 2.f);
    float warm = 1 - std::pow(.999f, float(step));
    for (int i = 0; i <= INPUTS; i++)
      for (int u = 0; u < UNITS; u++) {
        float g = slope.rows[i][u];
        float m = momentum.rows[i][u] += .1f * (g - momentum.rows[i][u]);
        float e = energy.rows[i][u] += .001f * (g * g + 1e-6f - energy.rows[i][u]);
        net.rows[i][u] += rate * (m / std::sqrt(e / warm) - .01f * net.rows[i][u]);
      }
  }
  for (Layer& row : net.rows)
    for (int u = 0; u < UNITS; u++)
      std::printf("%ld%c", std::lround(100 * row[u]), u + 1 < UNITS ? ' ' : '\n');
}
