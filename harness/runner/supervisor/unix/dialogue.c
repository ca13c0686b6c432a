/*
 * The pipes between a solution and an interactor. The coordinator keeps a copy of every end, so neither side
 * sees the other go, by end of file or SIGPIPE, before the coordinator has noted who ended first.
 */
#include "unix.h"

struct channel {
  int speaker_end, listener_end;
  /* The coordinator's own ends, when it relays, or drains a channel that has no listener; else -1. */
  int relay_in, relay_out;
  size_t length, sent;
  char pending[CHUNK_BYTES];
};

static struct channel channels[2];

void open_dialogue(bool is_recorded, int stdins[2], int stdouts[2]) {
  for (int speaker = 0; speaker < 2; speaker++) {
    struct channel *channel = &channels[speaker];
    int first[2], second[2] = {-1, -1};
    must(pipe(first), "pipe");
    if (is_recorded) {
      must(pipe(second), "pipe");
      must(fcntl(second[1], F_SETFL, O_NONBLOCK), "fcntl");
    }
    stdouts[speaker] = channel->speaker_end = first[1];
    stdins[1 - speaker] = channel->listener_end = is_recorded ? second[0] : first[0];
    channel->relay_in = is_recorded ? first[0] : -1;
    channel->relay_out = second[1];
    channel->length = channel->sent = 0;
  }
}

static bool has_pending(const struct channel *channel) { return channel->relay_out >= 0 && channel->sent < channel->length; }

struct pollfd channel_interest(enum side speaker) {
  const struct channel *channel = &channels[speaker];
  if (has_pending(channel)) return (struct pollfd){.fd = channel->relay_out, .events = POLLOUT};
  return (struct pollfd){.fd = channel->relay_in, .events = POLLIN};
}

void serve_channel(struct request *request, enum side speaker) {
  struct channel *channel = &channels[speaker];
  if (!has_pending(channel)) {
    ssize_t count = read(channel->relay_in, channel->pending, sizeof channel->pending);
    channel->sent = 0;
    channel->length = count > 0 ? count : 0;
    if (count <= 0) {
      close_if_open(&channel->relay_in);
      close_if_open(&channel->relay_out);
    }
    if (channel->relay_out < 0) return;
    capture_dialogue(request, speaker, channel->pending, count);
  }
  ssize_t count = write(channel->relay_out, channel->pending + channel->sent, channel->length - channel->sent);
  if (count > 0) channel->sent += count;
}

/* The other side now comes to the end of its input, and what it still says is thrown away. */
void leave_dialogue(enum side speaker) {
  struct channel *heard = &channels[1 - speaker];
  close_if_open(&channels[speaker].speaker_end);
  close_if_open(&heard->relay_out);
  if (heard->relay_in < 0) heard->relay_in = must(dup(heard->listener_end), "dup");
}

void close_dialogue(void) {
  for (struct channel *channel = channels; channel < channels + 2; channel++) {
    close_if_open(&channel->listener_end);
    close_if_open(&channel->relay_in);
    close_if_open(&channel->relay_out);
  }
}
