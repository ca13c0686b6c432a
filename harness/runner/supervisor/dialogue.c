/*
 * The pipes between a solution and an interactor. The front keeps a copy of every end, so neither side sees
 * the other go, by end of file or SIGPIPE, before the front has noted who ended first.
 */
#include "supervisor.h"

struct channel {
  int speaker_end, listener_end;
  /* The front's own ends, when it stands in the middle or drains a channel that has no listener; else -1. */
  int tap, spout;
  size_t length, sent;
  char pending[CHUNK_BYTES];
};

static struct channel channels[2];
struct turn turns[KEPT_TURNS];
long turn_count;

static void shut(int *fd) {
  if (*fd >= 0) close(*fd);
  *fd = -1;
}

void open_dialogue(bool is_recorded, int stdins[2], int stdouts[2]) {
  turn_count = 0;
  for (int speaker = 0; speaker < 2; speaker++) {
    struct channel *channel = &channels[speaker];
    int first[2], second[2] = {-1, -1};
    must(pipe2(first, O_CLOEXEC), "pipe");
    if (is_recorded) {
      must(pipe2(second, O_CLOEXEC), "pipe");
      fcntl(second[1], F_SETFL, O_NONBLOCK);
    }
    stdouts[speaker] = channel->speaker_end = first[1];
    stdins[1 - speaker] = channel->listener_end = is_recorded ? second[0] : first[0];
    channel->tap = is_recorded ? first[0] : -1;
    channel->spout = second[1];
    channel->length = channel->sent = 0;
  }
}

/* A turn is all that one side says until the other speaks. Its end is kept. */
static void record(int speaker, const char *text, size_t length) {
  if (turn_count == 0 || turns[(turn_count - 1) % KEPT_TURNS].speaker != speaker) {
    turns[turn_count++ % KEPT_TURNS] = (struct turn){.speaker = speaker};
  }
  struct turn *turn = &turns[(turn_count - 1) % KEPT_TURNS];
  size_t new_bytes = length < TURN_BYTES ? length : TURN_BYTES;
  size_t old_bytes = turn->length < TURN_BYTES - new_bytes ? turn->length : TURN_BYTES - new_bytes;
  turn->is_cut |= turn->length + length > TURN_BYTES;
  memmove(turn->text, turn->text + turn->length - old_bytes, old_bytes);
  memcpy(turn->text + old_bytes, text + length - new_bytes, new_bytes);
  turn->length = old_bytes + new_bytes;
}

static bool has_pending(const struct channel *channel) { return channel->spout >= 0 && channel->sent < channel->length; }

struct pollfd channel_interest(int speaker) {
  const struct channel *channel = &channels[speaker];
  if (has_pending(channel)) return (struct pollfd){.fd = channel->spout, .events = POLLOUT};
  return (struct pollfd){.fd = channel->tap, .events = POLLIN};
}

void serve_channel(int speaker) {
  struct channel *channel = &channels[speaker];
  if (!has_pending(channel)) {
    ssize_t count = read(channel->tap, channel->pending, sizeof channel->pending);
    channel->sent = 0;
    channel->length = count > 0 ? count : 0;
    if (count <= 0) {
      shut(&channel->tap);
      shut(&channel->spout);
    }
    if (channel->spout < 0) return;
    record(speaker, channel->pending, count);
  }
  ssize_t count = write(channel->spout, channel->pending + channel->sent, channel->length - channel->sent);
  if (count > 0) channel->sent += count;
}

/* The other side now comes to the end of its input, and what it still says is thrown away. */
void leave_dialogue(int speaker) {
  struct channel *heard = &channels[1 - speaker];
  shut(&channels[speaker].speaker_end);
  shut(&heard->spout);
  if (heard->tap < 0) heard->tap = dup(heard->listener_end);
}

void close_dialogue(void) {
  for (struct channel *channel = channels; channel < channels + 2; channel++) {
    shut(&channel->listener_end);
    shut(&channel->tap);
    shut(&channel->spout);
  }
}
