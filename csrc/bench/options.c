#include "bench/options.h"

#include <string.h>

#include "bench/fail.h"

const char bench_usage[] =
    "Usage: mqsig-bench [options]\n"
    "\n"
    "Times the multipliers of \"Look-up the Rainbow\", alone and in whole Rainbow, and then\n"
    "every scheme. Messages have 32 bytes, keys are prepared, and every result is checked.\n"
    "\n"
    "  --scheme ID        only this scheme\n"
    "  --op NAME          only keygen, sign, verify, or one of these:\n"
    "                       online    MQ-Sign signing with a token that is already made\n"
    "                       block     MQ-Sign signing by block inversion: make a token and use it\n"
    "                       multiply  a multiplier alone, in the field of a Rainbow scheme\n"
    "  --backend NAME     use this back end in place of the best one\n"
    "  --multiplier NAME  use this multiplier (Rainbow only)\n"
    "  --bytes N          the length of the vector for a multiplier alone\n"
    "  --threads N        threads for key generation (default 1)\n"
    "  --json             print JSON in place of tables\n"
    "  --iterations N     time nothing: do a fixed set-up and then exactly N of --op with\n"
    "                     --scheme, so that an outside counter can subtract a run with N = 0\n"
    "  --serve            answer each line \"ID OP COUNT\" of the input with nanoseconds\n"
    "  --list             name the back ends, multipliers and schemes\n"
    "  --help             print this\n";

enum { MOST_THREADS = 256, MOST_ITERATIONS = 1000000000 };

bool bench_parse_number(size_t *number, const char *text, size_t least, size_t most) {
  uint64_t value = 0;
  const char *digit = text;
  for (; *digit >= '0' && *digit <= '9' && value <= most; digit++) {
    value = value * 10 + (uint64_t)(*digit - '0');
  }
  *number = (size_t)value;
  return digit > text && *digit == '\0' && value >= least && value <= most;
}

static size_t number_of(const char *flag, const char *text, size_t least, size_t most) {
  size_t number = 0;
  if (!bench_parse_number(&number, text, least, most)) {
    bench_fail(BENCH_BAD_USAGE, "%s needs a whole number from %zu to %zu, not \"%s\"", flag, least,
               most, text);
  }
  return number;
}

static const mqsig_backend *find_backend(const char *name) {
  const mqsig_backend *backend = mqsig_backend_at(0);
  for (size_t i = 1; backend && strcmp(backend->name, name) != 0; i++) {
    backend = mqsig_backend_at(i);
  }
  return backend;
}

static void refuse_if(bool wrong, const char *complaint) {
  if (wrong) {
    bench_fail(BENCH_BAD_USAGE, "%s", complaint);
  }
}

static void require_known(bool known, const char *kind, const char *name) {
  if (!known) {
    bench_fail(BENCH_BAD_USAGE, "there is no %s \"%s\" here", kind, name);
  }
}

static void set_mode(bench_options *options, bench_mode mode) {
  refuse_if(options->mode != BENCH_TABLES && options->mode != mode,
            "--iterations, --serve and --list exclude one another");
  options->mode = mode;
}

/* Takes the word after a flag. */
static const char *value_of(char ***word) {
  const char *flag = **word;
  if (!*++*word) {
    bench_fail(BENCH_BAD_USAGE, "%s needs a value", flag);
  }
  return **word;
}

static void parse_flag(bench_options *options, char ***word) {
  const char *flag = **word;
  if (strcmp(flag, "--scheme") == 0) {
    options->scheme = mqsig_scheme_find(value_of(word));
    require_known(options->scheme, "scheme", **word);
  } else if (strcmp(flag, "--op") == 0) {
    options->operation = bench_operation_find(value_of(word));
    require_known(options->operation != BENCH_OPERATIONS, "operation", **word);
  } else if (strcmp(flag, "--backend") == 0) {
    options->backend = find_backend(value_of(word));
    require_known(options->backend, "back end", **word);
  } else if (strcmp(flag, "--multiplier") == 0) {
    options->method = mqsig_lab_find(value_of(word));
    require_known(options->method, "multiplier", **word);
  } else if (strcmp(flag, "--bytes") == 0) {
    options->bytes = number_of(flag, value_of(word), 1, BENCH_LONGEST_VECTOR);
  } else if (strcmp(flag, "--threads") == 0) {
    options->threads = (unsigned)number_of(flag, value_of(word), 1, MOST_THREADS);
  } else if (strcmp(flag, "--iterations") == 0) {
    options->iterations = number_of(flag, value_of(word), 0, MOST_ITERATIONS);
    set_mode(options, BENCH_REPEAT);
  } else if (strcmp(flag, "--serve") == 0) {
    set_mode(options, BENCH_SERVE);
  } else if (strcmp(flag, "--list") == 0) {
    set_mode(options, BENCH_LIST);
  } else {
    require_known(strcmp(flag, "--json") == 0, "option", flag);
    options->json = true;
  }
}

static void check_choices(const bench_options *options) {
  const mqsig_scheme *scheme = options->scheme;
  bool multiply = options->operation == BENCH_MULTIPLY;
  bool tokens = options->operation == BENCH_ONLINE || options->operation == BENCH_BLOCK;
  bool rainbow = scheme && scheme->family == &mqsig_rainbow;
  refuse_if(options->backend && (options->method || multiply),
            "--backend goes with neither --multiplier nor --op multiply");
  refuse_if((options->method || multiply) && scheme && !rainbow,
            "the multipliers work only in Rainbow's fields");
  refuse_if(tokens && (options->method || (scheme && !bench_scheme_has(scheme, BENCH_ONLINE))),
            "only MQ-Sign has --op online and --op block");
  refuse_if(options->bytes && !multiply, "--bytes needs --op multiply");
}

static void check_mode(const bench_options *options) {
  bool has_operation = options->operation != BENCH_OPERATIONS;
  if (options->mode == BENCH_SERVE) {
    refuse_if(options->scheme || has_operation || options->method,
              "--serve takes only --backend and --threads");
  }
  if (options->mode == BENCH_REPEAT) {
    refuse_if(!options->scheme || !has_operation, "--iterations needs --scheme and --op");
    refuse_if(options->operation == BENCH_MULTIPLY && (!options->method || !options->bytes),
              "--iterations with --op multiply needs --multiplier and --bytes");
    if (options->operation == BENCH_ONLINE && options->iterations > BENCH_TOKEN_STOCK) {
      bench_fail(BENCH_BAD_USAGE, "the fixed set-up makes only %d tokens", BENCH_TOKEN_STOCK);
    }
  }
  refuse_if(options->json && options->mode != BENCH_TABLES,
            "--json goes with none of --iterations, --serve and --list");
}

bench_options bench_parse_options(int argc, char **argv) {
  bench_options options = {.mode = BENCH_TABLES, .operation = BENCH_OPERATIONS, .threads = 1};
  for (char **word = argv + 1; word < argv + argc; word++) {
    if (strcmp(*word, "--help") == 0 || strcmp(*word, "-h") == 0) {
      return (bench_options){.mode = BENCH_HELP};
    }
    parse_flag(&options, &word);
  }
  check_choices(&options);
  check_mode(&options);
  return options;
}
