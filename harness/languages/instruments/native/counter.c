/* Preloaded into a program built with -finstrument-functions, which calls the hooks below around every function.
 * The record is a hash table that is mapped into memory, so it is whole however the run ends. Each of its slots is
 * two 64-bit numbers: a function's address as it is in the program's file, or 0, and how often it was called. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { SLOTS = 1 << 14 };

static struct slot {
  uint64_t address, calls;
} *table;
static uintptr_t load_offset;

void __cyg_profile_func_enter(void *function, void *caller) {
  (void)caller;
  uint64_t address = (uintptr_t)function - load_offset;
  for (unsigned probe = 0; probe < SLOTS; probe++) {
    struct slot *slot = &table[(address / 16 + probe) % SLOTS];
    uint64_t owner = __atomic_load_n(&slot->address, __ATOMIC_RELAXED);
    if (owner == 0) owner = __sync_val_compare_and_swap(&slot->address, 0, address);
    if (owner != 0 && owner != address) continue;
    __atomic_fetch_add(&slot->calls, 1, __ATOMIC_RELAXED);
    return;
  }
  /* More functions than slots. No count is better than a wrong one. */
  abort();
}

void __cyg_profile_func_exit(void *function, void *caller) { (void)function, (void)caller; }

/* The loader lists the program first. */
static int find_program(struct dl_phdr_info *program, size_t size, void *unused) {
  (void)size, (void)unused;
  load_offset = program->dlpi_addr;
  return 1;
}

__attribute__((constructor)) static void start_counting(void) {
  /* The library is also loaded into a shell that starts the program, and into commands that the program starts. */
  const char *program = getenv("JUDGE_PROGRAM");
  if (!program || strcmp(program, program_invocation_name) != 0) return;
  dl_iterate_phdr(find_program, NULL);
  /* By number, because contest programs define their own `open`. */
  int record = syscall(SYS_openat, AT_FDCWD, getenv("JUDGE_RECORD"), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (ftruncate(record, SLOTS * sizeof *table) != 0) abort();
  table = mmap(NULL, SLOTS * sizeof *table, PROT_READ | PROT_WRITE, MAP_SHARED, record, 0);
  if (table == MAP_FAILED) abort();
}
