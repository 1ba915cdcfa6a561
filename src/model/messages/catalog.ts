import type { Reason, Severity } from '../lineage';
import { dbtProblems, dbtReasons } from './dbt';
import { documentReasons } from './documents';
import { etlProblems, etlReasons } from './etl';
import { pipelineProblems, pipelineReasons } from './pipeline';
import { procedureProblems, procedureReasons } from './procedures';
import { programProblems, programReasons } from './programs';
import { resolveProblems, resolveReasons } from './resolve';
import { runProblems, runReasons } from './runs';
import { scriptProblems, scriptReasons } from './script';
import { sqlProblems, sqlReasons } from './sql';
import { templateProblems } from './templates';
import type { Language, Wording } from './wording';

const problems = {
  ...pipelineProblems,
  ...runProblems,
  ...scriptProblems,
  ...resolveProblems,
  ...sqlProblems,
  ...procedureProblems,
  ...templateProblems,
  ...dbtProblems,
  ...etlProblems,
  ...programProblems,
};

const reasons = {
  ...documentReasons,
  ...dbtReasons,
  ...pipelineReasons,
  ...runReasons,
  ...scriptReasons,
  ...resolveReasons,
  ...sqlReasons,
  ...procedureReasons,
  ...etlReasons,
  ...programReasons,
};

export type ProblemCode = keyof typeof problems;
export type ReasonCode = keyof typeof reasons;

const wordings = new Map<string, Wording>([...Object.entries(problems), ...Object.entries(reasons)]);

export function severityOf(code: ProblemCode): Severity {
  return problems[code].severity;
}

/** Makes a reason, with its code checked against the catalog. */
export function because(code: ReasonCode, params?: Record<string, string>): Reason {
  return params ? { code, params } : { code };
}

/** Puts a problem or a reason into words. A code from another release is shown as it is. */
export function explain({ code, params }: Reason, language: Language = 'en'): string {
  const template = wordings.get(code)?.[language] ?? code;
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => params?.[name] ?? whole);
}
