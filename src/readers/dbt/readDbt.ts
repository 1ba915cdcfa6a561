import { isDialectName } from '../../model/dialectNames';
import { dialectOfProduct } from '../../model/jdbcUrl';
import { because } from '../../model/messages/catalog';
import type { Step } from '../../model/program';
import type { Finding, Reading, ReadOptions } from '../../model/reading';
import { dialectNamed } from '../../sql/dialects/dialects';
import type { Claim } from '../format';
import type { FilePart, Workspace } from './project';
import { ResourceReader } from './ResourceReader';
import { readResource } from './readResource';
import { DbtHost } from './render/DbtHost';
import { Library } from './render/Library';
import { parseMacros } from './render/parseMacros';

/** Adapters that are not named after the product whose SQL they speak. */
const PRODUCTS = new Map(
  Object.entries({
    fabric: 'sqlserver',
    fabricspark: 'spark',
    glue: 'spark',
    materialize: 'postgres',
    alloydb: 'postgres',
  }),
);

/** Reads one file of a dbt project, with what was gathered from the others. */
export async function readDbt(text: string, options: ReadOptions, claim?: Claim): Promise<Reading> {
  if (!claim) return { steps: [], findings: [] };
  const { resources, findings: gathered, macros, skipped } = claim.file as FilePart;
  if (skipped) return { steps: [], findings: [], skipped: because(`dbt-${skipped}`) };

  const library = Library.of(claim.context as Workspace);
  const steps: Step[][] = [];
  const findings = [gathered, macros ? parseMacros(text).findings : []];
  const placeholders = new Set<string>();
  let dialect: string | undefined;
  for (const resource of resources) {
    const project = library.workspace.projects[resource.project];
    if (!project) continue;
    const chosen = isDialectName(options.dialect) ? options.dialect : dialectOf(library.rootOf(project).adapter);
    const quote = (chosen ? dialectNamed(chosen).lexical.identifierQuotes.includes('"') : !text.includes('`'))
      ? '"'
      : '`';
    const host = new DbtHost(library, project, resource, options.variables, quote);
    const reader = new ResourceReader(host, { dialect: chosen ?? 'auto', variables: options.variables });
    steps.push(await readResource(resource, text, reader));
    findings.push(reader.findings);
    dialect ??= reader.dialect;
    for (const name of host.effects.placeholders) placeholders.add(name);
    for (const [, name = ''] of `${resource.table.schema}.${resource.table.identifier}`.matchAll(/\$\{([^{}]+)\}/g)) {
      placeholders.add(name);
    }
  }
  return { steps: steps.flat(), findings: distinct(findings.flat()), dialect, placeholders: Array.from(placeholders) };
}

function dialectOf(adapter: string | undefined) {
  return adapter === undefined ? undefined : dialectOfProduct(PRODUCTS.get(adapter) ?? adapter);
}

/** Several renderings, and a loop in one, meet the same problem again. */
function distinct(findings: Finding[]): Finding[] {
  return Array.from(new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values());
}
