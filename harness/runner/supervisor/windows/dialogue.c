/*
 * The pipes between a solution and an interactor. The supervisor keeps a copy of every end, so neither side
 * sees the other go before the supervisor has noted who ended first.
 */
#include "windows-back-end.h"

struct channel {
  HANDLE speaker_end, listener_end;
  HANDLE relay_in, relay_out; /* the supervisor's own ends, when it records */
  HANDLE relay_thread, drain_thread;
};

static struct channel channels[2];
static struct request *current;
static SRWLOCK recording = SRWLOCK_INIT;

static DWORD WINAPI relay(void *argument) {
  struct channel *channel = argument;
  char chunk[CHUNK_BYTES];
  for (DWORD count; ReadFile(channel->relay_in, chunk, sizeof chunk, &count, NULL);) {
    AcquireSRWLockExclusive(&recording);
    if (count > 0) capture_dialogue(current, channel - channels, chunk, count);
    ReleaseSRWLockExclusive(&recording);
    write_fully(channel->relay_out, chunk, count);
  }
  close_if_open(&channel->relay_in);
  close_if_open(&channel->relay_out);
  return 0;
}

static DWORD WINAPI drain(void *pipe) {
  char chunk[CHUNK_BYTES];
  for (DWORD count; ReadFile(pipe, chunk, sizeof chunk, &count, NULL);) continue;
  return 0;
}

static void replace_stream(HANDLE *stream, HANDLE end) {
  HANDLE self = GetCurrentProcess();
  close_if_open(stream);
  must(DuplicateHandle(self, end, self, stream, 0, FALSE, DUPLICATE_SAME_ACCESS), "copying a pipe");
}

void open_dialogue(struct request *request, struct job jobs[2]) {
  current = request;
  for (int speaker = 0; speaker < 2; speaker++) {
    struct channel *channel = &channels[speaker];
    must(CreatePipe(&channel->listener_end, &channel->speaker_end, NULL, CHUNK_BYTES), "making a pipe");
    if (request->runs[INTERACTOR].program.record != RECORD_NONE) {
      channel->relay_in = channel->listener_end;
      must(CreatePipe(&channel->listener_end, &channel->relay_out, NULL, CHUNK_BYTES), "making a pipe");
      channel->relay_thread = start_thread(relay, channel);
    }
    replace_stream(&jobs[speaker].streams[1], channel->speaker_end);
    replace_stream(&jobs[1 - speaker].streams[0], channel->listener_end);
  }
}

/* The other side now comes to the end of its input, and what it still says is thrown away. */
void leave_dialogue(enum side speaker) {
  struct channel *heard = &channels[1 - speaker];
  close_if_open(&channels[speaker].speaker_end);
  heard->drain_thread = start_thread(drain, heard->listener_end);
}

void close_dialogue(void) {
  for (struct channel *channel = channels; channel < channels + 2; channel++) {
    join_thread(&channel->relay_thread);
    join_thread(&channel->drain_thread);
    close_if_open(&channel->listener_end);
  }
}
