/*
 * Runs programs under limits and reports facts about them. docs/architecture.md has the protocol.
 *
 * The front (main.c) talks to the harness and owns every stream. It hands each program to a lane (lane.c),
 * a long-lived child that starts the program, watches it and clears up after it. When isolated, a lane is
 * process 1 of its own namespaces. An interaction uses two lanes, so the two sides cannot see each other.
 */
#pragma once
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <unistd.h>

enum { MAX_ORDER_BYTES = 128 * 1024, MAX_STRINGS = 1024, MAX_FILES = 8, MAX_PROCESSES = 64, MAX_THREADS = 1024 };
enum { MAX_FDS = 3 + 2 * MAX_FILES, CHUNK_BYTES = 64 * 1024 };

/* order.c: one program to run. The pointers lead into `text`. */
struct order {
  char text[MAX_ORDER_BYTES];
  size_t length;
  char *argv[MAX_STRINGS], *env[MAX_STRINGS];
  /* What the program sees, parents first: 'r' + a path to read, 'w' + one to write, 'h' + one to hide. */
  char *view[MAX_STRINGS];
  /* A source is '@' + a path, or '=' + the number of bytes that follow the request. */
  char *stdin_source, *file_names[MAX_FILES], *file_sources[MAX_FILES], *collect[MAX_FILES];
  int argc, env_count, view_count, file_count, collect_count;
  long long cpu_us, wall_us, memory_kib, output_bytes, scratch_bytes;
};
void parse_order(struct order *order);

/* The descriptors that go with an order: stdin, stdout, stderr, each file to put, each file to collect. */
static inline int fd_count(const struct order *order) { return 3 + order->file_count + order->collect_count; }

enum stop { STOP_NONE, STOP_CPU, STOP_WALL, STOP_MEMORY, STOP_OUTPUT, STOP_PROCESSES, STOP_CANCELLED };

/* What a lane sends back. */
struct facts {
  int status;
  enum stop stop;
  long long cpu_us, wall_us, memory_kib, stack_kib;
  bool filled_scratch, collected[MAX_FILES];
  char error[512];
};

/* system.c */
extern void (*on_failure)(const char *message);
_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
int must(int result, const char *what);
long long now_us(void);
bool read_fully(int fd, void *buffer, size_t length);
bool write_fully(int fd, const void *buffer, size_t length);
void copy_file(int from, int to, long long most_bytes);
void join_path(char path[PATH_MAX], const char *first, const char *second);
void close_fds_from(int first);
void remove_tree(int parent, const char *name);

/* lane.c */
struct lane {
  pid_t pid;
  int socket;
  char folder[PATH_MAX]; /* holds the scratch folder of a lane that is not isolated */
};
extern bool isolated;
void start_lane(struct lane *lane);
void stop_lanes(struct lane *first, struct lane *second);
void receive_facts(const struct lane *lane, struct facts *facts);

/* messages.c */
void send_order(int socket, const struct order *order, const int *fds);
void send_cancel(int socket);
bool receive_order(int socket, struct order *order, int *fds);

/* launch.c, watch.c */
pid_t launch(struct order *order, const int *fds, const char *root, const char *scratch);
void watch(pid_t pid, const struct order *order, int stdout_fd, int socket, struct facts *facts);

/* tree.c: everything below this process */
struct usage {
  long long cpu_us, memory_kib;
  int processes, threads;
};
extern const char *proc_folder;
struct usage measure_tree(long long peak_kib);
long long stack_kib_of(pid_t pid);
void kill_tree(void);

/* scratch.c */
struct scratch {
  char path[PATH_MAX];
  bool is_ready;
  long long bytes;
  /* As they were when it was made. */
  struct stat when_fresh;
  long long inodes_free, attribute_bytes;
};
void prepare_scratch(struct scratch *scratch, const struct order *order, const int *fds);
void collect_scratch(const struct scratch *scratch, const struct order *order, const int *fds, struct facts *facts);
void discard_scratch_if_used(struct scratch *scratch);

/* namespaces.c, view.c, filter.c */
#define HOLDER "/sys" /* covered, in a lane's mount namespace, by the file system that holds its views */
struct view {
  char root[32];
  char *key;
  size_t key_length;
  struct scratch scratch;
};
pid_t fork_isolated(void);
void set_up_isolation(uid_t uid, gid_t gid);
void mount_tmpfs(const char *path, const char *options);
void mount_proc(const char *path);
void make_read_only(const char *path);
struct view *view_for(const struct order *order);
void restore_tmp_binds(const char *scratch_path);
void install_filter(void);

/* side.c: one program of a request, as the front sees it */
enum { STDERR_END_BYTES = 16 * 1024 };
struct side {
  struct order order;
  struct lane lane;
  struct facts facts;
  int fds[MAX_FDS];
  bool is_running;
  int stderr_fd;
  char stderr_text[3 * STDERR_END_BYTES];
  size_t stderr_length;
  bool is_stderr_cut;
  /* Stdout and the collected files. They stay open until the next request, for the harness to read. */
  int outputs[1 + MAX_FILES], output_count;
};
void open_streams(struct side *side, int piped_stdin, int piped_stdout);
void start_side(struct side *side);
void read_stderr(struct side *side);
void finish_side(struct side *side);

/* dialogue.c: channel 0 carries the solution's words, channel 1 the interactor's */
enum { KEPT_TURNS = 16, TURN_BYTES = 400 };
struct turn {
  int speaker;
  size_t length;
  bool is_cut;
  char text[TURN_BYTES];
};
extern struct turn turns[KEPT_TURNS];
extern long turn_count;
void open_dialogue(bool is_recorded, int stdins[2], int stdouts[2]);
struct pollfd channel_interest(int speaker);
void serve_channel(int speaker);
void leave_dialogue(int speaker);
void close_dialogue(void);

/* reply.c */
void reply_ready(void);
void reply_error(const char *message);
void reply_facts(const struct side *sides, int count, int ended_first, bool is_abandoned);
