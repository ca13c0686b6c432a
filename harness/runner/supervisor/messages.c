/* What the front sends to a lane: an order with its descriptors, or a single byte to cancel the run. */
#include "supervisor.h"
#include <sys/socket.h>

union control {
  struct cmsghdr header;
  char space[CMSG_SPACE(MAX_FDS * sizeof(int))];
};

void send_order(int socket, const struct order *order, const int *fds) {
  size_t fd_bytes = fd_count(order) * sizeof(int);
  union control control = {0};
  struct iovec text = {(void *)order->text, order->length};
  struct msghdr message = {
      .msg_iov = &text, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = CMSG_SPACE(fd_bytes)};
  control.header.cmsg_level = SOL_SOCKET;
  control.header.cmsg_type = SCM_RIGHTS;
  control.header.cmsg_len = CMSG_LEN(fd_bytes);
  memcpy(CMSG_DATA(&control.header), fds, fd_bytes);
  must(sendmsg(socket, &message, MSG_NOSIGNAL), "the process that watches the run has died");
}

void send_cancel(int socket) { send(socket, "", 1, MSG_NOSIGNAL); }

/* False once the front has gone. */
bool receive_order(int socket, struct order *order, int *fds) {
  for (;;) {
    union control control;
    struct iovec text = {order->text, sizeof order->text};
    struct msghdr message = {
        .msg_iov = &text, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
    ssize_t length = recvmsg(socket, &message, MSG_CMSG_CLOEXEC);
    if (length <= 0) return false;
    if (length == 1) continue; /* the run that this cancels is over */
    order->length = length;
    parse_order(order);
    memcpy(fds, CMSG_DATA(&control.header), fd_count(order) * sizeof(int));
    return true;
  }
}
