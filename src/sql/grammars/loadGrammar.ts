import type { BaseGrammar, GrammarName } from './automaton';

// `npm run grammars` writes these. They hold JSON in a string, which loads faster than the same data as code.
const modules: Record<GrammarName, () => Promise<{ default: string }>> = {
  hive: () => import('./generated/hive'),
  spark: () => import('./generated/spark'),
  flink: () => import('./generated/flink'),
  impala: () => import('./generated/impala'),
  trino: () => import('./generated/trino'),
  mysql: () => import('./generated/mysql'),
  postgresql: () => import('./generated/postgresql'),
};

export async function loadGrammar(name: GrammarName): Promise<BaseGrammar> {
  return JSON.parse((await modules[name]()).default);
}
