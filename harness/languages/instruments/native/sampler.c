/* Preloaded into a C, C++ or Rust program. At each tick of its CPU clock, it appends a line to the record:
 *
 *   SYMBOL ADDRESS ADDRESS ...
 *
 * The addresses are the program's own stack frames, innermost first, in hexadecimal and as they are in its file.
 * SYMBOL is the function of a shared library that the first of them was calling, or "-".
 * Each line is written at once, so the record survives however the run ends. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>
#include <unwind.h>

enum { MOST_FRAMES = 256, MOST_SYMBOL_BYTES = 300, ADDRESS_BYTES = 2 * sizeof(uintptr_t) + 1 };

static int record;
static uintptr_t load_offset, program_start = UINTPTR_MAX, program_end;

struct stack {
  int has_left_handler, steps, depth;
  uintptr_t library_address, addresses[MOST_FRAMES];
};

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *context, void *argument) {
  struct stack *stack = argument;
  int was_interrupted = 0;
  uintptr_t address = _Unwind_GetIPInfo(context, &was_interrupted);
  stack->has_left_handler |= was_interrupted;
  if (!stack->has_left_handler) return _URC_NO_REASON;
  /* A return address lies just past its call, which may be the end of a source line. */
  if (!was_interrupted) address--;
  if (address >= program_start && address < program_end) stack->addresses[stack->depth++] = address - load_offset;
  else if (stack->depth == 0) stack->library_address = address;
  return ++stack->steps < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static char *append_address(char *end, uintptr_t address) {
  int digits = 1;
  for (uintptr_t rest = address >> 4; rest; rest >>= 4) digits++;
  *end++ = ' ';
  while (digits--) *end++ = "0123456789abcdef"[(address >> 4 * digits) & 15];
  return end;
}

static void take_sample(int signal_number) {
  (void)signal_number;
  int saved_errno = errno;
  struct stack stack = {0};
  _Unwind_Backtrace(add_frame, &stack);
  Dl_info library;
  int is_named = stack.library_address && dladdr((void *)stack.library_address, &library) && library.dli_sname;
  const char *symbol = is_named ? library.dli_sname : "-";
  char line[MOST_SYMBOL_BYTES + MOST_FRAMES * ADDRESS_BYTES + 1];
  char *end = mempcpy(line, symbol, strnlen(symbol, MOST_SYMBOL_BYTES));
  for (int frame = 0; frame < stack.depth; frame++) end = append_address(end, stack.addresses[frame]);
  *end++ = '\n';
  /* By number, because contest programs define their own `write` and `open`. */
  syscall(SYS_write, record, line, end - line);
  errno = saved_errno;
}

/* The loader lists the program first. */
static int find_program(struct dl_phdr_info *program, size_t size, void *unused) {
  (void)size, (void)unused;
  load_offset = program->dlpi_addr;
  for (int i = 0; i < program->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &program->dlpi_phdr[i];
    uintptr_t start = load_offset + segment->p_vaddr;
    if (segment->p_type != PT_LOAD) continue;
    if (start < program_start) program_start = start;
    if (start + segment->p_memsz > program_end) program_end = start + segment->p_memsz;
  }
  return 1;
}

__attribute__((constructor)) static void start_sampling(void) {
  /* The library is also loaded into a shell that starts the program, and into commands that the program starts. */
  const char *program = getenv("JUDGE_PROGRAM");
  if (!program || strcmp(program, program_invocation_name) != 0) return;
  record = syscall(SYS_openat, AT_FDCWD, getenv("JUDGE_RECORD"), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  dl_iterate_phdr(find_program, NULL);
  /* The unwinder sets itself up on its first use, which is not safe in a signal handler. */
  _Unwind_Backtrace(add_frame, &(struct stack){0});
  sigaction(SIGPROF, &(struct sigaction){.sa_handler = take_sample, .sa_flags = SA_RESTART}, NULL);
  struct timeval interval = {.tv_usec = atoi(getenv("JUDGE_INTERVAL_US"))};
  setitimer(ITIMER_PROF, &(struct itimerval){interval, interval}, NULL);
}
