/* Products and evaluations against the model, at all lengths and alignments. Whole buffers are
 * compared, so a write into the gap between two outputs shows as well. */
#include "lab/lab.h"
#include "test/check.h"
#include "test/model.h"
#include "test/runs.h"

/* Every length up to here, which is past two of the widest strips of any back end. */
enum { ALL_LENGTHS = 272 };

static mqsig_multiplier *factors_new(const subject *s, const uint8_t *scalars, size_t count) {
  mqsig_multiplier *factors = (void *)buffer_at(16 * random_below(4), count * sizeof *factors);
  if (count > 0) {
    s->kernels->expand(s->model->field, factors, scalars, count);
  }
  return factors;
}

typedef enum { COMBINE, MULTIPLY } kernel;

static void check_product(const subject *s, kernel which, size_t outputs, size_t inputs, size_t len,
                          size_t shift) {
  const model *m = s->model;
  set_case("%s, %s, %s of %zu x %zu, length %zu, shift %zu", s->name, m->name,
           which == COMBINE ? "combine" : "multiply", outputs, inputs, len, shift);
  /* The inputs of combine may overlap. */
  mqsig_steps in_steps =
      which == COMBINE ? (mqsig_steps){random_below(2 * len + 1), 0} : random_steps(inputs, len);
  run in = run_new(inputs, len, in_steps, shift);
  run out = run_new(outputs, len, random_steps(outputs, len), shift + random_below(64));
  size_t factor_stride = inputs + random_below(3);
  size_t count = outputs == 0 ? 0 : (outputs - 1) * factor_stride + inputs;
  uint8_t *scalars = buffer_new(mqsig_field_bytes(m->field, count));
  mqsig_multiplier *factors = factors_new(s, scalars, count);

  const mqsig_product product = {out.bytes, out.steps, outputs,       in.bytes, in.steps,
                                 inputs,    factors,   factor_stride, len};
  uint8_t *wanted = wanted_product(m, &out, &in, scalars, 0, &product);
  if (which == COMBINE) {
    s->kernels->combine(m->field, out.bytes, in.bytes, in.steps.stride, factors, inputs, len);
  } else {
    s->kernels->multiply(m->field, &product);
  }
  CHECK_BYTES(out.bytes, wanted, out.size);

  buffer_free(wanted);
  buffer_free(factors);
  buffer_free(scalars);
  buffer_free(out.bytes);
  buffer_free(in.bytes);
}

static void test_products(const subject *s) {
  for (size_t len = 1; len <= ALL_LENGTHS; len++) {
    for (size_t shift = 0; shift < (s->lab ? 4 : 32); shift++) {
      check_product(s, COMBINE, 1, shift % 6, len, s->lab ? random_below(64) : shift);
    }
    for (size_t outputs = 0; outputs < (s->lab ? 3 : 10); outputs++) {
      check_product(s, MULTIPLY, outputs, random_below(7), len, random_below(64));
    }
  }
  /* Counts and lengths past any block that a kernel might work in. */
  static const size_t shapes[][3] = {{2, 300, 45}, {70, 3, 100}, {19, 67, 36}, {3, 5, 9217}};
  for (size_t i = 0; i < COUNT(shapes); i++) {
    check_product(s, COMBINE, 1, shapes[i][1], shapes[i][2], i);
    check_product(s, MULTIPLY, shapes[i][0], shapes[i][1], shapes[i][2], i);
  }
  for (size_t count = 1; count <= 70; count++) {
    check_product(s, COMBINE, 1, count, 1 + random_below(100), count);
    check_product(s, MULTIPLY, 1 + random_below(5), count, 1 + random_below(100), count);
  }
}

static void test_multiplier_alone(const subject *s) {
  for (size_t len = 1; len <= ALL_LENGTHS; len++) {
    set_case("%s, %s, mul_add of length %zu", s->name, s->model->name, len);
    uint8_t *vector = buffer_new(len), *acc = buffer_new(len), *wanted = buffer_copy(acc, len);
    uint8_t scalar = (uint8_t)random_below(s->model->order);
    model_mul_add(s->model, wanted, vector, scalar, len);
    mqsig_lab_find(s->name)->mul_add(s->model->field, acc, vector, scalar, len);
    CHECK_BYTES(acc, wanted, len);
    buffer_free(wanted);
    buffer_free(acc);
    buffer_free(vector);
  }
}

/* A rectangle or a packed triangle, alone or as part of a wider one. The first is as large as the
 * variables allow. */
static mqsig_terms block_new(size_t variables, size_t len, bool first) {
  mqsig_terms block = {.triangular = random_below(2) == 0};
  block.first_row = first ? 0 : random_below(variables);
  block.rows = first ? variables : 1 + random_below(variables - block.first_row);
  block.first_column = first || block.triangular ? block.first_row : random_below(variables);
  size_t least = block.triangular ? block.rows : 1, most = variables - block.first_column;
  block.columns = first ? most : least + random_below(most - least + 1);
  size_t width = block.columns + random_below(2) * random_below(4);
  bool packed = block.triangular || random_below(2) == 0;
  width += packed && !block.triangular ? block.rows : 0;
  block.steps = packed ? (mqsig_steps){(width - 1) * len, len} : (mqsig_steps){width * len, 0};
  block.cells = buffer_new(offset_in(block.steps, block.rows - 1) + block.columns * len);
  return block;
}

typedef enum { RANDOM_POINT, ZERO_POINT, CONSTANT_POINT } point;

static void check_evaluation(const subject *s, size_t variables, size_t len, point kind) {
  const model *m = s->model;
  set_case("%s, %s, evaluate with %zu variables, length %zu, point %d", s->name, m->name, variables,
           len, (int)kind);
  uint8_t *x = buffer_new(variables);
  for (size_t i = 0; i < variables; i++) {
    x[i] = (uint8_t)(kind == RANDOM_POINT ? x[i] % m->order
                     : kind == ZERO_POINT ? 0
                                          : m->order - 1);
  }
  mqsig_terms blocks[3];
  size_t block_count = 1 + random_below(COUNT(blocks));
  uint8_t *wanted = memset(buffer_new(len), 0, len);
  for (size_t b = 0; b < block_count; b++) {
    mqsig_terms block = blocks[b] = block_new(variables, len, b == 0);
    for (size_t i = 0; i < block.rows; i++) {
      const uint8_t *row = block.cells + offset_in(block.steps, i);
      for (size_t j = block.triangular ? i : 0; j < block.columns; j++) {
        uint8_t monomial = m->product[x[block.first_row + i]][x[block.first_column + j]];
        model_mul_add(m, wanted, row + j * len, monomial, len);
      }
    }
  }
  uint8_t *out = buffer_new(len), *scratch = buffer_at(0, mqsig_evaluate_scratch(variables));
  s->kernels->evaluate_vartime(
      m->field, out, &(mqsig_evaluation){blocks, block_count, len, x, variables}, scratch);
  CHECK_BYTES(out, wanted, len);

  for (size_t b = 0; b < block_count; b++) {
    buffer_free((void *)blocks[b].cells);
  }
  buffer_free(scratch);
  buffer_free(out);
  buffer_free(wanted);
  buffer_free(x);
}

static void test_evaluations(const subject *s) {
  for (size_t len = 1; len <= ALL_LENGTHS; len += s->lab ? 7 : 1) {
    check_evaluation(s, 1 + random_below(20), len, RANDOM_POINT);
  }
  for (size_t variables = 1; variables <= 70; variables += s->lab ? 7 : 1) {
    check_evaluation(s, variables, 1 + random_below(50), RANDOM_POINT);
  }
  for (point kind = RANDOM_POINT; kind <= CONSTANT_POINT; kind++) {
    check_evaluation(s, s->lab ? 30 : 300, 17, kind);
  }
  check_evaluation(s, 2, 40000, RANDOM_POINT);
}

static void test_kernels(const subject *s) {
  test_products(s);
  test_evaluations(s);
  if (s->lab) {
    test_multiplier_alone(s);
  }
}

int main(void) {
  for_each_subject(test_kernels);
  return 0;
}
