/* Takes one sample of a run from /proc. It reads one small file for each process, and more only when it must. */
#include "linux.h"

const long long SHORTEST_SAMPLE_INTERVAL_US = 5000;

struct process {
  char state;
  int threads;
  long long cpu_us, resident_kib;
};

static long long number_after(const char *text, const char *label) {
  const char *found = strstr(text, label);
  return found ? atoll(found + strlen(label)) : 0;
}

/* False if it has gone. The CPU time includes that of the children it has waited for. */
static bool parse_stat(const char *text, struct process *process) {
  const char *fields = strrchr(text, ')');
  long long ticks[4], pages;
  if (!fields || sscanf(fields, ") %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %lld %lld %*s %*s %d %*s %*s %*s %lld",
                        &process->state, &ticks[0], &ticks[1], &ticks[2], &ticks[3], &process->threads, &pages) != 7) {
    return false;
  }
  process->cpu_us = (ticks[0] + ticks[1] + ticks[2] + ticks[3]) * 1000000 / sysconf(_SC_CLK_TCK);
  process->resident_kib = pages * (sysconf(_SC_PAGESIZE) / 1024);
  return true;
}

/* A process that stopped itself is still in the call that sent the signal. */
static bool has_stopped_itself(pid_t pid, pid_t thread) {
  const char *text = read_proc("%d/task/%d/syscall", pid, thread);
  long call = strtol(text, NULL, 10);
  return call == SYS_kill || call == SYS_tkill || call == SYS_tgkill;
}

static bool is_runnable(char state) { return state == 'R' || state == 'D'; }

/* What its first thread does not show: another may be running, or hold the memory after the first has ended. */
static bool has_active_thread(pid_t pid, struct process *process) {
  struct listing threads = threads_of(pid);
  bool is_stopped = false;
  for (int i = 0; i < threads.count; i++) {
    struct process thread;
    if (!parse_stat(read_proc("%d/task/%d/stat", pid, threads.ids[i]), &thread)) continue;
    raise_to(&process->resident_kib, thread.resident_kib);
    if (is_runnable(thread.state)) return true;
    if (thread.state == 'T' && has_stopped_itself(pid, threads.ids[i])) return false;
    is_stopped |= thread.state == 'T';
  }
  return is_stopped;
}

/* Counts once the pages that processes share. The kernel walks every page for this, so it is slow. */
static long long proportional_kib(const struct listing *tree, const long long *resident_kib) {
  long long total_kib = 0;
  for (int i = 0; i < tree->count; i++) {
    long long share_kib = number_after(read_proc("%d/smaps_rollup", tree->ids[i]), "\nPss:");
    total_kib += share_kib > 0 ? share_kib : resident_kib[i];
  }
  return total_kib;
}

struct usage measure_processes(const struct worker *worker, const struct run *run) {
  struct listing tree = list_run(worker);
  struct usage usage = {0};
  long long resident_kib[MAX_LISTED] = {0}, sum_kib = 0;
  for (int i = 0; i < tree.count; i++) {
    struct process process;
    if (!parse_stat(read_proc("%d/stat", tree.ids[i]), &process)) continue;
    if (is_runnable(process.state)) usage.is_active = true;
    else if (process.threads > 1 || process.state == 'T') usage.is_active |= has_active_thread(tree.ids[i], &process);
    sum_kib += resident_kib[i] = process.resident_kib;
    raise_to(&usage.memory_kib, process.resident_kib);
    usage.cpu_us += process.cpu_us;
    usage.threads += process.threads;
    usage.processes++;
  }
  /* The largest process stands for all, unless the others could pass the limit or add an eighth to the peak. */
  long long peak_kib = run->facts.memory_kib;
  raise_to(&peak_kib, usage.memory_kib);
  if (usage.processes > 1 && (sum_kib > run->program.memory_kib || sum_kib > peak_kib + peak_kib / 8)) {
    raise_to(&usage.memory_kib, proportional_kib(&tree, resident_kib));
  }
  if (usage.memory_kib > run->facts.memory_kib) {
    usage.stack_kib = number_after(read_proc("%d/status", worker->mailbox->pid), "\nVmStk:");
  }
  return usage;
}
