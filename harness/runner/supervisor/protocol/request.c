/* A request is two lengths, then that many bytes of "name=value\0" fields for the solution and the interactor. */
#include "protocol.h"

/* Returns the place for one more item of a list. */
static int next_place(int *count, int capacity) {
  if (*count >= capacity) fail("a command has too many parts");
  return (*count)++;
}

static long long number_in(const char *text) {
  char *end;
  long long number = strtoll(text, &end, 10);
  if (end == text || *end || number < 0) fail("expected a whole number in a request, got \"%s\"", text);
  return number;
}

static void parse_field(struct program *p, char *field) {
#define IS(name) (strncmp(field, name "=", sizeof name) == 0)
  char *value = strchr(field, '=');
  if (!value++) fail("a field of a request has no value: %s", field);
  if (IS("arg")) p->argv[next_place(&p->argc, MAX_STRINGS - 1)] = value;
  else if (IS("env")) p->env[next_place(&p->env_count, MAX_STRINGS - 8)] = value; /* a back end adds its own */
  else if (IS("read") || IS("write") || IS("hide")) p->view[next_place(&p->view_count, MAX_STRINGS)] = field;
  else if (IS("file")) p->inputs[next_place(&p->input_count, 1 + MAX_FILES)] = (struct input){.name = value};
  else if (IS("path")) p->inputs[p->input_count - 1].path = value;
  else if (IS("size")) p->inputs[p->input_count - 1].size = number_in(value);
  else if (IS("collect")) p->collect[next_place(&p->collect_count, MAX_FILES)] = value;
  else if (IS("cpuUs")) p->cpu_us = number_in(value);
  else if (IS("wallUs")) p->wall_us = number_in(value);
  else if (IS("memoryKiB")) p->memory_kib = number_in(value);
  else if (IS("outputBytes")) p->output_bytes = number_in(value);
  else if (IS("scratchBytes")) p->scratch_bytes = number_in(value);
  else if (IS("captureBytes")) p->capture_bytes = number_in(value);
  else if (IS("attach") && number_in(value) < 3) p->is_attached[number_in(value)] = true;
  else if (IS("record")) p->record = number_in(value);
  else if (IS("acceptingCode")) p->accepting_code = number_in(value);
  else if (IS("otherAcceptingCode")) p->other_accepting_code = number_in(value);
  else fail("unknown field in a request: %s", field);
}

void parse_program(struct program *program) {
  char *end = program->fields + program->length;
  if (end[-1]) fail("the last field of a request does not end");
  program->argc = program->env_count = program->view_count = program->collect_count = 0;
  program->inputs[0] = (struct input){0};
  program->input_count = 1;
  memset(program->is_attached, 0, sizeof program->is_attached);
  for (char *field = program->fields; field < end; field += strlen(field) + 1) parse_field(program, field);
  if (program->argc == 0 || program->capture_bytes == 0) fail("a request lacks its program or its limits");
  program->argv[program->argc] = NULL;
}

bool receive_request(struct request *request) {
  uint32_t lengths[2];
  receive(lengths, sizeof lengths);
  if (lengths[SOLUTION] == 0) return false;
  request->run_count = lengths[INTERACTOR] ? 2 : 1;
  request->active_us = request->idle_us = request->turn_count = request->is_abandoned = 0;
  for (int side = 0; side < request->run_count; side++) {
    struct run *run = &request->runs[side];
    if ((run->program.length = lengths[side]) > MAX_FIELD_BYTES) fail("a command is too long");
    receive(run->program.fields, run->program.length);
    parse_program(&run->program);
    run->facts = (struct facts){0};
    reset_capture(&run->errors, run->program.capture_bytes);
  }
  reset_capture(&request->dialogue, request->runs[SOLUTION].program.capture_bytes);
  return true;
}
