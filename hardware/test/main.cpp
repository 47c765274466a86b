#include <iostream>

#include "bench.h"

// The one argument is the seed of all keys and inputs.
int main(int argc, char **argv) {
  try {
    const std::string seed = argc == 2 ? argv[1] : "";
    require(!seed.empty() && seed.size() <= 9 &&
                seed.find_first_not_of("0123456789") == std::string::npos,
            "the seed is a whole number of at most 9 digits");
    std::mt19937 random(std::stoul(seed));
    std::cout << std::unitbuf << "seed: " << seed << '\n';

    // Registers and memories power up with random contents.
    Verilated::randReset(2);
    Verilated::randSeed(std::stoi(seed) + 1);

    test_multiplier();
    test_inverter();
    test_solver(random);
    test_core(random);
    return 0;
  } catch (const std::exception &failure) {
    std::cerr << "FAILED, " << failure.what() << '\n';
    return 1;
  }
}
