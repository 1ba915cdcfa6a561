/** dbt's `target` and `model`. */
import { type Dict, type Entity, entity, Unknown, type Value } from '../../../sql/jinja/value';
import type { Project, Resource } from '../project';
import { dictAt } from '../settings';
import { TARGET_DATABASE, TARGET_SCHEMA } from '../tableNames';

/** As much of a resource as its Jinja can see. */
export type Subject = Pick<Resource, 'kind' | 'name' | 'table' | 'config'>;

export function targetOf({ targetName: name = 'prod' }: Project, type: string): Entity {
  const [database, schema] = [TARGET_DATABASE, TARGET_SCHEMA];
  const known = entity({
    name,
    type,
    database,
    dbname: database,
    project: database,
    catalog: database,
    schema,
    dataset: schema,
  });
  return { attribute: (key) => known.attribute(key) ?? new Unknown(`target.${key}`) };
}

export function modelOf({ kind, name, table }: Subject, project: Project, config: Dict): Dict {
  return new Map(
    Object.entries<Value>({
      name,
      alias: table.identifier,
      schema: table.schema ?? TARGET_SCHEMA,
      database: TARGET_DATABASE,
      resource_type: kind,
      package_name: project.name,
      unique_id: `${kind}.${project.name}.${name}`,
      config,
      tags: config.get('tags') ?? [],
      meta: dictAt(config, 'meta'),
    }),
  );
}
