/* The back end for Windows. Each run is a job object, which measures its processes and ends them all together. */
#pragma once
#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0601
#define WIN32_LEAN_AND_MEAN
#include "../protocol/protocol.h"
#include <wchar.h>
#include <windows.h>

/* A struct, so that a function can return one. */
struct path {
  wchar_t text[MAX_PATH_BYTES];
};

/* One program under way. */
struct job {
  HANDLE object, process, stderr_reader;
  HANDLE streams[3];
  struct path scratch, stdout_file;
  long long started_us;
  enum stop stop;
};

/* system.c */
void must(bool has_succeeded, const char *action);
long long now_us(void);
void close_if_open(HANDLE *handle);
/* The caller frees it. */
wchar_t *widen(const char *utf8);
void narrow(const wchar_t *text, char *utf8, int capacity);
HANDLE start_thread(LPTHREAD_START_ROUTINE work, void *argument);
void join_thread(HANDLE *thread);
bool write_fully(HANDLE file, const void *buffer, size_t length);

/* files.c */
struct path path_in(const struct path *folder, const char *name);
struct path make_folder(const struct path *parent, const char *name);
/* As much of it as can be removed: a virus scanner may have a file open. */
void remove_tree(const struct path *folder);
HANDLE open_file(const struct path *path, DWORD access, DWORD disposition);
/* -1 unless it is a plain file. */
long long size_of(const struct path *path);

/* streams.c */
void copy_inputs(struct job *job, const struct program *program, const struct path *folder, enum side side);
void open_stderr(struct job *job, struct run *run);
void attach_streams(struct job *job, const struct program *program);
long long largest_output_bytes(const struct job *job, const struct program *program);
void read_outputs(struct job *job, struct run *run);

/* dialogue.c */
void open_dialogue(struct request *request, struct job jobs[2]);
void leave_dialogue(enum side speaker);
void close_dialogue(void);

/* launch.c */
void start_job(struct job *job, const struct program *program);
/* Kills whatever is left of it, and waits until that has gone. */
void empty_job(const struct job *job);

/* measure.c */
struct usage measure_job(const struct job *job, long long last_cpu_us);
long long job_cpu_us(const struct job *job);
long long peak_memory_kib(HANDLE process);
