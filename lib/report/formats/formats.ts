import { htmlReport } from './html/page';
import { jsonReport } from './json';
import { markdownReport } from './markdown';
import { Report } from '../report';
import { sarifReport } from './sarif';
import { textReport } from './text';

export type Format = 'text' | 'json' | 'markdown' | 'html' | 'sarif';

export const FORMATS: Readonly<Record<Format, (report: Report) => string>> = {
  text: textReport,
  json: jsonReport,
  markdown: markdownReport,
  html: htmlReport,
  sarif: sarifReport,
};
