/*
 * The back end for macOS and other Unix systems. It cannot isolate, and orphans do not come back to it. So a run is
 * its program's process group with all that descends from it, and strays.c finds what has left even that.
 */
#pragma once
#include "../unix/unix.h"

enum { MAX_LISTED = 8192 };

struct process {
  pid_t pid, parent, group;
  bool is_of_run;
  struct usage usage;
};

/* darwin.c on macOS, ps.c elsewhere. The first lists the machine's processes; the second completes one's `usage`. */
int list_processes(struct process table[MAX_LISTED]);
void measure_process(struct process *process);

/* strays.c */
bool has_marked_processes(const struct worker *worker);
void kill_marked_processes(const struct worker *worker);
FILE *open_ps(const char *arguments);
