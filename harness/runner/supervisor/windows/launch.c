/* Starts a program inside a job object of its own, which no process of the program can leave. */
#include "windows-back-end.h"

enum { SPARE_COMMIT_KIB = 2048 * 1024, EMPTYING_MS = 5000 };

/* Escaping at most doubles a field, and the scratch folder is added four times. */
static wchar_t buffer[2 * MAX_FIELD_BYTES + 8 * MAX_PATH_BYTES];

/* As the C runtime reads it back: backslashes are doubled only before a quote. */
static wchar_t *append_argument(wchar_t *end, const wchar_t *argument) {
  *end++ = L'"';
  for (int backslashes = 0;; argument++) {
    if (*argument == L'"' || !*argument) {
      for (int i = 0; i < backslashes + (*argument == L'"'); i++) *end++ = L'\\';
    }
    if (!*argument) break;
    backslashes = *argument == L'\\' ? backslashes + 1 : 0;
    *end++ = *argument;
  }
  *end++ = L'"';
  return end;
}

static wchar_t *write_command_line(wchar_t *end, const struct program *program) {
  for (int i = 0; i < program->argc; i++) {
    wchar_t *argument = widen(program->argv[i]);
    end = append_argument(end, argument);
    *end++ = i + 1 < program->argc ? L' ' : L'\0';
    free(argument);
  }
  return end;
}

static void write_environment(wchar_t *end, const struct program *program, const struct path *scratch) {
  static const wchar_t *const SCRATCH_VARIABLES[] = {L"HOME=", L"TEMP=", L"TMP=", L"TMPDIR="};
  for (int i = 0; i < program->env_count; i++) {
    wchar_t *variable = widen(program->env[i]);
    end += wcslen(wcscpy(end, variable)) + 1;
    free(variable);
  }
  for (int i = 0; i < 4; i++) end += wcslen(wcscat(wcscpy(end, SCRATCH_VARIABLES[i]), scratch->text)) + 1;
  *end = L'\0';
}

/*
 * Samples enforce the limits. Those of the job object only stop a runaway between two samples. Its memory limit is far
 * higher, since it counts what is committed, such as a large array that is never touched.
 */
static HANDLE create_job_object(const struct program *program) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits;
  memset(&limits, 0, sizeof limits);
  unsigned long long commit_kib = 2 * program->memory_kib + SPARE_COMMIT_KIB, most_kib = SIZE_MAX / 1024;
  limits.JobMemoryLimit = (commit_kib < most_kib ? commit_kib : most_kib) * 1024;
  limits.BasicLimitInformation.ActiveProcessLimit = 2 * MAX_PROCESSES;
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_ACTIVE_PROCESS |
                                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION | JOB_OBJECT_LIMIT_JOB_MEMORY;
  HANDLE object = CreateJobObjectW(NULL, NULL);
  must(object && SetInformationJobObject(object, JobObjectExtendedLimitInformation, &limits, sizeof limits),
       "making a job object");
  return object;
}

void start_job(struct job *job, const struct program *program) {
  wchar_t *environment = write_command_line(buffer, program), *file = widen(program->argv[0]);
  write_environment(environment, program, &job->scratch);
  /* Only these three can be inherited, and only for now. */
  for (int i = 0; i < 3; i++) SetHandleInformation(job->streams[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  STARTUPINFOW startup = {.cb = sizeof startup,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = job->streams[0],
                          .hStdOutput = job->streams[1],
                          .hStdError = job->streams[2]};
  PROCESS_INFORMATION started;
  char action[400];
  snprintf(action, sizeof action, "cannot start %s", program->argv[0]);
  job->object = create_job_object(program);
  must(CreateProcessW(file, buffer, NULL, NULL, TRUE, CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT, environment,
                      job->scratch.text, &startup, &started),
       action);
  free(file);
  for (int i = 0; i < 3; i++) close_if_open(&job->streams[i]);
  job->process = started.hProcess;
  must(AssignProcessToJobObject(job->object, job->process), "putting a program in its job object");
  job->stop = STOP_NONE;
  job->started_us = now_us();
  ResumeThread(started.hThread);
  CloseHandle(started.hThread);
}

void empty_job(const struct job *job) {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION totals;
  for (long long until_us = now_us() + EMPTYING_MS * 1000; now_us() < until_us; Sleep(1)) {
    if (!QueryInformationJobObject(job->object, JobObjectBasicAccountingInformation, &totals, sizeof totals, NULL)) return;
    if (totals.ActiveProcesses == 0) return;
    TerminateJobObject(job->object, 1);
  }
}
