/* What passes between the coordinator and a worker: one byte, and any descriptors that go with it. */
#include "unix.h"
#include <sys/socket.h>

union control {
  struct cmsghdr header;
  char space[64 + MAX_FDS * sizeof(int)];
};

/* If the other end has gone, the next receive_message finds that out. */
void send_message(int socket, enum message message, const struct fds *fds) {
  union control control = {0};
  struct msghdr packet = {.msg_iov = &(struct iovec){&(char){message}, 1}, .msg_iovlen = 1};
  if (fds && fds->count > 0) {
    size_t length = fds->count * sizeof(int);
    control.header = (struct cmsghdr){.cmsg_len = CMSG_LEN(length), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(&control.header), fds->list, length);
    packet.msg_control = &control;
    packet.msg_controllen = CMSG_SPACE(length);
  }
  if (sendmsg(socket, &packet, 0) < 0 && errno != EPIPE) fail("sendmsg: %s", strerror(errno));
}

/* MESSAGE_NONE once the other end has gone. */
enum message receive_message(int socket, struct fds *fds) {
  char message;
  union control control;
  struct msghdr packet = {
      .msg_iov = &(struct iovec){&message, 1}, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
  if (recvmsg(socket, &packet, 0) <= 0) return MESSAGE_NONE;
  if (packet.msg_flags & MSG_CTRUNC) fail("too many files are open");
  fds->count = packet.msg_controllen ? (control.header.cmsg_len - CMSG_LEN(0)) / sizeof(int) : 0;
  memcpy(fds->list, CMSG_DATA(&control.header), fds->count * sizeof(int));
  for (int i = 0; i < fds->count; i++) must(fcntl(fds->list[i], F_SETFD, FD_CLOEXEC), "fcntl");
  return message;
}
