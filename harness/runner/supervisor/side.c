/* The streams of one program. It gets copies in memory, never a descriptor of one of the user's files. */
#include "supervisor.h"
#include <sys/mman.h>

static int new_memory_file(void) { return must(memfd_create("stream", MFD_CLOEXEC), "memfd_create"); }

static int copy_source(const char *source) {
  static char chunk[CHUNK_BYTES];
  int copy = new_memory_file();
  if (*source == '@') {
    int file = must(open(source + 1, O_RDONLY | O_CLOEXEC), source + 1);
    copy_file(file, copy, LLONG_MAX);
    close(file);
  }
  for (long long left = *source == '=' ? atoll(source + 1) : 0; left > 0; left -= CHUNK_BYTES) {
    size_t length = left < CHUNK_BYTES ? left : CHUNK_BYTES;
    if (!read_fully(STDIN_FILENO, chunk, length) || !write_fully(copy, chunk, length)) fail("cannot take the input");
  }
  lseek(copy, 0, SEEK_SET);
  return copy;
}

/* The piped ends are -1 unless this is an interaction. */
void open_streams(struct side *side, int piped_stdin, int piped_stdout) {
  const struct order *order = &side->order;
  int *fds = side->fds, stderr_ends[2];
  fds[0] = piped_stdin < 0 ? copy_source(order->stdin_source) : must(dup(piped_stdin), "dup");
  for (int i = 0; i < order->file_count; i++) fds[3 + i] = copy_source(order->file_sources[i]);
  /* Only now: a source may have named one of the last run's outputs. */
  while (side->output_count > 0) close(side->outputs[--side->output_count]);
  while (side->output_count < 1 + order->collect_count) side->outputs[side->output_count++] = new_memory_file();
  fds[1] = piped_stdout < 0 ? side->outputs[0] : piped_stdout;
  memcpy(fds + 3 + order->file_count, side->outputs + 1, order->collect_count * sizeof(int));
  must(pipe2(stderr_ends, O_CLOEXEC), "pipe");
  side->stderr_fd = stderr_ends[0];
  fds[2] = stderr_ends[1];
  side->stderr_length = side->is_stderr_cut = 0;
}

void start_side(struct side *side) {
  send_order(side->lane.socket, &side->order, side->fds);
  close(side->fds[0]);
  for (int i = 2; i < 3 + side->order.file_count; i++) close(side->fds[i]);
  side->is_running = true;
}

/* Keeps the start and the end, however much is written. */
void read_stderr(struct side *side) {
  char *text = side->stderr_text;
  if (side->stderr_length == sizeof side->stderr_text) {
    memcpy(text + STDERR_END_BYTES, text + 2 * STDERR_END_BYTES, STDERR_END_BYTES);
    side->stderr_length = 2 * STDERR_END_BYTES;
    side->is_stderr_cut = true;
  }
  ssize_t count = read(side->stderr_fd, text + side->stderr_length, sizeof side->stderr_text - side->stderr_length);
  if (count > 0) {
    side->stderr_length += count;
  } else {
    close(side->stderr_fd);
    side->stderr_fd = -1;
  }
}

void finish_side(struct side *side) {
  receive_facts(&side->lane, &side->facts);
  side->is_running = false;
  fcntl(side->stderr_fd, F_SETFL, O_NONBLOCK);
  while (side->stderr_fd >= 0) read_stderr(side);
}
