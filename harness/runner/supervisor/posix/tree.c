/* Measures, counts and kills the processes of a run. */
#include "posix.h"

static struct process table[MAX_LISTED];

/* Lists the machine's processes in `table`, marks those of the run, and returns the length of the list. */
static int list_run(pid_t leader) {
  static pid_t members[MAX_LISTED];
  int count = leader ? list_processes(table) : 0, member_count = 0;
  for (int i = 0; i < count; i++) {
    table[i].is_of_run = table[i].group == leader || table[i].pid == leader;
    if (table[i].is_of_run) members[member_count++] = table[i].pid;
  }
  for (int member = 0; member < member_count; member++) {
    for (int i = 0; i < count; i++) {
      if (table[i].is_of_run || table[i].parent != members[member]) continue;
      table[i].is_of_run = true;
      members[member_count++] = table[i].pid;
    }
  }
  return count;
}

/* Pages that processes share are counted for each of them. */
struct usage measure_processes(const struct worker *worker, const struct run *run) {
  (void)run;
  struct usage total = {0};
  for (int i = list_run(worker->mailbox->pid) - 1; i >= 0; i--) {
    if (!table[i].is_of_run) continue;
    measure_process(&table[i]);
    total.cpu_us += table[i].usage.cpu_us;
    total.memory_kib += table[i].usage.memory_kib;
    total.threads += table[i].usage.threads;
    total.is_active |= table[i].usage.is_active;
    total.processes++;
  }
  return total;
}

/* Most programs leave nothing, which a few calls show. */
static bool is_anything_left(const struct worker *worker) {
  pid_t leader = worker->mailbox ? worker->mailbox->pid : 0;
  return leader && (kill(-leader, 0) == 0 || has_marked_processes(worker));
}

int count_processes(const struct worker *self) {
  if (!is_anything_left(self)) return 0;
  int processes = measure_processes(self, NULL).processes;
  return processes > 0 ? processes : 1; /* a stray, at least */
}

void kill_processes(const struct worker *worker) {
  if (!is_anything_left(worker)) return;
  kill(-worker->mailbox->pid, SIGKILL);
  kill_marked_processes(worker);
}
