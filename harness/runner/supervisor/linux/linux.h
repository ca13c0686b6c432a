/* The Linux back end. When isolated, each worker is process 1 of its own namespaces; otherwise it is a subreaper. */
#pragma once
#include "../unix/unix.h"
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

/* In a worker's mount namespace, this folder is covered by the file system that holds its views. */
#define HOLDER "/sys"

void mount_tmpfs(const char *path, const char *options);
void mount_proc(const char *path);
void make_read_only(const char *path);
void install_filter(void);
