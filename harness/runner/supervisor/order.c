/* An order is a run of strings, each ended by a zero byte and tagged by its first letter. */
#include "supervisor.h"

static void append(char **list, int *count, int capacity, char *value) {
  if (*count >= capacity) fail("a command has too many parts");
  list[(*count)++] = value;
}

static void parse_field(struct order *order, char *field) {
  char *value = field + 1;
  switch (*field) {
  case 'a': append(order->argv, &order->argc, MAX_STRINGS - 1, value); break;
  case 'e': append(order->env, &order->env_count, MAX_STRINGS - 3, value); break;
  case 'r':
  case 'w':
  case 'h': append(order->view, &order->view_count, MAX_STRINGS, field); break;
  case 'i': order->stdin_source = value; break;
  case 'f': append(order->file_names, &order->file_count, MAX_FILES, value); break;
  case 's': order->file_sources[order->file_count - 1] = value; break;
  case 'c': append(order->collect, &order->collect_count, MAX_FILES, value); break;
  case 'l':
    sscanf(value, "%lld %lld %lld %lld %lld", &order->cpu_us, &order->wall_us, &order->memory_kib,
           &order->output_bytes, &order->scratch_bytes);
    break;
  default: fail("unknown field in an order: %s", field);
  }
}

void parse_order(struct order *order) {
  order->argc = order->env_count = order->view_count = order->file_count = order->collect_count = 0;
  for (char *field = order->text; field < order->text + order->length; field += strlen(field) + 1) {
    parse_field(order, field);
  }
  order->argv[order->argc] = NULL;
}
