/*
 * When a run is to be ended. The rules are the same on every system, and fair-clock.ts has them for the portable runner.
 *
 * The wall limit is on a run's own time: its CPU time, and the time in which it was idle. What is left of the time
 * that has passed, it spent waiting for the machine. The two sides of an interaction share one clock.
 */
#include "protocol.h"

/* The machine is too busy once a run has waited this long, and this many times its own time besides. */
enum { BUSY_AFTER_US = 10 * 1000 * 1000, BUSY_SLOWDOWN = 40 };
/* A longer gap between samples means that the supervisor was itself stopped, or that the machine slept. */
enum { LONGEST_GAP_US = 250 * 1000 };
enum { LONGEST_INTERVAL_US = 20 * 1000, FASTEST_GROWTH_KIB_PER_US = 8 };

static long long smaller(long long a, long long b) { return a < b ? a : b; }

void raise_to(long long *peak, long long value) {
  if (value > *peak) *peak = value;
}

void count_time(struct request *request, long long elapsed_us, bool is_any_active) {
  *(is_any_active ? &request->active_us : &request->idle_us) += smaller(elapsed_us, LONGEST_GAP_US);
}

static enum stop check_clock(const struct request *request, long long wall_limit_us) {
  long long cpu_us = 0;
  for (int side = 0; side < request->run_count; side++) cpu_us += request->runs[side].facts.cpu_us;
  long long own_us = request->idle_us + smaller(cpu_us, request->active_us);
  if (own_us > wall_limit_us) return STOP_WALL;
  return request->active_us - cpu_us > BUSY_AFTER_US + BUSY_SLOWDOWN * own_us ? STOP_BUSY : STOP_NONE;
}

enum stop check_limits(struct request *request, enum side side, const struct usage *usage) {
  const struct program *limits = &request->runs[side].program;
  struct facts *facts = &request->runs[side].facts;
  raise_to(&facts->cpu_us, usage->cpu_us);
  if (usage->processes > MAX_PROCESSES || usage->threads > MAX_THREADS) return STOP_PROCESSES;
  raise_to(&facts->memory_kib, usage->memory_kib);
  raise_to(&facts->stack_kib, usage->stack_kib);
  if (facts->memory_kib > limits->memory_kib) return STOP_MEMORY;
  if (usage->output_bytes > limits->output_bytes) return STOP_OUTPUT;
  if (facts->cpu_us > limits->cpu_us) return STOP_CPU;
  return check_clock(request, limits->wall_us);
}

/* Samples come closer together as a run nears its memory limit. A back end sets its own shortest interval. */
long long sample_interval_us(const struct request *request) {
  long long interval_us = LONGEST_INTERVAL_US;
  for (const struct run *run = request->runs; run < request->runs + request->run_count; run++) {
    interval_us = smaller(interval_us, (run->program.memory_kib - run->facts.memory_kib) / FASTEST_GROWTH_KIB_PER_US);
  }
  return interval_us;
}

/* If the interactor has ended in any other way, the solution is to be cancelled. */
bool has_accepted(const struct run *interactor) {
  long long code = interactor->facts.signal ? -1 : interactor->facts.exit_code;
  return code == interactor->program.accepting_code || code == interactor->program.other_accepting_code;
}
