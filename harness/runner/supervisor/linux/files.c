/* Streams are files in memory, which the judge reads through /proc. */
#include "linux.h"
#include <sys/mman.h>
#include <sys/sendfile.h>

int open_stream_file(const struct worker *worker, char *path) {
  (void)worker;
  int fd = must(memfd_create("stream", 0), "memfd_create");
  if (path) snprintf(path, MAX_PATH_BYTES, "/proc/%d/fd/%d", getpid(), fd);
  return fd;
}

/* Inside the kernel: a program's peak memory starts from its worker's, so a worker must hold no data. */
void copy_file(int from, int to, long long most_bytes) {
  for (off_t offset = 0; offset < most_bytes;) {
    long long left = most_bytes - offset;
    if (must(sendfile(to, from, &offset, left < (1 << 30) ? left : (1 << 30)), "copying a file") == 0) return;
  }
}

void close_fds_from(int first) {
  enum { CLOSE_RANGE_CALL = 436 };
  if (syscall(CLOSE_RANGE_CALL, first, ~0U, 0) == 0) return;
  for (int fd = first; fd < 1024; fd++) close(fd);
}
