import type { Dataset } from '../model/lineage';

type Named = Pick<Dataset, 'id' | 'name' | 'kind'>;

/** The dots in a path, a topic or a script's name are no qualifiers. */
function isQualifiable({ kind }: Named): boolean {
  return kind === 'table' || kind === 'view';
}

/** The last dot that is not inside a placeholder such as `${env.db}`. */
const LAST_QUALIFIER = /^((?:\$\{[^}]*\}|[^$]|\$(?!\{))*)\./;

/** `ods` for `ods.orders`, and empty for a name with no qualifier. */
export function schemaOf(dataset: Named): string {
  return (isQualifiable(dataset) && LAST_QUALIFIER.exec(dataset.id)?.[1]) || '';
}

/** `Orders` for `ods.Orders`. */
export function shortName(dataset: Named): string {
  return isQualifiable(dataset) ? dataset.name.replace(LAST_QUALIFIER, '') : dataset.name;
}

/** `dwd` for `shop.dwd_orders`, and empty for a name with no prefix. */
export function layerOf(dataset: Named): string {
  return (isQualifiable(dataset) && /^([a-z]+)\d*_/.exec(shortName(dataset).toLowerCase())?.[1]) || '';
}

/** Temps and results belong to a script, so their ids change when it moves. */
export function isLocal({ kind }: Pick<Dataset, 'kind'>): boolean {
  return kind === 'temp' || kind === 'result';
}
