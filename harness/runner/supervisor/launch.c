/* Starts a program. vfork copies no page tables, and its cost does not show in the program's figures. */
#include "supervisor.h"
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

static void limit(int resource, long long wanted) {
  struct rlimit limits;
  getrlimit(resource, &limits);
  if ((rlim_t)wanted < limits.rlim_max) limits.rlim_max = wanted;
  limits.rlim_cur = limits.rlim_max;
  setrlimit(resource, &limits);
}

/* Python solutions often raise it, and fail if they may not. The stack counts as memory in any case. */
static void size_stack(long long wanted) {
  struct rlimit limits;
  getrlimit(RLIMIT_STACK, &limits);
  limits.rlim_cur = (rlim_t)wanted < limits.rlim_max ? (rlim_t)wanted : limits.rlim_max;
  setrlimit(RLIMIT_STACK, &limits);
}

/* Returns only on failure. The exec drops every capability, so the program can never leave `root`. */
static void become(const struct order *order, const int *fds, const char *root, const char *scratch) {
  if ((root && chroot(root) < 0) || chdir(scratch) < 0) return;
  for (int fd = 0; fd < 3; fd++) dup2(fds[fd], fd);
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  size_stack(order->memory_kib * 1024);
  limit(RLIMIT_FSIZE, 1 + (order->output_bytes > order->scratch_bytes ? order->output_bytes : order->scratch_bytes));
  limit(RLIMIT_CPU, order->cpu_us / 1000000 + 2); /* a backstop: watch.c acts long before */
  limit(RLIMIT_NOFILE, 256);
  limit(RLIMIT_CORE, 1); /* unlike 0, this also keeps a core from being piped to a crash reporter */
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  execve(order->argv[0], order->argv, order->env);
}

/* Returns -1 and sets errno if the program could not be started. */
pid_t launch(struct order *order, const int *fds, const char *root, const char *scratch) {
  static char home[PATH_MAX], temporary[PATH_MAX];
  static volatile int failure;
  join_path(home, "HOME=", scratch);
  join_path(temporary, "TMPDIR=", scratch);
  memcpy(order->env + order->env_count, (char *[]){home, temporary, NULL}, 3 * sizeof(char *));
  failure = 0;
  pid_t pid = vfork();
  if (pid == 0) {
    become(order, fds, root, scratch);
    failure = errno;
    _exit(127);
  }
  if (pid < 0 || failure == 0) return pid;
  waitpid(pid, NULL, 0);
  errno = failure;
  return -1;
}
