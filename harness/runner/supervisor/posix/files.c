/* Streams are files in the worker's temporary folder. */
#include "posix.h"

int open_stream_file(const struct worker *worker, char *path) {
  char name[PATH_MAX];
  if (path && *path) unlink(path); /* the last run's */
  join_path(name, worker->folder, "/stream-XXXXXX");
  int fd = must(mkstemp(name), "making a temporary file");
  if (path) strcpy(path, name);
  else unlink(name);
  return fd;
}

void copy_file(int from, int to, long long most_bytes) {
  static char chunk[CHUNK_BYTES];
  for (long long offset = 0; offset < most_bytes;) {
    long long left = most_bytes - offset;
    int count = must(pread(from, chunk, left < CHUNK_BYTES ? left : CHUNK_BYTES, offset), "copying a file");
    if (count == 0) return;
    if (!write_fully(to, chunk, count)) fail("copying a file: %s", strerror(errno));
    offset += count;
  }
}

void close_fds_from(int first) {
  for (int fd = first; fd < 1024; fd++) close(fd);
}
