/* Waits for a program, ends it at a limit, and then ends whatever it left running. */
#include "supervisor.h"
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

enum { SAMPLE_US = 5000 };

struct run {
  pid_t pid;
  bool has_ended;
  long long reaped_cpu_us;
  struct facts *facts;
};

static void raise_to(long long *peak, long long value) {
  if (value > *peak) *peak = value;
}

/* Orphans come to the lane too, so every process of the run is counted here or in its parent's figures. */
static pid_t reap(struct run *run, int flags) {
  int status;
  struct rusage usage;
  pid_t pid = wait4(-1, &status, flags | __WALL, &usage);
  if (pid <= 0) return pid;
  run->reaped_cpu_us += (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000LL;
  run->reaped_cpu_us += usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
  raise_to(&run->facts->cpu_us, run->reaped_cpu_us);
  raise_to(&run->facts->memory_kib, usage.ru_maxrss);
  if (pid == run->pid) {
    run->has_ended = true;
    run->facts->status = status;
    run->facts->wall_us += now_us();
  }
  return pid;
}

static enum stop sample(struct run *run, const struct order *order, int stdout_fd) {
  struct facts *facts = run->facts;
  struct usage usage = measure_tree(facts->memory_kib);
  struct stat output;
  if (usage.memory_kib > facts->memory_kib) raise_to(&facts->stack_kib, stack_kib_of(run->pid));
  raise_to(&facts->cpu_us, run->reaped_cpu_us + usage.cpu_us);
  raise_to(&facts->memory_kib, usage.memory_kib);
  if (usage.processes > MAX_PROCESSES || usage.threads > MAX_THREADS) return STOP_PROCESSES;
  if (facts->memory_kib > order->memory_kib) return STOP_MEMORY;
  if (fstat(stdout_fd, &output) == 0 && output.st_size > order->output_bytes) return STOP_OUTPUT;
  if (facts->cpu_us > order->cpu_us) return STOP_CPU;
  return facts->wall_us + now_us() > order->wall_us ? STOP_WALL : STOP_NONE;
}

/* Readable when a child has ended. main.c blocks the signal. */
static int child_events(void) {
  static int fd;
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  return fd ? fd : (fd = must(signalfd(-1, &signals, SFD_CLOEXEC), "signalfd"));
}

static void end_the_rest(struct run *run) {
  if (reap(run, WNOHANG) < 0) return;
  if (run->facts->stop == STOP_NONE && measure_tree(LLONG_MAX).processes >= MAX_PROCESSES) {
    run->facts->stop = STOP_PROCESSES;
  }
  do kill_tree();
  while (reap(run, 0) > 0);
}

/* `facts->wall_us` comes in as minus the time of the start. */
void watch(pid_t pid, const struct order *order, int stdout_fd, int socket, struct facts *facts) {
  struct run run = {.pid = pid, .facts = facts};
  struct pollfd events[] = {{.fd = child_events(), .events = POLLIN}, {.fd = socket, .events = POLLIN}};
  long long sample_at = now_us() + SAMPLE_US;
  while (!run.has_ended && facts->stop == STOP_NONE) {
    long long wait_us = sample_at - now_us();
    poll(events, 2, wait_us > 0 ? (wait_us + 999) / 1000 : 0);
    if (events[0].revents) {
      read_fully(events[0].fd, &(struct signalfd_siginfo){0}, sizeof(struct signalfd_siginfo));
      for (int count = 0; !run.has_ended && count < 10 * MAX_PROCESSES && reap(&run, WNOHANG) > 0;) count++;
    }
    if (run.has_ended) break;
    if (events[1].revents) {
      facts->stop = STOP_CANCELLED;
    } else if (now_us() >= sample_at) {
      facts->stop = sample(&run, order, stdout_fd);
      sample_at = now_us() + SAMPLE_US;
    }
  }
  if (!run.has_ended) kill(pid, SIGKILL);
  end_the_rest(&run);
}
