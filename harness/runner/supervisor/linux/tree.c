/* Finds, measures and kills the processes of a run, through /proc. */
#include "linux.h"
#include <stdarg.h>

enum { MAX_LISTED = 4 * MAX_PROCESSES };

/* The /proc in which the last tree was listed: an isolated worker has its own. */
static int proc_folder;

struct listing {
  pid_t ids[MAX_LISTED];
  int count;
};

/* Empty if the process has gone. Valid until the next call. */
__attribute__((format(printf, 1, 2))) static char *read_proc(const char *format, ...) {
  static char text[4096];
  char name[64];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(name, sizeof name, format, arguments);
  va_end(arguments);
  int fd = openat(proc_folder, name, O_RDONLY);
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
  DIR *folder = fdopendir(openat(proc_folder, path, O_RDONLY | O_DIRECTORY));
  if (!folder) return;
  for (struct dirent *entry; listing->count < MAX_LISTED && (entry = readdir(folder));) {
    pid_t id = atoi(entry->d_name);
    if (id > 0 && id != except) listing->ids[listing->count++] = id;
  }
  closedir(folder);
}

static struct listing threads_of(pid_t pid) {
  struct listing threads = {.count = 0};
  char path[32];
  snprintf(path, sizeof path, "%d/task", pid);
  list_numbers(path, 0, &threads);
  return threads;
}

static void list_children(pid_t parent, struct listing *tree) {
  struct listing threads = threads_of(parent);
  for (int i = 0; i < threads.count; i++) {
    char *next = read_proc("%d/task/%d/children", parent, threads.ids[i]);
    /* A number with no blank after it was cut short, and would name a stranger. */
    for (pid_t child; tree->count < MAX_LISTED && (child = strtol(next, &next, 10)) > 0 && *next == ' ';) {
      tree->ids[tree->count++] = child;
    }
  }
}

static struct listing list_descendants(int proc, pid_t root) {
  struct listing tree = {.count = 0};
  proc_folder = proc;
  list_children(root, &tree);
  for (int i = 0; i < tree.count; i++) list_children(tree.ids[i], &tree);
  return tree;
}

static struct listing list_run(const struct worker *worker) {
  if (!is_isolated) return list_descendants(worker->proc_folder, worker->pid ? worker->pid : getpid());
  struct listing tree = {.count = 0};
  proc_folder = worker->proc_folder;
  list_numbers(".", 1, &tree);
  return tree;
}

static long long resident_kib_of(pid_t pid, long long pages, int threads) {
  /* A process whose first thread has ended shows no memory there, though its other threads hold it. */
  if (pages == 0 && threads > 1) {
    struct listing others = threads_of(pid);
    for (int i = 0; i < others.count && pages == 0; i++) {
      pages = number_after(read_proc("%d/task/%d/statm", pid, others.ids[i]), " ");
    }
  }
  return pages * (sysconf(_SC_PAGESIZE) / 1024);
}

struct usage measure_processes(const struct worker *worker, const struct run *run) {
  struct listing tree = list_run(worker);
  long long peak_kib = run->facts.memory_kib;
  struct usage usage = {0};
  long long resident_kib[MAX_LISTED] = {0};
  for (int i = 0; i < tree.count; i++) {
    const char *fields = strrchr(read_proc("%d/stat", tree.ids[i]), ')');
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
      long long share_kib = number_after(read_proc("%d/smaps_rollup", tree.ids[i]), "\nPss:");
      usage.memory_kib += share_kib > 0 ? share_kib : resident_kib[i];
    }
  }
  if (usage.memory_kib > peak_kib) usage.stack_kib = number_after(read_proc("%d/status", worker->mailbox->pid), "\nVmStk:");
  return usage;
}

/* Most programs leave nothing, which one call shows. */
int count_processes(const struct worker *self) {
  bool has_children = waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT | __WALL) == 0;
  return has_children ? list_run(self).count : 0;
}

/* Everything below the calling process: for the coordinator, that includes the workers. */
void kill_processes(const struct worker *worker) {
  (void)worker;
  if (is_isolated && getpid() == 1) {
    kill(-1, SIGKILL); /* in one step, every other process of this namespace and no other */
    return;
  }
  int proc = open("/proc", O_RDONLY);
  struct listing tree = list_descendants(proc, getpid());
  for (int i = 0; i < tree.count; i++) kill(tree.ids[i], SIGKILL);
  close_if_open(&proc);
}
