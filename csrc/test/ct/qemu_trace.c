/* A QEMU plugin for a program of one thread. For each run of straight-line code, it hashes in order
 * the addresses that the code reads and writes and where it goes next. Together those hashes settle
 * the whole trace, and one that differs says where. It prints them as ADDRESS:HASH,ADDRESS:HASH...
 */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/qemu/plugin.h"
#include "test/ct/watch.h"

int qemu_plugin_version = QEMU_PLUGIN_VERSION;

typedef struct site {
  uint64_t address, hash;
  bool visited;
  struct site *next_visited;
} site;

static site entry, *current, *visited; /* `current` is NULL between traces */

/* One-to-one in each argument, so that a single difference is never lost. */
static void note(uint64_t value) {
  uint64_t hash = (current->hash ^ value) * 0x9e3779b97f4a7c15;
  current->hash = (hash ^ hash >> 29) + 1;
}

static void on_block(unsigned cpu, void *data) {
  (void)cpu;
  site *next = data;
  if (current) {
    note(next->address);
    if (!next->visited) {
      *next = (site){next->address, 0, true, visited};
      visited = next;
    }
    current = next;
  }
}

static void on_access(unsigned cpu, uint32_t info, uint64_t address, void *data) {
  (void)cpu;
  (void)info;
  (void)data;
  if (current) {
    note(address);
  }
}

static void on_translation(qemu_plugin_id_t id, struct qemu_plugin_tb *block) {
  (void)id;
  site *added = calloc(1, sizeof *added);
  if (!added) {
    abort();
  }
  added->address = qemu_plugin_tb_vaddr(block);
  qemu_plugin_register_vcpu_tb_exec_cb(block, on_block, QEMU_PLUGIN_CB_NO_REGS, added);
  for (size_t i = 0; i < qemu_plugin_tb_n_insns(block); i++) {
    qemu_plugin_register_vcpu_mem_cb(qemu_plugin_tb_get_insn(block, i), on_access,
                                     QEMU_PLUGIN_CB_NO_REGS, QEMU_PLUGIN_MEM_RW, NULL);
  }
}

static void on_syscall(qemu_plugin_id_t id, unsigned cpu, int64_t number, uint64_t signal) {
  (void)id;
  (void)cpu;
  if (number != WATCH_SYSCALL) {
    return;
  }
  current = signal == WATCH_START ? &entry : NULL;
  for (; visited; visited = visited->next_visited) {
    printf("%" PRIx64 ":%" PRIx64 "%c", visited->address, visited->hash,
           visited->next_visited ? ',' : ' ');
    visited->visited = false;
  }
  fflush(stdout);
}

int qemu_plugin_install(qemu_plugin_id_t id, const void *info, int argc, char **argv) {
  (void)info;
  (void)argc;
  (void)argv;
  qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
  qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
  return 0;
}
