/* System calls with their error handling. */
#include "unix.h"
#include <time.h>

int must(int result, const char *what) {
  if (result < 0) fail("%s: %s", what, strerror(errno));
  return result;
}

long long now_us(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000LL + time.tv_nsec / 1000;
}

bool read_fully(int fd, void *buffer, size_t length) {
  for (size_t done = 0; done < length;) {
    ssize_t count = read(fd, (char *)buffer + done, length - done);
    if (count <= 0) return false;
    done += count;
  }
  return true;
}

bool write_fully(int fd, const void *buffer, size_t length) {
  for (size_t done = 0; done < length;) {
    ssize_t count = write(fd, (const char *)buffer + done, length - done);
    if (count < 0) return false;
    done += count;
  }
  return true;
}

bool read_control(void *buffer, size_t length) { return read_fully(STDIN_FILENO, buffer, length); }
bool write_control(const void *buffer, size_t length) { return write_fully(STDOUT_FILENO, buffer, length); }

void close_if_open(int *fd) {
  if (*fd >= 0) close(*fd);
  *fd = -1;
}

void join_path(char path[PATH_MAX], const char *first, const char *second) {
  if (snprintf(path, PATH_MAX, "%s%s", first, second) >= PATH_MAX) fail("path too long: %s", second);
}

void remove_tree(int parent, const char *name) {
  if (unlinkat(parent, name, 0) == 0 || errno == ENOENT) return;
  fchmodat(parent, name, 0700, 0); /* a program may have locked its folders */
  DIR *folder = fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  if (!folder) return;
  for (struct dirent *entry; (entry = readdir(folder));) {
    if (strcmp(entry->d_name, ".") && strcmp(entry->d_name, "..")) remove_tree(dirfd(folder), entry->d_name);
  }
  closedir(folder);
  unlinkat(parent, name, AT_REMOVEDIR);
}
