import { Connection } from '$lib/tasks/connection.ts';
import type { ExportService } from './export-service.ts';
import ExportWorker from './export.worker.ts?worker&inline';

export const connectExport = (): Connection<ExportService> => new Connection(ExportWorker);
