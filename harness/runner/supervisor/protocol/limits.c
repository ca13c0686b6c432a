/* When a run is to be ended. The rules are the same on every system. */
#include "protocol.h"

void raise_to(long long *peak, long long value) {
  if (value > *peak) *peak = value;
}

enum stop check_limits(struct run *run, const struct usage *usage, long long wall_us) {
  const struct program *limits = &run->program;
  struct facts *facts = &run->facts;
  raise_to(&facts->cpu_us, usage->cpu_us);
  raise_to(&facts->memory_kib, usage->memory_kib);
  raise_to(&facts->stack_kib, usage->stack_kib);
  if (usage->processes > MAX_PROCESSES || usage->threads > MAX_THREADS) return STOP_PROCESSES;
  if (facts->memory_kib > limits->memory_kib) return STOP_MEMORY;
  if (usage->output_bytes > limits->output_bytes) return STOP_OUTPUT;
  if (facts->cpu_us > limits->cpu_us) return STOP_CPU;
  return wall_us > limits->wall_us ? STOP_WALL : STOP_NONE;
}

/* If the interactor has ended in any other way, the solution is to be cancelled. */
bool has_accepted(const struct run *interactor) {
  long long code = interactor->facts.signal ? -1 : interactor->facts.exit_code;
  return code == interactor->program.accepting_code || code == interactor->program.other_accepting_code;
}
