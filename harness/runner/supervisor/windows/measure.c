/* One sample of a job object's processes. */
#include "windows-back-end.h"
#include <psapi.h>

enum { SYSTEM_PROCESS_INFORMATION = 5, TICKS_PER_US = 10 };
enum { READY = 1, RUNNING, STANDBY, WAITING = 5, IN_TRANSITION, DEFERRED_READY };
enum { FOR_FREE_PAGE = 1, FOR_PAGE_IN, KERNEL_FOR_FREE_PAGE = 8, KERNEL_FOR_PAGE_IN };

/* What NtQuerySystemInformation lists. MinGW's headers leave out or misplace some of the fields. */
struct listed_thread {
  LARGE_INTEGER times[3];
  ULONG wait_time;
  void *start_address, *ids[2];
  LONG priorities[2];
  ULONG switches, state, wait_reason;
};

struct listed_process {
  ULONG next_offset, thread_count;
  LARGE_INTEGER reserved[3], create_time, user_time, kernel_time;
  struct {
    USHORT lengths[2];
    wchar_t *text;
  } name;
  LONG priority;
  ULONG_PTR id, parent_id;
  ULONG handle_count, session;
  SIZE_T key, virtual_sizes[2];
  ULONG page_faults;
  SIZE_T memory_sizes[9];
  LARGE_INTEGER transfers[6];
  struct listed_thread threads[];
};

struct members {
  DWORD assigned, count;
  ULONG_PTR ids[2 * MAX_PROCESSES];
};

static const struct listed_process *list_processes(void) {
  typedef LONG WINAPI query_function(ULONG, void *, ULONG, ULONG *);
  static void *list;
  static ULONG capacity;
  query_function *query = (query_function *)(void *)GetProcAddress(GetModuleHandleW(L"ntdll"), "NtQuerySystemInformation");
  for (ULONG needed = 0; query(SYSTEM_PROCESS_INFORMATION, list, capacity, &needed) < 0;) {
    if (needed <= capacity) return NULL;
    if (!(list = realloc(list, capacity = 2 * needed))) fail("out of memory");
  }
  return list;
}

static bool is_active(const struct listed_thread *thread) {
  ULONG state = thread->state, reason = thread->wait_reason;
  if (state != WAITING) return (state >= READY && state <= STANDBY) || state == IN_TRANSITION || state == DEFERRED_READY;
  return reason == FOR_FREE_PAGE || reason == FOR_PAGE_IN || reason == KERNEL_FOR_FREE_PAGE || reason == KERNEL_FOR_PAGE_IN;
}

/* Listing every thread of the machine is slow, but nothing else tells a wait for a core from a sleep. */
static void add_threads(struct usage *usage, const struct members *members) {
  long long cpu_us = 0;
  for (const struct listed_process *process = list_processes(); process;) {
    for (DWORD i = 0; i < members->count; i++) {
      if (members->ids[i] != process->id) continue;
      cpu_us += (process->user_time.QuadPart + process->kernel_time.QuadPart) / TICKS_PER_US;
      usage->threads += process->thread_count;
      for (ULONG t = 0; t < process->thread_count; t++) usage->is_active |= is_active(&process->threads[t]);
    }
    process = process->next_offset ? (const void *)((const char *)process + process->next_offset) : NULL;
  }
  raise_to(&usage->cpu_us, cpu_us); /* Wine keeps no times for a job object */
}

static PROCESS_MEMORY_COUNTERS memory_of(HANDLE process) {
  PROCESS_MEMORY_COUNTERS counters;
  if (!process || !GetProcessMemoryInfo(process, &counters, sizeof counters)) memset(&counters, 0, sizeof counters);
  return counters;
}

long long peak_memory_kib(HANDLE process) { return memory_of(process).PeakWorkingSetSize / 1024; }

long long job_cpu_us(const struct job *job) {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION totals;
  must(QueryInformationJobObject(job->object, JobObjectBasicAccountingInformation, &totals, sizeof totals, NULL),
       "measuring a program");
  return (totals.TotalUserTime.QuadPart + totals.TotalKernelTime.QuadPart) / TICKS_PER_US;
}

struct usage measure_job(const struct job *job, long long last_cpu_us) {
  struct members members = {.count = 0};
  QueryInformationJobObject(job->object, JobObjectBasicProcessIdList, &members, sizeof members, NULL);
  struct usage usage = {.cpu_us = job_cpu_us(job), .processes = members.count};
  for (DWORD i = 0; i < members.count; i++) {
    HANDLE process = OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, members.ids[i]);
    usage.memory_kib += memory_of(process).WorkingSetSize / 1024;
    close_if_open(&process);
  }
  raise_to(&usage.memory_kib, peak_memory_kib(job->process));
  if (usage.cpu_us <= last_cpu_us) add_threads(&usage, &members);
  usage.is_active |= usage.cpu_us > last_cpu_us;
  return usage;
}
