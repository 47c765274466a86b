/* A QEMU plugin for a program of one thread. At its exit it prints a line for each translated
 * block: the address, the number of instructions, and how often the block ran. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/qemu/plugin.h"

int qemu_plugin_version = QEMU_PLUGIN_VERSION;

typedef struct counter {
  uint64_t address, runs;
  size_t instructions;
  struct counter *next;
} counter;

static counter *counters;

static void count_run(unsigned cpu, void *data) {
  (void)cpu;
  ((counter *)data)->runs++;
}

static void add_counter(qemu_plugin_id_t id, struct qemu_plugin_tb *block) {
  (void)id;
  counter *added = malloc(sizeof *added);
  if (!added) {
    abort();
  }
  *added = (counter){qemu_plugin_tb_vaddr(block), 0, qemu_plugin_tb_n_insns(block), counters};
  counters = added;
  qemu_plugin_register_vcpu_tb_exec_cb(block, count_run, QEMU_PLUGIN_CB_NO_REGS, added);
}

static void print_counters(qemu_plugin_id_t id, void *data) {
  (void)id;
  (void)data;
  for (const counter *c = counters; c; c = c->next) {
    printf("%" PRIu64 " %zu %" PRIu64 "\n", c->address, c->instructions, c->runs);
  }
  (void)fflush(stdout);
}

int qemu_plugin_install(qemu_plugin_id_t id, const void *info, int argc, char **argv) {
  (void)info;
  (void)argc;
  (void)argv;
  qemu_plugin_register_vcpu_tb_trans_cb(id, add_counter);
  qemu_plugin_register_atexit_cb(id, print_counters, NULL);
  return 0;
}
