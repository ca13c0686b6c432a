/* The streams and files of one run. A program gets copies, never a handle to one of the user's files. */
#include "windows-back-end.h"
#include <io.h>

static void copy_input(const struct input *input, const struct path *to) {
  static char chunk[CHUNK_BYTES];
  HANDLE copy = open_file(to, GENERIC_WRITE, CREATE_ALWAYS);
  must(copy, "copying the input");
  if (input->path) {
    struct path from = path_in(&(struct path){{0}}, input->path);
    HANDLE file = open_file(&from, GENERIC_READ, OPEN_EXISTING);
    must(file, input->path);
    for (DWORD count = 1; count > 0;) {
      must(ReadFile(file, chunk, sizeof chunk, &count, NULL), input->path);
      must(write_fully(copy, chunk, count), "copying the input");
    }
    CloseHandle(file);
  }
  for (long long left = input->size; left > 0; left -= CHUNK_BYTES) {
    size_t length = left < CHUNK_BYTES ? left : CHUNK_BYTES;
    receive(chunk, length);
    must(write_fully(copy, chunk, length), "copying the input");
  }
  CloseHandle(copy);
}

/* Makes the scratch folder, and the files that are stdin and stdout. */
void copy_inputs(struct job *job, const struct program *program, const struct path *folder, enum side side) {
  struct path own = make_folder(folder, side == SOLUTION ? "solution" : "interactor"), stdin_file = path_in(&own, "stdin");
  job->scratch = make_folder(&own, "scratch");
  job->stdout_file = path_in(&own, "stdout");
  for (int i = 0; i < program->input_count; i++) {
    struct path copy = i == 0 ? stdin_file : path_in(&job->scratch, program->inputs[i].name);
    copy_input(&program->inputs[i], &copy);
  }
  job->streams[0] = open_file(&stdin_file, GENERIC_READ, OPEN_EXISTING);
  job->streams[1] = open_file(&job->stdout_file, GENERIC_WRITE, CREATE_ALWAYS);
  must(job->streams[0] && job->streams[1], "opening a program's streams");
}

struct stderr_pipe {
  HANDLE end;
  struct capture *capture;
};

static DWORD WINAPI read_stderr(void *argument) {
  struct stderr_pipe *pipe = argument;
  char chunk[CHUNK_BYTES];
  for (DWORD count; ReadFile(pipe->end, chunk, sizeof chunk, &count, NULL);) capture(pipe->capture, chunk, count);
  CloseHandle(pipe->end);
  free(pipe);
  return 0;
}

void open_stderr(struct job *job, struct run *run) {
  struct stderr_pipe *pipe = malloc(sizeof *pipe);
  must(pipe && CreatePipe(&pipe->end, &job->streams[2], NULL, CHUNK_BYTES), "making a pipe");
  pipe->capture = &run->errors;
  job->stderr_reader = start_thread(read_stderr, pipe);
}

void attach_streams(struct job *job, const struct program *program) {
  for (int stream = 0; stream < 3; stream++) {
    if (!program->is_attached[stream]) continue;
    HANDLE self = GetCurrentProcess(), judges = (HANDLE)_get_osfhandle(JUDGE_STREAMS + stream);
    close_if_open(&job->streams[stream]);
    must(DuplicateHandle(self, judges, self, &job->streams[stream], 0, FALSE, DUPLICATE_SAME_ACCESS), "attaching a stream");
  }
}

/* Stdout for 0, then each collected file. */
static struct path output_path(const struct job *job, const struct program *program, int index) {
  return index == 0 ? job->stdout_file : path_in(&job->scratch, program->collect[index - 1]);
}

long long largest_output_bytes(const struct job *job, const struct program *program) {
  long long largest = 0;
  for (int i = 0; i <= program->collect_count; i++) {
    struct path path = output_path(job, program, i);
    raise_to(&largest, size_of(&path));
  }
  return largest;
}

static void read_output(const struct path *path, struct output *output, long long most_bytes) {
  long long size = size_of(path);
  output->exists = size >= 0;
  output->size = size < most_bytes ? size : most_bytes;
  narrow(path->text, output->path, sizeof output->path);
  if (size <= 0 || output->size > CHUNK_BYTES) return;
  DWORD count;
  HANDLE file = open_file(path, GENERIC_READ, OPEN_EXISTING);
  must(file && ReadFile(file, output->bytes, output->size, &count, NULL) && count == output->size, "reading the output");
  CloseHandle(file);
}

static void list_left_files(const struct job *job, struct run *run) {
  WIN32_FIND_DATAW entry;
  struct path pattern = path_in(&job->scratch, "*");
  HANDLE search = FindFirstFileW(pattern.text, &entry);
  if (search == INVALID_HANDLE_VALUE) return;
  do {
    char name[3 * MAX_PATH];
    narrow(entry.cFileName, name, sizeof name);
    if (!(entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)) note_left_file(&run->program, &run->facts, name);
  } while (FindNextFileW(search, &entry));
  FindClose(search);
}

/* The files stay until the next request, for the judge to read. */
void read_outputs(struct job *job, struct run *run) {
  join_thread(&job->stderr_reader);
  for (int i = 0; i <= run->program.collect_count; i++) {
    struct path path = output_path(job, &run->program, i);
    read_output(&path, &run->outputs[i], run->program.output_bytes + 1);
  }
  if (!run->outputs[0].exists) run->outputs[0] = (struct output){.exists = true}; /* the program deleted it */
  list_left_files(job, run);
}
