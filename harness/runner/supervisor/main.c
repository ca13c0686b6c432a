/* The front: takes requests on stdin, one at a time. When stdin ends, it ends every run and exits. */
#include "supervisor.h"
#include <sys/prctl.h>
#include <sys/wait.h>

enum { SOLUTION, INTERACTOR, BRIEF_TURNS = 2000 };
enum record { RECORD_NONE, RECORD_BRIEF, RECORD_ALL };

/* It is followed by the orders, then by the sources given inline. With no order, it cancels the run under way. */
struct request {
  uint32_t order_lengths[2];
  uint32_t record;
  uint32_t accepting_codes[2];
};

static struct side sides[2];

static void report_failure(const char *message) {
  stop_lanes(&sides[SOLUTION].lane, &sides[INTERACTOR].lane);
  reply_error(message);
}

static void take(void *buffer, size_t length) {
  if (read_fully(STDIN_FILENO, buffer, length)) return;
  stop_lanes(&sides[SOLUTION].lane, &sides[INTERACTOR].lane);
  _exit(0);
}

static void cancel_all(void) {
  for (int i = 0; i < 2; i++) {
    if (sides[i].is_running) send_cancel(sides[i].lane.socket);
  }
}

static void start_sides(const struct request *request, int count) {
  int stdins[] = {-1, -1}, stdouts[] = {-1, -1};
  for (int i = 0; i < count; i++) {
    struct order *order = &sides[i].order;
    if ((order->length = request->order_lengths[i]) > sizeof order->text) fail("a command is too long");
    take(order->text, order->length);
    parse_order(order);
    if (sides[i].lane.pid == 0) start_lane(&sides[i].lane);
  }
  if (count == 2) open_dialogue(request->record != RECORD_NONE, stdins, stdouts);
  for (int i = 0; i < count; i++) open_streams(&sides[i], stdins[i], stdouts[i]);
  for (int i = count - 1; i >= 0; i--) start_side(&sides[i]);
}

static bool has_accepted(const struct request *request) {
  int status = sides[INTERACTOR].facts.status;
  uint32_t code = WEXITSTATUS(status);
  return WIFEXITED(status) && (code == request->accepting_codes[0] || code == request->accepting_codes[1]);
}

static void serve(const struct request *request) {
  int count = request->order_lengths[INTERACTOR] ? 2 : 1, ended_first = -1;
  bool is_abandoned = false;
  start_sides(request, count);
  while (sides[SOLUTION].is_running || sides[INTERACTOR].is_running) {
    struct pollfd events[7] = {{.fd = STDIN_FILENO, .events = POLLIN}};
    for (int i = 0; i < count; i++) {
      events[1 + 3 * i] = (struct pollfd){.fd = sides[i].stderr_fd, .events = POLLIN};
      events[2 + 3 * i] = count == 2 ? channel_interest(i) : (struct pollfd){.fd = -1};
      events[3 + 3 * i] = (struct pollfd){.fd = sides[i].is_running ? sides[i].lane.socket : -1, .events = POLLIN};
    }
    if (poll(events, 1 + 3 * count, -1) < 0) continue;
    if (events[0].revents) {
      take(&(struct request){0}, sizeof(struct request));
      cancel_all();
    }
    for (int i = 0; i < count; i++) {
      if (events[1 + 3 * i].revents) read_stderr(&sides[i]);
      if (events[2 + 3 * i].revents) serve_channel(i);
    }
    /* The interactor first: if both have ended, its going was not caused by the solution's. */
    for (int i = count - 1; i >= 0; i--) {
      if (!events[3 + 3 * i].revents) continue;
      finish_side(&sides[i]);
      if (ended_first < 0) ended_first = i;
      if (count == 2) leave_dialogue(i);
      if (i == INTERACTOR && !has_accepted(request)) cancel_all();
    }
    if (request->record == RECORD_BRIEF && turn_count > BRIEF_TURNS && !is_abandoned) {
      is_abandoned = true;
      cancel_all();
    }
  }
  if (count == 2) close_dialogue();
  const char *error = sides[*sides[SOLUTION].facts.error ? SOLUTION : count - 1].facts.error;
  if (*error) reply_error(error);
  else reply_facts(sides, count, ended_first, is_abandoned);
}

int main(int argc, char **argv) {
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGCHLD);
  sigaddset(&blocked, SIGPIPE);
  sigprocmask(SIG_BLOCK, &blocked, NULL);
  isolated = argc > 1 && strcmp(argv[1], "isolated") == 0;
  on_failure = report_failure;
  close_fds_from(3);
  must(prctl(PR_SET_CHILD_SUBREAPER, 1), "becoming a subreaper");
  if (!isolated) must(access("/proc/thread-self/children", R_OK), "this kernel does not list children in /proc");
  start_lane(&sides[SOLUTION].lane);
  reply_ready();
  for (;;) {
    struct request request;
    take(&request, sizeof request);
    if (request.order_lengths[SOLUTION] > 0) serve(&request);
  }
}
