/* Every product and inverse, in every field and by every multiplier. */
#include "test/check.h"
#include "test/model.h"

static unsigned ands, xors;

static uint64_t counted(unsigned *gates, uint64_t result) {
  ++*gates;
  return result;
}

#define GATE_AND(a, b) counted(&ands, (uint64_t)((a) & (b)))
#define GATE_XOR(a, b) counted(&xors, (uint64_t)((a) ^ (b)))

#include "lab/lab.h"
#include "portable/bitsliced.h"

/* Values from the schemes' specifications, which tie the model to the right fields. */
static void test_model(void) {
  static const uint8_t products[][4] = {
      {0, 0x02, 0x02, 0x03}, {0, 0x04, 0x04, 0x06}, {0, 0x08, 0x08, 0x0d}, {0, 0x07, 0x0b, 0x01},
      {1, 0x10, 0x10, 0x18}, {1, 0x53, 0xca, 0x0d}, {1, 0xff, 0xff, 0x9c}, {1, 0x53, 0xfd, 0x01},
      {2, 0x02, 0x08, 0x03}, {2, 0x07, 0x0b, 0x04}, {2, 0x0f, 0x0f, 0x0a}, {2, 0x02, 0x09, 0x01},
      {3, 0x02, 0x80, 0x1b}, {3, 0x57, 0x83, 0xc1}, {3, 0x53, 0xca, 0x01},
  };
  for (size_t i = 0; i < COUNT(products); i++) {
    const uint8_t *p = products[i];
    set_case("%s, %02x * %02x", model_at(p[0])->name, p[1], p[2]);
    CHECK(model_at(p[0])->product[p[1]][p[2]] == p[3]);
  }
}

static void test_tables_and_inverse(const model *m) {
  CHECK((size_t)1 << m->field->bits == m->order);
  for (size_t a = 0; a < m->order; a++) {
    set_case("%s, inverse of %02zx", m->name, a);
    uint8_t inverse = model_inverse(m, (uint8_t)a);
    CHECK((inverse == 0) == (a == 0));
    CHECK(m->field->inverse[a] == inverse);
    CHECK(mqsig_bitsliced_invert(m->field, (uint8_t)a) == inverse);
  }
  for (unsigned b = 0; b < m->field->bits; b++) {
    for (unsigned value = 0; value < 256; value++) {
      set_case("%s, basis %u, byte %02x", m->name, b, value);
      uint8_t byte = (uint8_t)value, wanted = 0;
      model_mul_add(m, &wanted, &byte, (uint8_t)(1 << b), 1);
      CHECK((m->field->basis[b].low[byte % 16] ^ m->field->basis[b].high[byte / 16]) == wanted);
    }
  }
}

static void test_circuit(void) {
  /* Lane i of these planes holds the element i. */
  static const uint64_t every_element[4] = {0xaaaa, 0xcccc, 0xf0f0, 0xff00};
  for (unsigned a = 0; a < 16; a++) {
    set_case("the circuit, a = %u", a);
    int16_t planes[4];
    for (unsigned bit = 0; bit < 4; bit++) {
      planes[bit] = a >> bit & 1 ? -1 : 0;
    }
    ands = xors = 0;
    bit_matrix matrix = tower_matrix(planes);
    for (unsigned bit = 0; bit < 4; bit++) {
      uint64_t plane = row_times_planes(matrix.rows[bit], every_element);
      for (unsigned b = 0; b < 16; b++) {
        CHECK((plane >> b & 1) == (model_at(0)->product[a][b] >> bit & 1U));
      }
    }
    CHECK(ands == 16 && xors == 17);
  }
}

static void test_lab_tables(void) {
  set_case("the 256-byte table");
  CHECK(mqsig_opaque((uintptr_t)mqsig_lab_table) % 128 == 0);
  for (size_t a = 0; a < 16; a++) {
    CHECK_BYTES(mqsig_lab_table[a], model_at(0)->product[a], 16);
  }
  CHECK_BYTES(mqsig_lab_extra_table, model_at(0)->product[8], 16);
}

static void test_lab_list(void) {
  set_case("the lab's list");
  size_t count = 0;
  for (; mqsig_lab_method_at(count); count++) {
    const mqsig_lab_method *method = mqsig_lab_method_at(count);
    CHECK(mqsig_lab_find(method->name) == method);
    CHECK(mqsig_lab_backend(method).kernels == method->kernels);
  }
  CHECK(count == (strcmp(mqsig_backend_at(0)->name, "portable") == 0 ? 2 : 6));
  CHECK(mqsig_lab_find("table") == NULL);
}

static void test_all_products(const subject *s) {
  const model *m = s->model;
  uint8_t every_byte[256];
  for (size_t i = 0; i < 256; i++) {
    every_byte[i] = (uint8_t)i;
  }
  for (size_t a = 0; a < m->order; a++) {
    set_case("%s, %s, times %02zx", s->name, m->name, a);
    uint8_t scalar = (uint8_t)a, wanted[256] = {0}, got[256] = {0};
    model_mul_add(m, wanted, every_byte, scalar, 256);
    mqsig_multiplier factor;
    s->kernels->expand(m->field, &factor, &scalar, 1);
    s->kernels->combine(m->field, got, every_byte, 0, &factor, 1, 256);
    CHECK_BYTES(got, wanted, 256);
    if (s->lab) {
      mqsig_lab_find(s->name)->mul_add(m->field, got, every_byte, scalar, 256);
      CHECK(is_filled(got, 256, 0));
    }
  }
}

int main(void) {
  test_model();
  for (size_t i = 0; model_at(i); i++) {
    test_tables_and_inverse(model_at(i));
  }
  test_circuit();
  test_lab_tables();
  test_lab_list();
  for_each_subject(test_all_products);
  return 0;
}
