/* A JVM agent that samples stacks with HotSpot's AsyncGetCallTrace, at each tick of the process's CPU clock.
 * Unlike a thread dump, that does not wait for a safepoint, so it sees the very line. The record has two kinds of line:
 *
 *   method ID CLASS NAME FILE START:LINE ...   FILE and the line table, by bytecode index, only for the user's classes
 *   sample ID:INDEX ID:INDEX ...               innermost first; no frames while the JVM itself was at work
 *
 * Fields are separated by tabs. Each line is written at once, so the record survives however the run ends. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <jvmti.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <ucontext.h>
#include <unistd.h>

enum { MOST_FRAMES = 256, FRAME_BYTES = 32, LARGEST_STUB_FRAME_BYTES = 256 };

/* HotSpot exports the function, and has no header for it. */
struct frame {
  jint bytecode_index;
  jmethodID method;
};
struct trace {
  JNIEnv *thread;
  jint depth;
  struct frame *frames;
};
static void (*get_call_trace)(struct trace *, jint most_frames, void *context);

static int record;
/* Null on the JVM's own threads. This model of storage needs no allocation, so a signal handler may read it. */
static __thread JNIEnv *java_thread __attribute__((tls_model("initial-exec")));

/* HotSpot cannot walk out of its own stubs, such as that of System.arraycopy. Their caller is one frame pointer up. */
static void trace_caller_of_stub(struct trace *trace, const ucontext_t *context) {
#ifdef __x86_64__
  ucontext_t caller = *context;
  greg_t *registers = caller.uc_mcontext.gregs;
  greg_t *frame = (greg_t *)registers[REG_RBP];
  if ((uintptr_t)frame - (uintptr_t)registers[REG_RSP] > LARGEST_STUB_FRAME_BYTES) return;
  registers[REG_RBP] = frame[0];
  registers[REG_RIP] = frame[1] - 1;
  registers[REG_RSP] = (greg_t)(frame + 2);
  get_call_trace(trace, MOST_FRAMES, &caller);
#else
  (void)trace, (void)context;
#endif
}

static void take_sample(int signal_number, siginfo_t *info, void *context) {
  (void)signal_number, (void)info;
  int saved_errno = errno;
  struct frame frames[MOST_FRAMES];
  struct trace trace = {java_thread, 0, frames};
  if (java_thread) get_call_trace(&trace, MOST_FRAMES, context);
  if (trace.depth < 0) trace_caller_of_stub(&trace, context);
  char line[(MOST_FRAMES + 1) * FRAME_BYTES];
  int length = sprintf(line, "sample");
  for (int i = 0; i < trace.depth; i++)
    length += sprintf(line + length, "\t%p:%d", (void *)frames[i].method, frames[i].bytecode_index);
  line[length++] = '\n';
  (void)!write(record, line, length);
  errno = saved_errno;
}

static void describe_lines(jvmtiEnv *jvm, jmethodID method, FILE *text) {
  jint count;
  jvmtiLineNumberEntry *lines;
  if ((*jvm)->GetLineNumberTable(jvm, method, &count, &lines) != JVMTI_ERROR_NONE) return;
  for (int i = 0; i < count; i++) fprintf(text, "\t%d:%d", (int)lines[i].start_location, lines[i].line_number);
  (*jvm)->Deallocate(jvm, (unsigned char *)lines);
}

/* Asking for a class's methods also gives them the ids that the sampler reports. */
static void JNICALL describe_class(jvmtiEnv *jvm, JNIEnv *thread, jthread current, jclass class) {
  (void)thread, (void)current;
  jint count;
  jmethodID *methods;
  jobject loader = NULL;
  char *class_name, *file = NULL, *name, *lines;
  size_t length;
  if ((*jvm)->GetClassMethods(jvm, class, &count, &methods) != JVMTI_ERROR_NONE) return;
  if ((*jvm)->GetClassSignature(jvm, class, &class_name, NULL) != JVMTI_ERROR_NONE) return;
  (*jvm)->GetClassLoader(jvm, class, &loader);
  if (loader) (*jvm)->GetSourceFileName(jvm, class, &file);
  FILE *text = open_memstream(&lines, &length);
  for (int i = 0; i < count; i++) {
    if ((*jvm)->GetMethodName(jvm, methods[i], &name, NULL, NULL) != JVMTI_ERROR_NONE) continue;
    fprintf(text, "method\t%p\t%s\t%s\t%s", (void *)methods[i], class_name, name, file ? file : "");
    if (file) describe_lines(jvm, methods[i], text);
    fputc('\n', text);
    (*jvm)->Deallocate(jvm, (unsigned char *)name);
  }
  fclose(text);
  (void)!write(record, lines, length);
  free(lines);
  void *allocated[] = {methods, class_name, file};
  for (int i = 0; i < 3; i++) (*jvm)->Deallocate(jvm, allocated[i]);
}

static void JNICALL on_thread_start(jvmtiEnv *jvm, JNIEnv *thread, jthread current) {
  (void)jvm, (void)current;
  java_thread = thread;
}

static void JNICALL on_thread_end(jvmtiEnv *jvm, JNIEnv *thread, jthread current) {
  (void)jvm, (void)thread, (void)current;
  java_thread = NULL;
}

/* AsyncGetCallTrace refuses to work unless some agent listens for this event. */
static void JNICALL on_class_load(jvmtiEnv *jvm, JNIEnv *thread, jthread current, jclass class) {
  (void)jvm, (void)thread, (void)current, (void)class;
}

static void JNICALL start_sampling(jvmtiEnv *jvm, JNIEnv *thread, jthread current) {
  jint count;
  jclass *classes;
  if ((*jvm)->GetLoadedClasses(jvm, &count, &classes) == JVMTI_ERROR_NONE)
    for (int i = 0; i < count; i++) describe_class(jvm, thread, current, classes[i]);
  java_thread = thread;
  sigaction(SIGPROF, &(struct sigaction){.sa_sigaction = take_sample, .sa_flags = SA_SIGINFO | SA_RESTART}, NULL);
  struct timeval interval = {.tv_usec = atoi(getenv("JUDGE_INTERVAL_US"))};
  setitimer(ITIMER_PROF, &(struct itimerval){interval, interval}, NULL);
}

JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM *machine, char *options, void *reserved) {
  (void)options, (void)reserved;
  jvmtiEnv *jvm;
  *(void **)&get_call_trace = dlsym(RTLD_DEFAULT, "AsyncGetCallTrace");
  record = open(getenv("JUDGE_RECORD"), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  if (!get_call_trace || record < 0 || (*machine)->GetEnv(machine, (void **)&jvm, JVMTI_VERSION_1_0) != JNI_OK)
    return JNI_ERR;
  (*jvm)->AddCapabilities(jvm, &(jvmtiCapabilities){.can_get_line_numbers = 1, .can_get_source_file_name = 1});
  jvmtiEventCallbacks callbacks = {.VMInit = start_sampling, .ClassLoad = on_class_load, .ClassPrepare = describe_class,
                                   .ThreadStart = on_thread_start, .ThreadEnd = on_thread_end};
  (*jvm)->SetEventCallbacks(jvm, &callbacks, sizeof callbacks);
  const jvmtiEvent events[] = {JVMTI_EVENT_VM_INIT, JVMTI_EVENT_CLASS_LOAD, JVMTI_EVENT_CLASS_PREPARE,
                               JVMTI_EVENT_THREAD_START, JVMTI_EVENT_THREAD_END};
  for (size_t i = 0; i < sizeof events / sizeof *events; i++)
    (*jvm)->SetEventNotificationMode(jvm, JVMTI_ENABLE, events[i], NULL);
  return JNI_OK;
}
