/*
 * Attaches a program to the judge's own stdin, stdout or stderr. A terminal is handed over as it is, so that the
 * program buffers as it does by itself. Anything else gets a pipe and a process that copies through it: a socket
 * cannot be opened as /dev/stdin, and a file's descriptor would let an isolated program open that file for writing.
 */
#include "unix.h"

static pid_t copiers[3];

/* The judge's streams are shared with other processes, which may have made them non-blocking. */
static bool is_ready_after_error(int fd, short events) {
  return errno == EAGAIN && poll(&(struct pollfd){.fd = fd, .events = events}, 1, -1) > 0;
}

static _Noreturn void copy_until_end(int from, int to) {
  static char chunk[CHUNK_BYTES];
  if (dup2(from, STDIN_FILENO) < 0 || dup2(to, STDOUT_FILENO) < 0) _exit(1);
  close_fds_from(STDERR_FILENO);
  for (;;) {
    ssize_t length = read(STDIN_FILENO, chunk, sizeof chunk);
    if (length == 0 || (length < 0 && !is_ready_after_error(STDIN_FILENO, POLLIN))) _exit(0);
    for (ssize_t done = 0; done < length;) {
      ssize_t count = write(STDOUT_FILENO, chunk + done, length - done);
      if (count >= 0) done += count;
      else if (!is_ready_after_error(STDOUT_FILENO, POLLOUT)) _exit(0);
    }
  }
}

static int attach(int stream) {
  int own = JUDGE_STREAMS + stream, ends[2];
  if (isatty(own)) return must(dup(own), "dup");
  must(pipe(ends), "pipe");
  bool is_input = stream == STDIN_FILENO;
  copiers[stream] = must(fork(), "fork");
  if (copiers[stream] == 0) copy_until_end(is_input ? own : ends[0], is_input ? ends[1] : own);
  close(ends[is_input]);
  return ends[!is_input];
}

static bool is_same_file(int first, int second) {
  struct stat a, b;
  return fstat(first, &a) == 0 && fstat(second, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

void attach_streams(const struct program *program, int streams[3]) {
  for (int stream = 0; stream < 3; stream++) {
    if (!program->is_attached[stream]) continue;
    /* After 2>&1, one pipe for both keeps their order. */
    bool joins_stdout = stream == STDERR_FILENO && program->is_attached[STDOUT_FILENO] &&
                        is_same_file(JUDGE_STREAMS + STDOUT_FILENO, JUDGE_STREAMS + STDERR_FILENO);
    close(streams[stream]);
    streams[stream] = joins_stdout ? must(dup(streams[STDOUT_FILENO]), "dup") : attach(stream);
  }
}

void detach_streams(bool should_flush) {
  for (int stream = 0; stream < 3; stream++) {
    if (!copiers[stream]) continue;
    if (stream == STDIN_FILENO || !should_flush) kill(copiers[stream], SIGKILL);
    waitpid(copiers[stream], NULL, 0);
    copiers[stream] = 0;
  }
}
