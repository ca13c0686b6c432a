import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { ContestEvent, ContestProblem, ContestReport } from '../contracts/contest-report.ts';
import { messageOf, UsageError } from '../model/errors.ts';
import { contestantPage } from '../report/html/contest/contestant-page.ts';
import { rankingPage } from '../report/html/contest/ranking-page.ts';
import { similarPage } from '../report/html/contest/similar-page.ts';
import { visible } from '../report/visible.ts';
import { sourceText } from '../workflows/contest/source-text.ts';
import { PAGES_MARKER } from '../workspace/contest-folder.ts';
import type { Context } from './subcommand.ts';

const [RANKING, SIMILAR, CONTESTANTS] = ['index.html', 'similar.html', 'contestants'];

/** The folder of pages that `--html` names. Each contestant's page is written as soon as they are marked. */
export interface ContestPages {
  take(event: ContestEvent): void;
  finish(report: ContestReport): void;
}

/** Called before the marking, so that a bad path does not cost a whole run. */
export function contestPages(typed: string, contestFolder: string, { cwd, screen }: Context): ContestPages {
  const folder = resolve(cwd, typed);
  const marker = join(folder, PAGES_MARKER);
  const sourceOf = (file: string): string => sourceText(resolve(cwd, contestFolder, file));
  let problems: readonly ContestProblem[] = [];
  if (/\.html?$/i.test(typed))
    throw new UsageError(`--html ${typed}: a contest has many pages. Give a folder, such as --html pages`);
  if (!existsSync(marker) && existsSync(join(folder, RANKING)))
    throw new UsageError(
      `--html ${typed}: it has an ${RANKING} that the judge did not write. Give another folder.`,
    );
  try {
    mkdirSync(join(folder, CONTESTANTS), { recursive: true });
    appendFileSync(marker, '');
  } catch (error) {
    throw new UsageError(`--html ${typed}: cannot write there (${messageOf(error)}).`);
  }

  /** The marker lists the contestants' pages, so that none is left over from someone who has since been removed. */
  function removeEarlierPages(): void {
    for (const name of readFileSync(marker, 'utf8').split('\n').filter(Boolean))
      rmSync(join(folder, CONTESTANTS, basename(name)), { force: true });
    for (const name of [RANKING, SIMILAR]) rmSync(join(folder, name), { force: true });
    writeFileSync(marker, '');
  }

  return {
    take(event) {
      if (event.type === 'start') {
        problems = event.problems;
        removeEarlierPages();
      }
      if (event.type !== 'contestant') return;
      appendFileSync(marker, `${event.name}.html\n`);
      writeFileSync(
        join(folder, CONTESTANTS, `${event.name}.html`),
        contestantPage(event, problems, sourceOf),
      );
    },
    finish(report) {
      const contestant = (name: string): string => `${CONTESTANTS}/${encodeURIComponent(name)}.html`;
      writeFileSync(join(folder, RANKING), rankingPage(report, { contestant, similar: SIMILAR }));
      if (report.similar.length > 0)
        writeFileSync(join(folder, SIMILAR), similarPage(report.similar, sourceOf));
      screen.print(
        `Wrote ${visible(join(typed, RANKING))}, and a page for each contestant in ${visible(join(typed, CONTESTANTS))}`,
      );
    },
  };
}
