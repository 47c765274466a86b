// Works the ports of the signing core, and checks its handshake on every clock.
#ifndef MQSIG_HARDWARE_CORE_DRIVER_H
#define MQSIG_HARDWARE_CORE_DRIVER_H

#include <algorithm>

#include "Vrainbow_sign.h"
#include "Vrainbow_sign___024root.h"
#include "bench.h"

using Signature = Bytes<MODEL_VARIABLES>;

struct Request {
  Bytes<MODEL_EQUATIONS> digest;
  Bytes<MODEL_FREE_VINEGARS> vinegar;
};

class CoreDriver {
public:
  explicit CoreDriver(std::mt19937 &generator) : random(generator) { reset(); }

  void reset() {
    core.reset = 1;
    disturbed_tick();
    core.reset = 0;
    require(!core.busy && !core.done && !singular() && signature() == Signature{},
            "a reset clears the outputs");
    require(secrets_are_wiped(), "a reset wipes the working registers");
  }

  void load(const model_key_image &image) {
    core.key_write = 1;
    for (size_t address = 0; address < (size_t{1} << ADDRESS_BITS); address++) {
      // Addresses past the key must change nothing.
      auto word = random_bytes<MODEL_KEY_SLOTS>(random);
      if (address < MODEL_KEY_WORDS) {
        std::copy_n(image.word[address], word.size(), word.begin());
      }
      core.key_address = static_cast<uint16_t>(address);
      drive(core.key_word, word);
      tick(core);
    }
    core.key_write = 0;
  }

  // The first clock of a signature.
  void start(const Request &request) {
    drive(core.digest, request.digest);
    drive(core.vinegar, request.vinegar);
    core.start = 1;
    tick(core);
    core.start = 0;
  }

  // Any later clock.
  void step() {
    require(core.busy && !core.done, "the core is busy until it is done");
    disturbed_tick();
  }

  // Returns the rising edges from the one that takes `start` to the one that raises `done`, both
  // included.
  unsigned sign(const Request &request) {
    unsigned clocks = 1;
    bool shown = false;
    for (start(request); !core.done; clocks++) {
      require(clocks < TIMEOUT, "the core finishes");
      step();
      shown = shown || signature() != Signature{};
    }
    require(!core.busy, "the core is free when it is done");
    require(!(singular() && shown), "nothing of a singular attempt reaches the port");
    require(secrets_are_wiped(), "the working registers are wiped when it is done");
    return clocks;
  }

  void rest() {
    const Signature held = signature();
    const bool was_singular = singular();
    disturbed_tick();
    require(!core.busy && !core.done, "an idle core is neither busy nor done");
    require(signature() == held && singular() == was_singular, "an idle core holds its result");
    require(secrets_are_wiped(), "an idle core holds no working values");
  }

  bool singular() const { return core.singular != 0; }
  Signature signature() const { return sample<MODEL_VARIABLES>(core.signature); }

private:
  static constexpr unsigned ADDRESS_BITS = 10;
  static constexpr unsigned TIMEOUT = 1000;

  // Puts noise on every input that the core promises to ignore just now.
  void disturbed_tick() {
    drive(core.digest, random_bytes<MODEL_EQUATIONS>(random));
    drive(core.vinegar, random_bytes<MODEL_FREE_VINEGARS>(random));
    drive(core.key_word, random_bytes<MODEL_KEY_SLOTS>(random));
    core.key_address = static_cast<uint16_t>(random() % MODEL_KEY_WORDS);
    core.key_write = core.busy & random();
    core.start = (core.busy | core.reset) & random();
    tick(core);
    core.key_write = 0;
    core.start = 0;
  }

  template <class Signal> static bool is_zero(const Signal &signal) {
    const auto *bytes = reinterpret_cast<const uint8_t *>(&signal);
    return std::all_of(bytes, bytes + sizeof signal, [](uint8_t byte) { return byte == 0; });
  }

  // The only look inside: simulation.vlt makes these signals readable.
  bool secrets_are_wiped() const {
    const auto &inside = *core.rootp;
    return is_zero(inside.rainbow_sign__DOT__terms__DOT__x) &&
           is_zero(inside.rainbow_sign__DOT__terms__DOT__digest) &&
           is_zero(inside.rainbow_sign__DOT__solver__DOT__column) &&
           is_zero(inside.rainbow_sign__DOT__solver__DOT__pivot_rows);
  }

  std::mt19937 &random;
  Vrainbow_sign core;
};

#endif
