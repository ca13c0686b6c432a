/* A reply is two 32-bit lengths, a JSON document, and the bytes whose lengths the document gives. */
#include "supervisor.h"
#include <sys/uio.h>
#include <sys/wait.h>

struct reply {
  FILE *json, *bytes;
  char *json_text, *bytes_text;
  size_t json_length, bytes_length;
};

static void begin(struct reply *reply) {
  reply->json = open_memstream(&reply->json_text, &reply->json_length);
  reply->bytes = open_memstream(&reply->bytes_text, &reply->bytes_length);
  if (!reply->json || !reply->bytes) fail("out of memory");
}

static void send_reply(struct reply *reply) {
  fclose(reply->json);
  fclose(reply->bytes);
  uint32_t lengths[] = {reply->json_length, reply->bytes_length};
  struct iovec parts[] = {{lengths, sizeof lengths}, {reply->json_text, lengths[0]}, {reply->bytes_text, lengths[1]}};
  /* A blocking write is short only if a signal stops the process, or the harness has gone. */
  ssize_t written = must(writev(STDOUT_FILENO, parts, 3), "replying");
  for (int i = 0; i < 3; written -= parts[i++].iov_len) {
    size_t done = written < 0 ? 0 : written;
    if (done < parts[i].iov_len) write_fully(STDOUT_FILENO, (char *)parts[i].iov_base + done, parts[i].iov_len - done);
  }
  free(reply->json_text);
  free(reply->bytes_text);
}

void reply_ready(void) {
  struct reply reply;
  begin(&reply);
  fputs("{}", reply.json);
  send_reply(&reply);
}

void reply_error(const char *message) {
  struct reply reply;
  begin(&reply);
  fputs("{\"failed\":true}", reply.json);
  fputs(message, reply.bytes);
  send_reply(&reply);
}

/* A short output travels with the reply. The harness reads a long one through /proc, by its descriptor. */
static void add_output(struct reply *reply, int fd) {
  static char chunk[CHUNK_BYTES];
  struct stat info;
  must(fstat(fd, &info), "fstat");
  if (info.st_size > CHUNK_BYTES) {
    fchmod(fd, 0600); /* the program may have changed it */
    fprintf(reply->json, "{\"size\":%lld,\"fd\":%d}", (long long)info.st_size, fd);
  } else {
    int length = must(pread(fd, chunk, info.st_size, 0), "reading the output");
    fwrite(chunk, 1, length, reply->bytes);
    fprintf(reply->json, "{\"size\":%d}", length);
  }
}

static void add_side(struct reply *reply, const struct side *side) {
  const struct facts *facts = &side->facts;
  fprintf(reply->json,
          "{\"exitCode\":%d,\"signal\":%d,\"stop\":%d,\"cpuUs\":%lld,\"wallUs\":%lld,\"memoryKiB\":%lld,"
          "\"stackKiB\":%lld,\"filledScratch\":%d,\"stderrSize\":%zu,\"stderrCutAt\":%d,\"outputs\":[",
          WEXITSTATUS(facts->status), WIFSIGNALED(facts->status) ? WTERMSIG(facts->status) : 0, facts->stop,
          facts->cpu_us, facts->wall_us, facts->memory_kib, facts->stack_kib, facts->filled_scratch,
          side->stderr_length, side->is_stderr_cut ? STDERR_END_BYTES : 0);
  fwrite(side->stderr_text, 1, side->stderr_length, reply->bytes);
  for (int i = 0; i < side->output_count; i++) {
    if (i > 0) fputc(',', reply->json);
    if (i == 0 || facts->collected[i - 1]) add_output(reply, side->outputs[i]);
    else fputs("null", reply->json);
  }
  fputs("]}", reply->json);
}

void reply_facts(const struct side *sides, int count, int ended_first, bool is_abandoned) {
  struct reply reply;
  begin(&reply);
  fprintf(reply.json, "{\"endedFirst\":%d,\"abandoned\":%d,\"sides\":[", ended_first, is_abandoned);
  for (int i = 0; i < count; i++) {
    if (i > 0) fputc(',', reply.json);
    add_side(&reply, &sides[i]);
  }
  fputs("],\"turns\":[", reply.json);
  long first = turn_count > KEPT_TURNS ? turn_count - KEPT_TURNS : 0;
  for (long i = first; count == 2 && i < turn_count; i++) {
    const struct turn *turn = &turns[i % KEPT_TURNS];
    fprintf(reply.json, "%s{\"speaker\":%d,\"size\":%zu,\"isCut\":%d}", i > first ? "," : "", turn->speaker,
            turn->length, turn->is_cut);
    fwrite(turn->text, 1, turn->length, reply.bytes);
  }
  fputs("]}", reply.json);
  send_reply(&reply);
}
