/* What is kept of stderr, of a dialogue and of the names of files, in bounded memory however much is written. */
#include "protocol.h"

/* In a dialogue, END_OF_TURN + the speaker follows each turn but the last. UTF-8 uses none of these three bytes. */
enum { NOT_TEXT = 0xFD, END_OF_TURN = 0xFE, BRIEF_TURNS = 2000 };

void reset_capture(struct capture *capture, size_t end_bytes) {
  char *bytes = realloc(capture->bytes, 3 * end_bytes);
  if (!bytes) fail("out of memory");
  *capture = (struct capture){.bytes = bytes, .end_bytes = end_bytes};
}

/* The buffer has three parts. When all are full, the middle one is dropped. */
void capture(struct capture *capture, const char *bytes, size_t length) {
  for (size_t part = capture->end_bytes; length > 0;) {
    if (capture->length == 3 * part) {
      memcpy(capture->bytes + part, capture->bytes + 2 * part, part);
      capture->length = 2 * part;
      capture->is_cut = true;
    }
    size_t room = 3 * part - capture->length, count = length < room ? length : room;
    memcpy(capture->bytes + capture->length, bytes, count);
    capture->length += count;
    bytes += count;
    length -= count;
  }
}

/* A turn is all that one side says until the other speaks. */
void capture_dialogue(struct request *request, enum side speaker, const char *bytes, size_t length) {
  if (request->turn_count == 0 || speaker != request->speaker) {
    if (request->turn_count++ > 0) capture(&request->dialogue, &(char){END_OF_TURN + request->speaker}, 1);
    request->speaker = speaker;
  }
  for (size_t start = 0, end = 0; end < length; start = ++end) {
    while (end < length && (unsigned char)bytes[end] < END_OF_TURN) end++;
    capture(&request->dialogue, bytes + start, end - start);
    if (end < length) capture(&request->dialogue, &(char){(char)NOT_TEXT}, 1);
  }
  request->is_abandoned = request->runs[INTERACTOR].program.record == RECORD_BRIEF && request->turn_count > BRIEF_TURNS;
}

void note_left_file(const struct program *program, struct facts *facts, const char *name) {
  for (int i = 1; i < program->input_count; i++) {
    if (strcmp(name, program->inputs[i].name) == 0) return;
  }
  for (int i = 0; i < program->collect_count; i++) {
    if (strcmp(name, program->collect[i]) == 0) return;
  }
  if (strlen(facts->left_files) + strlen(name) + 1 < sizeof facts->left_files) strcat(strcat(facts->left_files, name), "/");
}
