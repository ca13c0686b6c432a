/* Lists and measures processes on macOS, which has calls for what other systems leave to `ps`. */
#include "posix.h"
#ifdef __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>
#include <sys/sysctl.h>

const long long SHORTEST_SAMPLE_INTERVAL_US = 10 * 1000;

int list_processes(struct process table[MAX_LISTED]) {
  static struct kinfo_proc found[MAX_LISTED];
  int query[] = {CTL_KERN, KERN_PROC, KERN_PROC_UID, geteuid()};
  size_t length = sizeof found;
  must(sysctl(query, 4, found, &length, NULL, 0), "listing processes");
  int count = length / sizeof *found;
  for (int i = 0; i < count; i++) {
    table[i] = (struct process){
        .pid = found[i].kp_proc.p_pid, .parent = found[i].kp_eproc.e_ppid, .group = found[i].kp_eproc.e_pgid};
  }
  return count;
}

/* Times come in ticks, which are nanoseconds only on Intel. */
static long long microseconds_of(uint64_t ticks) {
  static mach_timebase_info_data_t tick;
  if (tick.denom == 0 && mach_timebase_info(&tick) != KERN_SUCCESS) fail("cannot read the length of a clock tick");
  return ticks * tick.numer / tick.denom / 1000;
}

void measure_process(struct process *process) {
  struct proc_taskinfo task;
  struct rusage_info_v2 used;
  if (proc_pidinfo(process->pid, PROC_PIDTASKINFO, 0, &task, sizeof task) != sizeof task) return; /* it has ended */
  uint64_t ticks = task.pti_total_user + task.pti_total_system;
  if (proc_pid_rusage(process->pid, RUSAGE_INFO_V2, (rusage_info_t *)&used) == 0) {
    ticks += used.ri_child_user_time + used.ri_child_system_time;
  }
  process->usage = (struct usage){.cpu_us = microseconds_of(ticks),
                                  .memory_kib = task.pti_resident_size / 1024,
                                  .threads = task.pti_threadnum,
                                  .is_active = task.pti_numrunning > 0};
}
#endif
