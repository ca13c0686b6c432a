import type { CommandTable } from './subcommand.ts';

/** In the order of the help. A command's code is loaded only when it is needed. */
export const COMMANDS: CommandTable = {
  run: { group: 'practise', load: () => import('./commands/run.ts') },
  list: { group: 'practise', load: () => import('./commands/list.ts') },
  show: { group: 'practise', load: () => import('./commands/show.ts') },
  new: { group: 'practise', load: () => import('./commands/new.ts') },
  watch: { group: 'practise', load: () => import('./commands/watch.ts') },
  exec: { group: 'practise', load: () => import('./commands/exec.ts') },
  cases: { group: 'practise', load: () => import('./commands/cases.ts') },
  add: { group: 'practise', load: () => import('./commands/add.ts') },
  listen: { group: 'practise', load: () => import('./commands/listen.ts') },
  bundle: { group: 'practise', load: () => import('./commands/bundle.ts') },
  stress: { group: 'investigate', load: () => import('./commands/stress.ts') },
  format: { group: 'investigate', load: () => import('./commands/format.ts') },
  compare: { group: 'investigate', load: () => import('./commands/compare.ts') },
  profile: { group: 'investigate', load: () => import('./commands/profile.ts') },
  verify: { group: 'set', load: () => import('./commands/verify.ts') },
  import: { group: 'set', load: () => import('./commands/import.ts') },
  export: { group: 'set', load: () => import('./commands/export.ts') },
  contest: { group: 'mark', load: () => import('./commands/contest.ts') },
  worker: { group: 'mark', load: () => import('./commands/worker.ts') },
  init: { group: 'tools', load: () => import('./commands/init.ts') },
  doctor: { group: 'tools', load: () => import('./commands/doctor.ts') },
  completion: { group: 'tools', load: () => import('./commands/completion.ts') },
};
