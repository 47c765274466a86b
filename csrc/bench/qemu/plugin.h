/* As much of QEMU's plugin interface as our plugins use. Debian installs no header for it. */
#ifndef MQSIG_BENCH_QEMU_PLUGIN_H
#define MQSIG_BENCH_QEMU_PLUGIN_H

#include <stddef.h>
#include <stdint.h>

/* QEMU 7 and 8 load version 1. From QEMU 9 on, compile with -DQEMU_PLUGIN_VERSION=2. */
#ifndef QEMU_PLUGIN_VERSION
#define QEMU_PLUGIN_VERSION 1
#endif

typedef uint64_t qemu_plugin_id_t;
struct qemu_plugin_tb; /* a translated block: instructions that run straight through */
struct qemu_plugin_insn;

enum { QEMU_PLUGIN_CB_NO_REGS = 0, QEMU_PLUGIN_MEM_RW = 3 };

/* A plugin defines these two. */
extern int qemu_plugin_version;
int qemu_plugin_install(qemu_plugin_id_t id, const void *info, int argc, char **argv);

typedef void qemu_on_translation(qemu_plugin_id_t id, struct qemu_plugin_tb *block);
typedef void qemu_on_execution(unsigned cpu, void *data);
typedef void qemu_on_access(unsigned cpu, uint32_t info, uint64_t address, void *data);
/* Seven more arguments follow, which a callback may leave out. */
typedef void qemu_on_syscall(qemu_plugin_id_t id, unsigned cpu, int64_t number, uint64_t first);
typedef void qemu_on_exit(qemu_plugin_id_t id, void *data);

void qemu_plugin_register_vcpu_tb_trans_cb(qemu_plugin_id_t id, qemu_on_translation *callback);
void qemu_plugin_register_vcpu_syscall_cb(qemu_plugin_id_t id, qemu_on_syscall *callback);
void qemu_plugin_register_atexit_cb(qemu_plugin_id_t id, qemu_on_exit *callback, void *data);
void qemu_plugin_register_vcpu_tb_exec_cb(struct qemu_plugin_tb *block, qemu_on_execution *callback,
                                          int flags, void *data);
void qemu_plugin_register_vcpu_mem_cb(struct qemu_plugin_insn *instruction,
                                      qemu_on_access *callback, int flags, int kinds, void *data);

size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *block);
uint64_t qemu_plugin_tb_vaddr(const struct qemu_plugin_tb *block);
struct qemu_plugin_insn *qemu_plugin_tb_get_insn(const struct qemu_plugin_tb *block, size_t index);

#endif
