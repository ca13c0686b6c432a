import type { Command } from 'commander';
import { EXIT } from '../subcommand.ts';

export function declare(command: Command): void {
  command.description('Not available yet');
}

export async function run(): Promise<number> {
  return EXIT.usage;
}
