#include <iostream>
#include <set>

#include "core_driver.h"

namespace {

constexpr unsigned KEYS = 10;
constexpr unsigned SIGNATURES_PER_KEY = 100;
constexpr unsigned CLOCK_LIMIT = 150; // the paper takes 198

class CoreTest {
public:
  explicit CoreTest(std::mt19937 &generator) : random(generator), core(generator) {}

  void change_key() {
    model_keygen(&secret_key, &public_key, fill_random, &random);
    load_key();
  }

  // Mostly back to back, with `start` on the clock after `done`.
  void sign_random_digests() {
    for (unsigned i = 0; i < SIGNATURES_PER_KEY; i++) {
      check(request_that_fails_in(0));
      if (random() % 4 == 0) {
        core.rest();
      }
    }
  }

  void sign_extreme_inputs() {
    for (const uint8_t byte : {0x00, 0x01, 0xff}) {
      Request request{};
      request.digest.fill(byte);
      request.vinegar.fill(byte);
      check(request);
    }
  }

  void retry_after_singular_layers() {
    for (const unsigned layer : {1, 2}) {
      Request request = request_that_fails_in(layer);
      check(request);
      core.rest();
      request.vinegar = request_that_fails_in(0).vinegar;
      check(request);
    }
  }

  // The abandoned attempts are singular in turn, so that a flag left standing would show.
  void reset_on_every_clock() {
    const std::array abandoned = {request_that_fails_in(0), request_that_fails_in(1)};
    const unsigned clocks = *clock_counts.begin();
    for (unsigned elapsed = 1; elapsed <= clocks; elapsed++, resets++) {
      core.start(abandoned[elapsed % 2]);
      for (unsigned i = 1; i < elapsed; i++) {
        core.step();
      }
      core.reset();
      check(request_that_fails_in(0));
    }
  }

  void erase_key() {
    secret_key = {};
    load_key();
    check(request_that_fails_in(1));
  }

  void report() const {
    std::cout << "core: " << signatures << " signatures under " << KEYS
              << " keys equal the model's and verify\n"
              << "core: " << singular[0] << " singular in layer 1, " << singular[1]
              << " in layer 2, and a reset after each of " << resets << " clocks\n";
    require(clock_counts.size() == 1, "the clocks depend on neither key nor data");
    std::cout << "clocks per signature: " << *clock_counts.begin() << '\n';
    require(*clock_counts.begin() <= CLOCK_LIMIT, "a signature is within the limit of clocks");
  }

private:
  void load_key() {
    model_key_image image;
    fill_random(&random, reinterpret_cast<uint8_t *>(&image), sizeof image); // padding is ignored
    model_arrange_key(&image, &secret_key);
    core.load(image);
  }

  unsigned sign_in_software(Signature &signature, const Request &request) const {
    return model_sign(signature.data(), &secret_key, request.digest.data(), request.vinegar.data());
  }

  // Layer 0 asks for one that succeeds. About one vinegar in 255 is singular in each layer.
  Request request_that_fails_in(unsigned layer) {
    for (unsigned tries = 0;; tries++) {
      require(tries < 20000, "the model finds vinegar of the kind wanted");
      const Request request = {random_bytes<MODEL_EQUATIONS>(random),
                               random_bytes<MODEL_FREE_VINEGARS>(random)};
      Signature signature{};
      if (sign_in_software(signature, request) == layer) {
        return request;
      }
    }
  }

  void check(const Request &request) {
    Signature expected{};
    const unsigned singular_layer = sign_in_software(expected, request);
    clock_counts.insert(core.sign(request));
    require(core.singular() == (singular_layer != 0), "the singular flag equals the model's");
    require(core.signature() == expected, "the signature equals the model's");
    if (singular_layer != 0) {
      singular.at(singular_layer - 1)++;
      return;
    }
    check_verification(core.signature(), request.digest);
    signatures++;
  }

  void check_verification(const Signature &signature, const Bytes<MODEL_EQUATIONS> &digest) {
    require(model_verify(signature.data(), &public_key, digest.data()), "the signature verifies");
    require(!model_verify(with_a_bit_flipped(signature).data(), &public_key, digest.data()),
            "a changed signature is refused");
    require(!model_verify(signature.data(), &public_key, with_a_bit_flipped(digest).data()),
            "a changed digest is refused");
  }

  template <size_t Length> Bytes<Length> with_a_bit_flipped(Bytes<Length> bytes) {
    const size_t bit = random() % (8 * Length);
    bytes[bit / 8] ^= 1U << (bit % 8);
    return bytes;
  }

  std::mt19937 &random;
  CoreDriver core;
  model_secret_key secret_key{};
  model_public_key public_key{};
  std::set<unsigned> clock_counts;
  std::array<unsigned, MODEL_LAYERS> singular{};
  unsigned signatures = 0;
  unsigned resets = 0;
};

} // namespace

void test_core(std::mt19937 &random) {
  CoreTest test(random);
  for (unsigned key = 0; key < KEYS; key++) {
    test.change_key();
    test.sign_random_digests();
    test.sign_extreme_inputs();
    test.retry_after_singular_layers();
  }
  test.reset_on_every_clock();
  test.erase_key();
  test.report();
}
