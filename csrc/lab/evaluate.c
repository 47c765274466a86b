#include "lab/methods.h"

/* The sum over i of x[i] * (the sum over j of x[j] * cell(i, j)), on part of each cell. */
static void add_block(const mqsig_kernels *kernels, const mqsig_field *field, uint8_t *out,
                      const mqsig_evaluation *map, const mqsig_terms *block,
                      const mqsig_multiplier *x, uint8_t *row_sum, size_t start, size_t len) {
  for (size_t i = 0; i < block->rows; i++) {
    size_t first = block->triangular ? i : 0;
    if (first < block->columns) {
      size_t offset = mqsig_steps_offset(block->steps, i) + first * map->len + start;
      memset(row_sum, 0, len);
      kernels->combine(field, row_sum, block->cells + offset, map->len,
                       x + block->first_column + first, block->columns - first, len);
      kernels->combine(field, out + start, row_sum, 0, x + block->first_row + i, 1, len);
    }
  }
}

void mqsig_lab_evaluate(const mqsig_kernels *kernels, const mqsig_field *field, uint8_t *out,
                        const mqsig_evaluation *map, uint8_t *scratch) {
  mqsig_multiplier *x = (mqsig_multiplier *)scratch;
  size_t taken = map->variables * sizeof *x;
  size_t room = mqsig_evaluate_scratch(map->variables) - taken;
  for (size_t i = 0; i < map->variables; i++) {
    kernels->expand(field, &x[i], &map->x[i], 1);
  }
  memset(out, 0, map->len);
  for (size_t start = 0; start < map->len; start += room) {
    size_t len = map->len - start < room ? map->len - start : room;
    for (size_t b = 0; b < map->block_count; b++) {
      add_block(kernels, field, out, map, &map->blocks[b], x, scratch + taken, start, len);
    }
  }
}
