#include <iostream>

#include "Vgf_mul3.h"
#include "Vpartial_inverter.h"
#include "bench.h"

namespace {

uint8_t power(uint8_t base, unsigned exponent) {
  uint8_t result = 1;
  for (unsigned i = 0; i < exponent; i++) {
    result = model_multiply(result, base);
  }
  return result;
}

} // namespace

void test_multiplier() {
  require(power(2, 8) == (power(2, 6) ^ power(2, 3) ^ power(2, 2) ^ 1),
          "the model's field has x^8 = x^6 + x^3 + x^2 + 1");

  Vgf_mul3 multiplier;
  const uint32_t inputs = 1U << 24;
  for (uint32_t input = 0; input < inputs; input++) {
    multiplier.a = static_cast<uint8_t>(input >> 16);
    multiplier.b = static_cast<uint8_t>(input >> 8);
    multiplier.c = static_cast<uint8_t>(input);
    multiplier.eval();
    require(multiplier.product ==
                model_multiply(model_multiply(multiplier.a, multiplier.b), multiplier.c),
            "the multiplier gives a * b * c");
  }
  std::cout << "multiplier: all " << inputs << " inputs\n";
}

void test_inverter() {
  Vpartial_inverter inverter;
  const unsigned inputs = 256;
  for (unsigned input = 0; input < inputs; input++) {
    const auto beta = static_cast<uint8_t>(input);
    inverter.beta = beta;
    inverter.eval();
    require(inverter.s1 == power(beta, 2 + 4 + 8), "s1 is beta^14");
    require(inverter.s2 == power(beta, 16 + 32 + 64), "s2 is beta^112");
    require(inverter.beta_128 == power(beta, 128), "beta_128 is beta^128");
    const uint8_t inverse =
        model_multiply(model_multiply(inverter.s1, inverter.s2), inverter.beta_128);
    require(beta == 0 ? inverse == 0 : model_multiply(inverse, beta) == 1,
            "the three parts multiply to the inverse");
  }
  std::cout << "partial inverter: all " << inputs << " inputs\n";
}
