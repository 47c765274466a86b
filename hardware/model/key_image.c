/* Puts the coefficients in the order of the terms in rtl/term_table.sv. Each row of the array has
 * its own run of pages, and each sum begins on a new page. */
#include "algebra.h"

typedef struct {
  uint8_t (*pages)[MODEL_KEY_SLOTS];
  size_t terms;
} row_writer;

static void put(row_writer *row, uint8_t coefficient) {
  row->pages[row->terms / MODEL_KEY_SLOTS][row->terms % MODEL_KEY_SLOTS] = coefficient;
  row->terms++;
}

static void end_sum(row_writer *row) {
  row->terms = (row->terms + MODEL_KEY_SLOTS - 1) / MODEL_KEY_SLOTS * MODEL_KEY_SLOTS;
}

static void put_right_side(row_writer *row, const model_secret_key *key, size_t equation,
                           size_t vinegars) {
  for (size_t j = 0; j <= MODEL_EQUATIONS; j++) {
    put(row, key->l1_inverse[j][equation]);
  }
  for (size_t i = 0; i < vinegars; i++) {
    for (size_t j = i; j < vinegars; j++) {
      put(row, key->central.cell[i][j][equation]);
    }
    put(row, key->central.cell[i][MODEL_ONE][equation]);
  }
  put(row, key->central.cell[MODEL_ONE][MODEL_ONE][equation]);
  end_sum(row);
}

static void put_matrix(row_writer *row, const model_secret_key *key, size_t equation,
                       size_t vinegars) {
  for (size_t i = 0; i < vinegars; i++) {
    for (size_t oil = vinegars; oil < vinegars + MODEL_OILS; oil++) {
      put(row, key->central.cell[i][oil][equation]);
    }
  }
  for (size_t oil = vinegars; oil < vinegars + MODEL_OILS; oil++) {
    put(row, key->central.cell[oil][MODEL_ONE][equation]);
  }
  end_sum(row);
}

void model_arrange_key(model_key_image *image, const model_secret_key *key) {
  for (size_t index = 0; index < MODEL_OILS; index++) {
    row_writer row = {.pages = &image->word[index * MODEL_KEY_PAGES]};
    for (size_t layer = 0; layer < MODEL_LAYERS; layer++) {
      put_right_side(&row, key, layer * MODEL_OILS + index, model_vinegars(layer));
      put_matrix(&row, key, layer * MODEL_OILS + index, model_vinegars(layer));
    }
    for (size_t output = index; output < MODEL_VARIABLES; output += MODEL_OILS) {
      for (size_t j = 0; j < MODEL_EXTENDED; j++) {
        put(&row, key->l2_inverse[j][output]);
      }
      end_sum(&row);
    }
  }
}
