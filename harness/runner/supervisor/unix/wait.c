/* A worker waits for its program, or for word to kill it, and then ends whatever the program left running. */
#include "unix.h"
#include <sys/select.h>

/* Takes one ended child's figures, which include those of all the children that it waited for. */
static pid_t reap(struct mailbox *mailbox, long long started_us, int flags) {
  int status;
  struct rusage usage;
  struct facts *facts = &mailbox->facts;
  pid_t pid = wait4(-1, &status, flags | __WALL, &usage);
  if (pid <= 0) return pid;
  facts->cpu_us += (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000LL;
  mailbox->reaped_cpu_us = facts->cpu_us += usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
  raise_to(&facts->memory_kib, usage.ru_maxrss / MAXRSS_UNITS_PER_KIB);
  if (pid != mailbox->pid) return pid;
  facts->exit_code = WEXITSTATUS(status);
  facts->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  facts->wall_us = now_us() - started_us;
  return pid;
}

static void wake_up(int signal) { (void)signal; }

/* Sleeps until a child ends, which gives false, or the coordinator speaks or dies. */
static bool is_told_to_kill(int socket, bool may_sleep) {
  fd_set readable;
  sigset_t only_sigpipe;
  FD_ZERO(&readable);
  FD_SET(socket, &readable);
  sigemptyset(&only_sigpipe);
  sigaddset(&only_sigpipe, SIGPIPE);
  return pselect(socket + 1, &readable, NULL, NULL, may_sleep ? NULL : &(struct timespec){0}, &only_sigpipe) > 0;
}

void await_program(const struct worker *self, long long started_us) {
  struct mailbox *mailbox = self->mailbox;
  must(sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake_up}, NULL), "sigaction");
  for (pid_t pid; !mailbox->was_killed && (pid = reap(mailbox, started_us, WNOHANG)) != mailbox->pid;) {
    mailbox->was_killed = is_told_to_kill(self->socket, pid == 0);
  }
  if (mailbox->was_killed) {
    kill(mailbox->pid, SIGKILL);
  } else {
    int left = count_processes(self);
    if (left == 0) return;
    if (left >= MAX_PROCESSES) mailbox->facts.stop = STOP_PROCESSES;
  }
  do kill_processes(self);
  while (reap(mailbox, started_us, 0) > 0);
}
