/* A program's working folder. Most programs never touch theirs, so it is replaced only after one that did. */
#include "unix.h"
#include <sys/statvfs.h>

static void discard(struct scratch *scratch) {
  if (scratch->root) unmount_scratch(scratch);
  else remove_tree(AT_FDCWD, scratch->path);
  scratch->is_ready = false;
}

static void create(struct scratch *scratch, long long bytes) {
  scratch->bytes = bytes;
  if (scratch->root) mount_scratch(scratch);
  else must(mkdir(scratch->path, 0700), "making the scratch folder");
  /* Dated long ago, so that any change to its entries shows, however coarse the clock. */
  must(utimensat(AT_FDCWD, scratch->path, (struct timespec[2]){{0}}, 0), "dating the scratch folder");
  must(stat(scratch->path, &scratch->when_fresh), "making the scratch folder");
  if (scratch->root) scratch->fingerprint = scratch_fingerprint(scratch);
  scratch->is_ready = true;
}

static int open_in(const struct scratch *scratch, const char *name, int flags) {
  int folder = open(scratch->path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
  int fd = strchr(name, '/') ? -1 : openat(folder, name, flags | O_NOFOLLOW | O_NONBLOCK, 0600);
  close_if_open(&folder);
  return fd;
}

void prepare_scratch(struct scratch *scratch, const struct program *program, const struct fds *fds) {
  if (scratch->is_ready && scratch->bytes != program->scratch_bytes) discard(scratch);
  if (!scratch->is_ready) create(scratch, program->scratch_bytes);
  for (int i = 1; i < program->input_count; i++) {
    const char *name = program->inputs[i].name;
    int file = must(open_in(scratch, name, O_WRONLY | O_CREAT), name);
    copy_file(fds->list[FIRST_FILE + i - 1], file, LLONG_MAX);
    close(file);
  }
}

void collect_scratch(const struct scratch *scratch, struct mailbox *mailbox, const struct fds *fds) {
  const struct program *program = &mailbox->program;
  const int *copies = fds->list + fds->count - program->collect_count;
  struct statvfs space;
  mailbox->facts.filled_scratch =
      scratch->root && statvfs(scratch->path, &space) == 0 && (!space.f_bfree || !space.f_ffree);
  for (int i = 0; i < program->collect_count; i++) {
    struct stat info;
    int file = open_in(scratch, program->collect[i], O_RDONLY);
    mailbox->collected[i] = file >= 0 && fstat(file, &info) == 0 && S_ISREG(info.st_mode);
    if (mailbox->collected[i]) copy_file(file, copies[i], program->output_bytes + 1);
    close_if_open(&file);
  }
}

static bool same_time(struct timespec a, struct timespec b) { return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec; }

/* A program can set the times back, hence the fingerprint. */
void discard_scratch_if_used(struct scratch *scratch) {
  const struct stat *fresh = &scratch->when_fresh;
  struct stat now;
  bool is_untouched = stat(scratch->path, &now) == 0 && now.st_mode == fresh->st_mode &&
                      same_time(now.st_mtim, fresh->st_mtim) && same_time(now.st_ctim, fresh->st_ctim) &&
                      same_time(now.st_atim, fresh->st_atim) &&
                      (!scratch->root || scratch_fingerprint(scratch) == scratch->fingerprint);
  if (!is_untouched) discard(scratch);
}
