/* Refuses the system calls that namespaces leave open and no solution needs. Programs inherit it from the worker. */
#include "linux.h"
#include "seccomp.h"
#include <sched.h>
#include <stddef.h>
#include <sys/socket.h>

#if defined(__x86_64__)
#define ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined(__aarch64__)
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#endif

#ifdef ARCHITECTURE

/* Calls since Linux 5.1 have the same number everywhere, and older headers do not name them. */
enum { IO_URING_SETUP = 425, CLONE3 = 435, MEMFD_SECRET = 447, X32_CALLS = 0x40000000 };

#define LOAD(field) {BPF_LD_W_ABS, 0, 0, offsetof(struct seccomp_data, field)}
#define ALLOW {BPF_RET, 0, 0, SECCOMP_RET_ALLOW}
#define REFUSE(error) {BPF_RET, 0, 0, SECCOMP_RET_ERRNO | (error)}
#define JUMP(test, value, if_true, if_false) {test, if_true, if_false, value}
/* "Not implemented" makes libraries fall back on older calls. */
#define WITHOUT(call) JUMP(BPF_JEQ, call, 0, 1), REFUSE(ENOSYS)
#define ONLY_WITH(call, value) JUMP(BPF_JEQ, call, 0, 4), LOAD(args[0]), JUMP(BPF_JEQ, value, 0, 1), ALLOW, REFUSE(EPERM)
#define NEVER_WITH(call, bit) JUMP(BPF_JEQ, call, 0, 4), LOAD(args[0]), JUMP(BPF_JSET, bit, 1, 0), ALLOW, REFUSE(EPERM)

void install_filter(void) {
  struct sock_filter rules[] = {
      LOAD(arch), JUMP(BPF_JEQ, ARCHITECTURE, 1, 0), REFUSE(ENOSYS),
      LOAD(nr), JUMP(BPF_JGE, X32_CALLS, 0, 1), REFUSE(ENOSYS),
      /* Memory that resident size leaves out, or that outlives the run. */
      WITHOUT(SYS_memfd_create), WITHOUT(MEMFD_SECRET), WITHOUT(SYS_shmget), WITHOUT(SYS_msgget),
      WITHOUT(SYS_semget), WITHOUT(SYS_mq_open), WITHOUT(SYS_add_key), WITHOUT(SYS_request_key), WITHOUT(SYS_keyctl),
      /* New capabilities. A filter cannot read the flags of clone3. */
      WITHOUT(SYS_unshare), WITHOUT(SYS_setns), WITHOUT(CLONE3), NEVER_WITH(SYS_clone, CLONE_NEWUSER),
      /* The worker's own limits, and sockets such as vsock that no network namespace confines. */
      ONLY_WITH(SYS_prlimit64, 0), ONLY_WITH(SYS_socket, AF_UNIX),
      /* Large parts of the kernel. */
      WITHOUT(SYS_ptrace), WITHOUT(SYS_bpf), WITHOUT(SYS_perf_event_open), WITHOUT(SYS_userfaultfd),
      WITHOUT(IO_URING_SETUP), WITHOUT(SYS_syslog),
      ALLOW};
  struct sock_fprog program = {sizeof rules / sizeof *rules, rules};
  must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "forbidding new privileges");
  /* Without the flag, older kernels slow a filtered program down to guard against speculation. */
  must(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program), "installing the filter");
}

#else

void install_filter(void) { fail("isolation is written for x86-64 and arm64 only"); }

#endif
