/* System calls with their error handling. */
#include "supervisor.h"
#include <dirent.h>
#include <stdarg.h>
#include <sys/sendfile.h>
#include <sys/syscall.h>
#include <time.h>

void (*on_failure)(const char *message);

void fail(const char *format, ...) {
  char message[512];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  void (*handler)(const char *) = on_failure;
  on_failure = NULL;
  if (handler) handler(message);
  _exit(1);
}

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

/* Inside the kernel: a program's peak memory starts from its lane's, so a lane must hold no data. */
void copy_file(int from, int to, long long most_bytes) {
  off_t offset = 0;
  while (offset < most_bytes) {
    long long left = most_bytes - offset;
    if (must(sendfile(to, from, &offset, left < (1 << 30) ? left : (1 << 30)), "copying a file") == 0) return;
  }
}

void join_path(char path[PATH_MAX], const char *first, const char *second) {
  if (snprintf(path, PATH_MAX, "%s%s", first, second) >= PATH_MAX) fail("path too long: %s", second);
}

void close_fds_from(int first) {
#ifdef SYS_close_range
  if (syscall(SYS_close_range, first, ~0U, 0) == 0) return;
#endif
  for (int fd = first; fd < 1024; fd++) close(fd);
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
