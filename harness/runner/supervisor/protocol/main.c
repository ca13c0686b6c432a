/* Serves one request at a time until stdin ends. */
#include "protocol.h"
#include <stdarg.h>

static void report_failure(const char *message) {
  stop_back_end();
  reply_error(message);
}

void (*on_failure)(const char *message) = report_failure;

void fail(const char *format, ...) {
  char message[512];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  void (*handler)(const char *) = on_failure;
  on_failure = NULL;
  if (handler) handler(message);
  _Exit(1);
}

void receive(void *buffer, size_t length) {
  if (read_control(buffer, length)) return;
  stop_back_end();
  _Exit(0);
}

int main(int argc, char **argv) {
  static struct request request;
  start_back_end(argc > 1 && strcmp(argv[1], "isolated") == 0);
  reply_ready();
  for (;;) {
    if (!receive_request(&request)) continue;
    execute(&request);
    reply_result(&request);
  }
}
