/* A lane runs one program after another, and leaves nothing of one for the next. */
#include "supervisor.h"
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

enum { SOCKET = 3 };

bool isolated;
static const struct lane *self;
static struct scratch plain_scratch;

static void end_everything(const struct lane *lane) {
  do kill_tree();
  while (wait(NULL) > 0);
  if (*lane->folder) remove_tree(AT_FDCWD, lane->folder);
}

static void report_failure(const char *message) {
  struct facts facts = {0};
  snprintf(facts.error, sizeof facts.error, "%s", message);
  end_everything(self);
  write_fully(SOCKET, &facts, sizeof facts);
}

static void run(struct order *order, const int *fds) {
  struct view *view = isolated ? view_for(order) : NULL;
  struct scratch *scratch = view ? &view->scratch : &plain_scratch;
  struct facts facts = {0};
  prepare_scratch(scratch, order, fds);
  facts.wall_us = -now_us();
  pid_t pid = view ? launch(order, fds, view->root, "/tmp") : launch(order, fds, NULL, scratch->path);
  if (pid < 0) snprintf(facts.error, sizeof facts.error, "cannot start %s: %s", order->argv[0], strerror(errno));
  else watch(pid, order, fds[1], SOCKET, &facts);
  collect_scratch(scratch, order, fds, &facts);
  for (int i = 0; i < fd_count(order); i++) close(fds[i]);
  write_fully(SOCKET, &facts, sizeof facts);
  discard_scratch_if_used(scratch);
}

static _Noreturn void serve(int socket, uid_t uid, gid_t gid) {
  static struct order order;
  int fds[MAX_FDS];
  on_failure = NULL;
  dup2(socket, SOCKET);
  fcntl(SOCKET, F_SETFD, FD_CLOEXEC);
  close_fds_from(SOCKET + 1);
  /* The harness must see the front's streams close when the front dies. */
  for (int fd = 0; fd < SOCKET; fd++) dup2(SOCKET, fd);
  on_failure = report_failure;
  if (isolated) {
    set_up_isolation(uid, gid);
  } else {
    must(prctl(PR_SET_CHILD_SUBREAPER, 1), "becoming a subreaper");
    join_path(plain_scratch.path, self->folder, "/scratch");
  }
  write_fully(SOCKET, &(struct facts){0}, sizeof(struct facts));
  while (receive_order(SOCKET, &order, fds)) run(&order, fds);
  end_everything(self);
  _exit(0);
}

void start_lane(struct lane *lane) {
  int ends[2];
  uid_t uid = geteuid();
  gid_t gid = getegid();
  must(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends), "socketpair");
  if (!isolated) {
    join_path(lane->folder, getenv("TMPDIR"), "/judge-XXXXXX");
    if (!mkdtemp(lane->folder)) fail("making a scratch folder in %s: %s", getenv("TMPDIR"), strerror(errno));
  }
  self = lane;
  pid_t pid = isolated ? must(fork_isolated(), "making namespaces") : must(fork(), "fork");
  if (pid == 0) serve(ends[1], uid, gid);
  close(ends[1]);
  lane->pid = pid;
  lane->socket = ends[0];
  struct facts ready;
  receive_facts(lane, &ready);
  if (*ready.error) fail("%s", ready.error);
}

void receive_facts(const struct lane *lane, struct facts *facts) {
  if (!read_fully(lane->socket, facts, sizeof *facts)) fail("the process that watches the run has died");
}

/* A lane that was killed could not clear up, so the front does it as well. */
void stop_lanes(struct lane *first, struct lane *second) {
  if (first->pid) close(first->socket);
  if (second->pid) close(second->socket);
  end_everything(first);
  end_everything(second);
}
