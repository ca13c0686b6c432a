import type { Subcommand } from './subcommand.ts';

/** In the order of the help. A command's code is loaded only when it is needed. */
export const COMMANDS: Readonly<Record<string, () => Promise<Subcommand>>> = {
  run: () => import('./commands/run.ts'),
  list: () => import('./commands/list.ts'),
  show: () => import('./commands/show.ts'),
  new: () => import('./commands/new.ts'),
  watch: () => import('./commands/watch.ts'),
  add: () => import('./commands/add.ts'),
  stress: () => import('./commands/stress.ts'),
  compare: () => import('./commands/compare.ts'),
  verify: () => import('./commands/verify.ts'),
  import: () => import('./commands/import.ts'),
  listen: () => import('./commands/listen.ts'),
  bundle: () => import('./commands/bundle.ts'),
  init: () => import('./commands/init.ts'),
  doctor: () => import('./commands/doctor.ts'),
  completion: () => import('./commands/completion.ts'),
};
