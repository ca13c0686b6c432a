/* The streams of one run. A program gets copies, never a descriptor of one of the user's files. */
#include "unix.h"

static int copy_input(const struct worker *worker, const struct input *input) {
  static char chunk[CHUNK_BYTES];
  int copy = open_stream_file(worker, NULL);
  if (input->path) {
    int file = must(open(input->path, O_RDONLY), input->path);
    copy_file(file, copy, LLONG_MAX);
    close(file);
  }
  for (long long left = input->size; left > 0; left -= CHUNK_BYTES) {
    size_t length = left < CHUNK_BYTES ? left : CHUNK_BYTES;
    receive(chunk, length);
    if (!write_fully(copy, chunk, length)) fail("copying the input: %s", strerror(errno));
  }
  must(lseek(copy, 0, SEEK_SET), "lseek");
  return copy;
}

static void fill_mailbox(struct mailbox *mailbox, const struct program *program) {
  memcpy(mailbox->program.fields, program->fields, mailbox->program.length = program->length);
  parse_program(&mailbox->program);
  mailbox->facts = (struct facts){0};
  mailbox->reaped_cpu_us = mailbox->was_killed = 0;
}

void start_run(struct worker *worker, struct run *run, int piped_stdin, int piped_stdout) {
  const struct program *program = &run->program;
  struct fds fds = {.count = FIRST_FILE};
  int stderr_ends[2];
  fds.list[0] = piped_stdin < 0 ? copy_input(worker, &program->inputs[0]) : must(dup(piped_stdin), "dup");
  for (int i = 1; i < program->input_count; i++) fds.list[fds.count++] = copy_input(worker, &program->inputs[i]);
  int first_collected = fds.count;
  /* Only now: an input may have named one of the last run's outputs. */
  while (worker->output_count > 0) close(worker->outputs[--worker->output_count]);
  for (int i = 0; i <= program->collect_count; i++) {
    worker->outputs[worker->output_count++] = open_stream_file(worker, run->outputs[i].path);
    if (i > 0) fds.list[fds.count++] = worker->outputs[i];
  }
  fds.list[1] = must(dup(piped_stdout < 0 ? worker->outputs[0] : piped_stdout), "dup");
  must(pipe(stderr_ends), "pipe");
  worker->stderr_fd = stderr_ends[0];
  fds.list[2] = stderr_ends[1];
  attach_streams(program, fds.list);
  fill_mailbox(worker->mailbox, program);
  send_message(worker->socket, MESSAGE_RUN, &fds);
  for (int i = 0; i < first_collected; i++) close(fds.list[i]);
  worker->is_running = true;
  worker->stop = STOP_NONE;
}

void read_stderr(struct worker *worker, struct run *run) {
  static char chunk[CHUNK_BYTES];
  ssize_t count = read(worker->stderr_fd, chunk, sizeof chunk);
  if (count > 0) capture(&run->errors, chunk, count);
  else close_if_open(&worker->stderr_fd);
}

/* The files stay open until the next request, for the judge to read. */
void read_outputs(struct worker *worker, struct run *run) {
  if (worker->stderr_fd >= 0) must(fcntl(worker->stderr_fd, F_SETFL, O_NONBLOCK), "fcntl");
  while (worker->stderr_fd >= 0) read_stderr(worker, run);
  for (int i = 0; i < worker->output_count; i++) {
    struct output *output = &run->outputs[i];
    struct stat info;
    int fd = worker->outputs[i];
    must(fstat(fd, &info), "fstat");
    output->exists = i == 0 || worker->mailbox->collected[i - 1];
    output->size = info.st_size;
    if (output->size > CHUNK_BYTES) must(fchmod(fd, 0600), "fchmod"); /* the program may have changed its mode */
    else output->size = must(pread(fd, output->bytes, output->size, 0), "reading the output");
  }
}
