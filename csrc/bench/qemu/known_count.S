/* Executes exactly 3004 instructions, which checks the counter before each use. */
  .globl _start
_start:
  mov x1, #1000
1:
  eor v0.16b, v0.16b, v1.16b
  subs x1, x1, #1
  b.ne 1b
  mov x0, #0
  mov x8, #93 /* exit */
  svc #0
