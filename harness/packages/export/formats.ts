import type { ExportFormatName } from '../../contracts/export-report.ts';
import { hydro } from './hydro.ts';
import { icpc } from './icpc/icpc.ts';
import { luogu } from './luogu.ts';
import type { ExportFormat } from './outgoing.ts';
import { pairs } from './pairs.ts';

export const EXPORT_FORMATS: Readonly<Record<ExportFormatName, ExportFormat>> = { pairs, icpc, hydro, luogu };
