/* A program's working folder. Most programs never touch theirs, so it is replaced only after one that did. */
#include "supervisor.h"
#include <sys/mount.h>
#include <sys/statvfs.h>
#include <sys/xattr.h>

static long long inodes_free(const struct scratch *scratch) {
  struct statvfs space;
  return isolated && statvfs(scratch->path, &space) == 0 ? (long long)space.f_ffree : 0;
}

static void discard(struct scratch *scratch) {
  if (isolated) must(umount2(scratch->path, MNT_DETACH), "removing the scratch folder");
  else remove_tree(AT_FDCWD, scratch->path);
  scratch->is_ready = false;
}

static void create(struct scratch *scratch, long long bytes) {
  if (isolated) {
    char options[96];
    snprintf(options, sizeof options, "size=%lld,nr_inodes=4096,mode=700", bytes);
    mount_tmpfs(scratch->path, options);
    restore_tmp_binds(scratch->path);
  } else {
    must(mkdir(scratch->path, 0700), "making the scratch folder");
  }
  /* Dated long ago, so that any change to its entries shows, however coarse the clock. */
  utimensat(AT_FDCWD, scratch->path, (struct timespec[2]){{0}}, 0);
  must(stat(scratch->path, &scratch->when_fresh), "making the scratch folder");
  scratch->inodes_free = inodes_free(scratch);
  scratch->attribute_bytes = listxattr(scratch->path, NULL, 0);
  scratch->bytes = bytes;
  scratch->is_ready = true;
}

static int open_in(const struct scratch *scratch, const char *name, int flags) {
  int folder = open(scratch->path, O_PATH | O_NOFOLLOW | O_CLOEXEC);
  int fd = strchr(name, '/') ? -1 : openat(folder, name, flags | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, 0600);
  close(folder);
  return fd;
}

void prepare_scratch(struct scratch *scratch, const struct order *order, const int *fds) {
  if (scratch->is_ready && scratch->bytes != order->scratch_bytes) discard(scratch);
  if (!scratch->is_ready) create(scratch, order->scratch_bytes);
  for (int i = 0; i < order->file_count; i++) {
    int file = must(open_in(scratch, order->file_names[i], O_WRONLY | O_CREAT), order->file_names[i]);
    copy_file(fds[3 + i], file, LLONG_MAX);
    close(file);
  }
}

void collect_scratch(const struct scratch *scratch, const struct order *order, const int *fds, struct facts *facts) {
  struct statvfs space;
  facts->filled_scratch = isolated && statvfs(scratch->path, &space) == 0 && (!space.f_bfree || !space.f_ffree);
  for (int i = 0; i < order->collect_count; i++) {
    struct stat info;
    int file = open_in(scratch, order->collect[i], O_RDONLY);
    if (file < 0) continue;
    facts->collected[i] = fstat(file, &info) == 0 && S_ISREG(info.st_mode);
    if (facts->collected[i]) copy_file(file, fds[3 + order->file_count + i], order->output_bytes + 1);
    close(file);
  }
}

static bool same_time(struct timespec a, struct timespec b) { return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec; }

/* A program can set the times back, so the count of files and the attributes are looked at too. */
void discard_scratch_if_used(struct scratch *scratch) {
  const struct stat *fresh = &scratch->when_fresh;
  struct stat now;
  bool is_untouched = stat(scratch->path, &now) == 0 && now.st_mode == fresh->st_mode &&
                      same_time(now.st_mtim, fresh->st_mtim) && same_time(now.st_ctim, fresh->st_ctim) &&
                      same_time(now.st_atim, fresh->st_atim) && inodes_free(scratch) == scratch->inodes_free &&
                      listxattr(scratch->path, NULL, 0) == scratch->attribute_bytes;
  if (!is_untouched) discard(scratch);
}
