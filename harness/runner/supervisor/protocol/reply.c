/* A reply is two lengths, a JSON document, and bytes. The document points into the bytes with [start, end] pairs. */
#include "protocol.h"
#include <stdarg.h>

struct buffer {
  char *bytes;
  size_t length, capacity;
};

static const char *const STOP_NAMES[] = {"", "cpu", "wall", "memory", "output", "processes", "cancelled", "busy"};
static struct buffer json, payload;

static void append(struct buffer *buffer, const void *bytes, size_t length) {
  if (length == 0) return;
  if (buffer->length + length > buffer->capacity) {
    buffer->capacity = 2 * (buffer->length + length);
    if (!(buffer->bytes = realloc(buffer->bytes, buffer->capacity))) fail("out of memory");
  }
  memcpy(buffer->bytes + buffer->length, bytes, length);
  buffer->length += length;
}

__attribute__((format(printf, 1, 2))) static void print(const char *format, ...) {
  char text[512];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  append(&json, text, strlen(text));
}

static void print_bytes(const char *before, const char *bytes, size_t length) {
  print("%s[%lu,%lu]", before, (unsigned long)payload.length, (unsigned long)(payload.length + length));
  append(&payload, bytes, length);
}

static void begin_reply(void) {
  json.length = payload.length = 0;
  append(&json, (uint32_t[2]){0}, 2 * sizeof(uint32_t));
}

/* In one write, so that the judge wakes once. If it has gone, the next read finds that out. */
static void send_reply(void) {
  uint32_t lengths[2] = {json.length - sizeof lengths, payload.length};
  memcpy(json.bytes, lengths, sizeof lengths);
  append(&json, payload.bytes, payload.length);
  write_control(json.bytes, json.length);
}

static void print_capture(const char *name, const struct capture *capture) {
  size_t head = capture->is_cut ? capture->end_bytes : capture->length;
  print("\"%s\":", name);
  print_bytes("[", capture->bytes, head);
  if (capture->is_cut) print_bytes(",", capture->bytes + head, capture->length - head);
  print("]");
}

static void print_output(const struct output *output) {
  if (!output->exists) {
    print("null");
    return;
  }
  if (output->size > CHUNK_BYTES) print_bytes("{\"path\":", output->path, strlen(output->path));
  else print_bytes("{\"bytes\":", output->bytes, output->size);
  print(",\"size\":%lld}", output->size);
}

static void print_run(const struct run *run) {
  const struct facts *facts = &run->facts;
  print("{\"exitCode\":%lld,\"signal\":%d,\"stoppedFor\":\"%s\",\"cpuUs\":%lld,\"wallUs\":%lld,\"memoryKiB\":%lld,"
        "\"stackKiB\":%lld,\"filledScratch\":%d,",
        facts->exit_code, facts->signal, STOP_NAMES[facts->stop], facts->cpu_us, facts->wall_us, facts->memory_kib,
        facts->stack_kib, facts->filled_scratch);
  print_capture("stderr", &run->errors);
  print_bytes(",\"leftFiles\":", facts->left_files, strlen(facts->left_files));
  print(",\"unread\":[");
  for (int i = 1; i < run->program.input_count; i++) print(i == 1 ? "%d" : ",%d", facts->is_unread[i]);
  print("]");
  for (int i = 0; i <= run->program.collect_count; i++) {
    print(i == 0 ? ",\"outputs\":[" : ",");
    print_output(&run->outputs[i]);
  }
  print("]}");
}

void reply_ready(void) {
  begin_reply();
  print("{}");
  send_reply();
}

void reply_error(const char *message) {
  begin_reply();
  print_bytes("{\"error\":", message, strlen(message));
  print("}");
  send_reply();
}

void reply_result(const struct request *request) {
  begin_reply();
  print("{\"endedFirst\":%d,\"lastSpeaker\":%d,\"abandoned\":%d,", request->ended_first, request->speaker,
        request->is_abandoned);
  print_capture("dialogue", &request->dialogue);
  for (int side = 0; side < request->run_count; side++) {
    print(side == 0 ? ",\"runs\":[" : ",");
    print_run(&request->runs[side]);
  }
  print("]}");
  send_reply();
}
