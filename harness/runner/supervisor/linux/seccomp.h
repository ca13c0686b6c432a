/* The parts of the kernel's interface that filter.c uses. Systems on musl often have no kernel headers. */
#pragma once
#include <stdint.h>

struct sock_filter {
  uint16_t code;
  uint8_t if_true, if_false;
  uint32_t value;
};

struct sock_fprog {
  unsigned short length;
  struct sock_filter *rules;
};

struct seccomp_data {
  int nr;
  uint32_t arch;
  uint64_t instruction_pointer, args[6];
};

enum { BPF_LD_W_ABS = 0x20, BPF_RET = 0x06, BPF_JEQ = 0x15, BPF_JGE = 0x35, BPF_JSET = 0x45 };
enum { SECCOMP_RET_ALLOW = 0x7fff0000, SECCOMP_RET_ERRNO = 0x50000 };
enum { SECCOMP_SET_MODE_FILTER = 1, SECCOMP_FILTER_FLAG_SPEC_ALLOW = 4 };
#define AUDIT_ARCH_X86_64 0xC000003Eu
#define AUDIT_ARCH_AARCH64 0xC00000B7u
