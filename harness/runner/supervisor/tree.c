/* Finds, measures and kills the processes below this one, through /proc. */
#include "supervisor.h"
#include <dirent.h>
#include <stdarg.h>

enum { MAX_LISTED = 4 * MAX_PROCESSES };

const char *proc_folder = "/proc";

struct listing {
  pid_t ids[MAX_LISTED];
  int count;
};

static bool is_init(void) { return isolated && getpid() == 1; }

/* Empty if the process has gone. Valid until the next call. */
__attribute__((format(printf, 1, 2))) static char *read_proc(const char *format, ...) {
  static char text[4096];
  char name[64], path[PATH_MAX];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(name, sizeof name, format, arguments);
  va_end(arguments);
  join_path(path, proc_folder, name);
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  ssize_t length = fd < 0 ? 0 : read(fd, text, sizeof text - 1);
  if (fd >= 0) close(fd);
  text[length > 0 ? length : 0] = 0;
  return text;
}

static long long number_after(const char *text, const char *label) {
  const char *found = strstr(text, label);
  return found ? atoll(found + strlen(label)) : 0;
}

static void list_numbers(const char *path, pid_t except, struct listing *listing) {
  DIR *folder = opendir(path);
  if (!folder) return;
  for (struct dirent *entry; listing->count < MAX_LISTED && (entry = readdir(folder));) {
    pid_t id = atoi(entry->d_name);
    if (id > 0 && id != except) listing->ids[listing->count++] = id;
  }
  closedir(folder);
}

static struct listing threads_of(pid_t pid) {
  struct listing threads = {.count = 0};
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/%d/task", proc_folder, pid);
  list_numbers(path, 0, &threads);
  return threads;
}

static void list_children(pid_t parent, struct listing *tree) {
  struct listing threads = threads_of(parent);
  for (int i = 0; i < threads.count; i++) {
    char *next = read_proc("/%d/task/%d/children", parent, threads.ids[i]);
    /* A number with no blank after it was cut short, and would name a stranger. */
    for (pid_t child; tree->count < MAX_LISTED && (child = strtol(next, &next, 10)) > 0 && *next == ' ';) {
      tree->ids[tree->count++] = child;
    }
  }
}

static struct listing list_tree(void) {
  struct listing tree = {.count = 0};
  if (is_init()) {
    list_numbers(proc_folder, 1, &tree);
  } else {
    list_children(getpid(), &tree);
    for (int i = 0; i < tree.count; i++) list_children(tree.ids[i], &tree);
  }
  return tree;
}

static long long resident_kib_of(pid_t pid, long long pages, int threads) {
  /* A process whose first thread has ended shows no memory there, though its other threads hold it. */
  if (pages == 0 && threads > 1) {
    struct listing others = threads_of(pid);
    for (int i = 0; i < others.count && pages == 0; i++) {
      pages = number_after(read_proc("/%d/task/%d/statm", pid, others.ids[i]), " ");
    }
  }
  return pages * (sysconf(_SC_PAGESIZE) / 1024);
}

struct usage measure_tree(long long peak_kib) {
  struct listing tree = list_tree();
  struct usage usage = {0};
  long long resident_kib[MAX_LISTED] = {0};
  for (int i = 0; i < tree.count; i++) {
    const char *fields = strrchr(read_proc("/%d/stat", tree.ids[i]), ')');
    long long ticks[4], pages;
    int threads;
    if (!fields || sscanf(fields, ") %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %lld %lld %*s %*s %d %*s %*s %*s %lld",
                          &ticks[0], &ticks[1], &ticks[2], &ticks[3], &threads, &pages) != 6) continue;
    usage.cpu_us += (ticks[0] + ticks[1] + ticks[2] + ticks[3]) * 1000000 / sysconf(_SC_CLK_TCK);
    usage.memory_kib += resident_kib[i] = resident_kib_of(tree.ids[i], pages, threads);
    usage.threads += threads;
    usage.processes++;
  }
  /* Pages that processes share must count once. Asking for that is slow, so only a new peak is checked. */
  if (usage.processes > 1 && usage.memory_kib > peak_kib) {
    usage.memory_kib = 0;
    for (int i = 0; i < tree.count; i++) {
      long long share_kib = number_after(read_proc("/%d/smaps_rollup", tree.ids[i]), "\nPss:");
      usage.memory_kib += share_kib > 0 ? share_kib : resident_kib[i];
    }
  }
  return usage;
}

long long stack_kib_of(pid_t pid) { return number_after(read_proc("/%d/status", pid), "\nVmStk:"); }

void kill_tree(void) {
  if (is_init()) {
    kill(-1, SIGKILL); /* in one step, every other process of this namespace and no other */
    return;
  }
  struct listing tree = list_tree();
  for (int i = 0; i < tree.count; i++) kill(tree.ids[i], SIGKILL);
}
