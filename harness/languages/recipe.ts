import type { LanguageSettings } from '../model/language-settings.ts';
import type { Command, RunLimits, Runner } from '../runner/runner.ts';
import type { Program } from './program.ts';
import type { SourceRules } from './sources/links.ts';
import type { Stage } from './sources/stage.ts';
import type { Toolchain } from './toolchains/toolchain.ts';

export type Role = 'solution' | 'problem' | 'kit-module';

export interface Language extends LanguageSettings {
  readonly id: string;
  readonly name: string;
  readonly extensions: readonly string[];
  readonly memoryAllowanceKiB: number;
  readonly sources: SourceRules;
  readonly recipe: Recipe;
}

/** How a family of languages gets from staged sources to a command. */
export interface Recipe {
  /** Throws Unavailable when a tool is missing. */
  findToolchain(language: Language): Promise<Toolchain>;
  /** Runs before every look in the cache, so it must be quick. */
  plan(job: BuildJob): BuildPlan;
}

export interface BuildJob {
  readonly language: Language;
  readonly toolchain: Toolchain;
  readonly stage: Stage;
  readonly role: Role;
  readonly debug: boolean;
  readonly runner: Runner;
  readonly buildLimits?: RunLimits;
  readonly signal?: AbortSignal;
  readonly onPrecompile?: () => void;
}

export interface BuildPlan {
  /** Whatever shapes the result, beside the stage, the toolchain and the user's settings. */
  readonly identity: readonly (string | Uint8Array)[];
  /** Fills the folder, which is renamed afterwards, or throws a CompileError. */
  compile(folder: string): Promise<void>;
  launch(folder: string): Launch;
}

export interface Launch
  extends Pick<Program, 'entry' | 'diagnose'>,
    Partial<Pick<Program, 'readableStderr'>> {
  command(memoryKiB: number): Pick<Command, 'argv' | 'env'>;
}

/** The source is at fault. */
export class CompileError extends Error {}

/** The machine lacks what the source needs. */
export class Unavailable extends Error {}
