// What the test benches share. They drive the RTL through its ports and compare with the model.
#ifndef MQSIG_HARDWARE_BENCH_H
#define MQSIG_HARDWARE_BENCH_H

#include <array>
#include <cstdint>
#include <random>
#include <stdexcept>
#include <string>

#include "model/model.h"
#include "verilated.h"

void test_multiplier();
void test_inverter();
void test_solver(std::mt19937 &random);
void test_core(std::mt19937 &random);

inline void require(bool condition, const char *claim) {
  if (!condition) {
    throw std::runtime_error(std::string("not true: ") + claim);
  }
}

template <size_t Length> using Bytes = std::array<uint8_t, Length>;

// A model_random whose context is a std::mt19937.
inline void fill_random(void *generator, uint8_t *out, size_t len) {
  for (size_t i = 0; i < len; i++) {
    out[i] = static_cast<uint8_t>((*static_cast<std::mt19937 *>(generator))());
  }
}

template <size_t Length> Bytes<Length> random_bytes(std::mt19937 &random) {
  Bytes<Length> bytes{};
  fill_random(&random, bytes.data(), Length);
  return bytes;
}

// Byte i of a bus is its bits [8*i +: 8].
template <size_t Words, size_t Length> void drive(VlWide<Words> &bus, const Bytes<Length> &bytes) {
  static_assert((Length + 3) / 4 == Words);
  bus = {};
  for (size_t i = 0; i < Length; i++) {
    bus.at(i / 4) |= uint32_t{bytes[i]} << (i % 4 * 8);
  }
}

template <size_t Length, size_t Words> Bytes<Length> sample(const VlWide<Words> &bus) {
  static_assert((Length + 3) / 4 == Words);
  Bytes<Length> bytes{};
  for (size_t i = 0; i < Length; i++) {
    bytes[i] = static_cast<uint8_t>(bus.at(i / 4) >> (i % 4 * 8));
  }
  return bytes;
}

// One rising edge.
template <class Design> void tick(Design &design) {
  design.clock = 0;
  design.eval();
  design.clock = 1;
  design.eval();
}

#endif
