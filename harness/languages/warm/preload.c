/* Preloaded into a native program, to run it on each input of a batch. The program is loaded and linked once;
 * each input gets a fork from before its own constructors and main.
 * batch.ts defines the batch on stdin and the answers on stdout. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void must(int succeeded) {
  if (!succeeded) _exit(1);
}

static size_t size_of(int descriptor) {
  struct stat facts;
  must(fstat(descriptor, &facts) == 0);
  return (size_t)facts.st_size;
}

/* Puts a new file in the place of a standard stream, and gives the stream that was there. */
static int replace_stream(int descriptor, const char *name) {
  int old = dup(descriptor);
  must(old >= 0 && dup2(open(name, O_RDWR | O_CREAT, 0600), descriptor) == descriptor);
  return old;
}

static void refill(int descriptor, const char *bytes, size_t length) {
  must(pwrite(descriptor, bytes, length, 0) == (ssize_t)length && ftruncate(descriptor, (off_t)length) == 0);
  must(lseek(descriptor, 0, SEEK_SET) == 0);
}

static void send_output(int answers) {
  size_t length = size_of(STDOUT_FILENO);
  char header[32];
  int header_length = snprintf(header, sizeof header, "%zu\n", length);
  off_t start = 0;
  must(write(answers, header, (size_t)header_length) == header_length);
  must(sendfile(answers, STDOUT_FILENO, &start, length) == (ssize_t)length);
}

/* Returns only in a fork, which goes on into the program. */
__attribute__((constructor)) static void run_batch(void) {
  unsetenv("LD_PRELOAD");
  size_t batch_length = size_of(STDIN_FILENO);
  char *next = mmap(NULL, batch_length, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0);
  must(next != MAP_FAILED);
  const char *end = next + batch_length;
  replace_stream(STDIN_FILENO, ".stream-0");
  int answers = replace_stream(STDOUT_FILENO, ".stream-1");
  while (next < end) {
    size_t length = strtoul(next, &next, 10);
    refill(STDIN_FILENO, next + 1, length);
    refill(STDOUT_FILENO, "", 0);
    next += 1 + length;
    pid_t child = fork();
    if (child == 0) return;
    int status;
    must(child > 0 && waitpid(child, &status, 0) == child && status == 0);
    send_output(answers);
  }
  _exit(0);
}
