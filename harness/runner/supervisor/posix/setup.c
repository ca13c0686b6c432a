/* A worker here is a plain child process. */
#include "posix.h"

const struct isolation *set_up_coordinator(bool is_isolated) {
  if (is_isolated) fail("isolation needs the Linux back end");
  return NULL;
}

pid_t fork_worker(void) { return must(fork(), "fork"); }

void set_up_worker(struct worker *self) { (void)self; }
