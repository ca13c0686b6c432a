/* POSIX has no call that lists processes or gives another's memory, so `ps` is asked. */
#include "posix.h"
#ifndef __APPLE__
#include <time.h>

/* One `ps` takes several milliseconds. */
const long long SHORTEST_SAMPLE_INTERVAL_US = 50 * 1000;

/* From "hh:mm:ss" or "mm:ss.cc". */
static long long microseconds_in(char *time) {
  double seconds = strtod(time, &time);
  while (*time == ':') seconds = seconds * 60 + strtod(time + 1, &time);
  return seconds * 1e6;
}

int list_processes(struct process table[MAX_LISTED]) {
  /* With S, the time includes that of the children which a process has waited for. */
  FILE *lines = open_ps("axS -o pid= -o ppid= -o pgid= -o rss= -o state= -o time=");
  int count = 0, pid, parent, group;
  long long resident_kib;
  char state[16], time[32];
  while (count < MAX_LISTED && fscanf(lines, "%d %d %d %lld %15s %31s", &pid, &parent, &group, &resident_kib, state, time) == 6) {
    struct usage usage = {.cpu_us = microseconds_in(time), .memory_kib = resident_kib, .threads = 1};
    usage.is_active = *state == 'R' || *state == 'D';
    table[count++] = (struct process){.pid = pid, .parent = parent, .group = group, .usage = usage};
  }
  pclose(lines);
  if (count == 0) fail("the POSIX back end needs a ps that takes BSD options");
  return count;
}

/* `ps` may give whole seconds only. */
void measure_process(struct process *process) {
  clockid_t clock;
  struct timespec time;
  if (clock_getcpuclockid(process->pid, &clock) != 0 || clock_gettime(clock, &time) < 0) return;
  raise_to(&process->usage.cpu_us, time.tv_sec * 1000000LL + time.tv_nsec / 1000);
}
#endif
