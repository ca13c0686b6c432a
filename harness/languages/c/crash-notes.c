/* Linked into C and C++ programs on Linux. A refused allocation and a stack overflow both end in a bare
 * SIGSEGV, so this notes on stderr which it was. It never changes how the program ends. */
#define _GNU_SOURCE
#include <signal.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

/* By system call number, because contest programs define their own `write`, `signal` and `raise`. */
#define NOTE(text) syscall(SYS_write, 2, "\n[judge] " text "\n", sizeof "\n[judge] " text "\n" - 1)

static const uint64_t NULL_PAGE_BYTES = 4096;
static const uint64_t ARGUMENT_BYTES = 1 << 20;
static const uint64_t LARGEST_FRAME_BYTES = (uint64_t)1 << 36;

/* Large enough that malloc maps it apart from the program's data and heap. */
static const size_t HANDLER_STACK_BYTES = 1 << 18;

static uintptr_t stack_top;

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);

static void *noted(void *block, int was_wanted) {
  static int has_noted;
  if (!block && was_wanted && !has_noted) {
    has_noted = 1;
    NOTE("allocation refused");
  }
  return block;
}

void *__wrap_malloc(size_t size) { return noted(__real_malloc(size), size != 0); }
void *__wrap_calloc(size_t count, size_t size) { return noted(__real_calloc(count, size), count && size); }
void *__wrap_realloc(void *old, size_t size) { return noted(__real_realloc(old, size), size != 0); }

static int is_past_stack(uintptr_t address) {
  struct rlimit limit;
  if (address > stack_top || getrlimit(RLIMIT_STACK, &limit) != 0) return 0;
  uint64_t depth = stack_top - address;
  return depth + ARGUMENT_BYTES >= limit.rlim_cur && depth < LARGEST_FRAME_BYTES;
}

static void on_fault(int number, siginfo_t *info, void *context) {
  (void)context;
  int is_access = info->si_code == SEGV_MAPERR || info->si_code == SEGV_ACCERR;
  if (is_access && (uintptr_t)info->si_addr < NULL_PAGE_BYTES) NOTE("null pointer");
  else if (is_access && is_past_stack((uintptr_t)info->si_addr)) NOTE("stack overflow");
  syscall(SYS_tgkill, syscall(SYS_getpid), syscall(SYS_gettid), number);
}

__attribute__((constructor(101))) static void watch_for_faults(void) {
  stack_t stack = {.ss_sp = __real_malloc(HANDLER_STACK_BYTES), .ss_size = HANDLER_STACK_BYTES};
  struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
  stack_top = (uintptr_t)__builtin_frame_address(0);
  sigaltstack(&stack, NULL);
  sigaction(SIGSEGV, &action, NULL);
}
