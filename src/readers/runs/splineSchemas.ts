/** Spline's producer API, versions 1.0 to 1.2, as far as lineage needs it. */
import * as z from 'zod';

const id = z.union([z.string(), z.number()]).transform(String);
const list = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
const bag = z.record(z.string(), z.unknown()).catch({});
const text = z.string().optional().catch(undefined);
const software = z
  .object({ name: z.string(), version: z.string().catch('') })
  .optional()
  .catch(undefined);

/** Version 1.0 has `schema` for `output`, and keeps the name in `extra`. */
const operation = z.object({
  id,
  name: text,
  childIds: list(id),
  output: z.array(id).nullish(),
  schema: z.array(id).optional().catch(undefined),
  params: bag,
  extra: bag,
});

/** An attribute or a function. */
const node = z.object({ id, name: z.string().catch(''), childRefs: list(z.unknown()) });

export const splinePlan = z.object({
  id: text,
  name: text,
  operations: z.object({
    write: operation.extend({ outputSource: z.string().min(1), append: z.boolean().catch(false) }),
    reads: list(operation.extend({ inputSources: z.array(z.string()) })),
    other: list(operation),
  }),
  attributes: list(node),
  expressions: z.object({ functions: list(node) }).nullish(),
  systemInfo: software,
  agentInfo: software,
  extraInfo: z.object({ appName: text, attributes: list(node).catch([]) }).nullish(),
});

export const splineEvent = z.object({
  planId: z.string().min(1),
  timestamp: z.int().min(0).max(8e15),
  durationNs: z.number().nullish(),
  error: z.unknown().optional(),
  extra: z.object({ appId: text, durationNs: z.number().optional().catch(undefined) }).nullish(),
});

export type Plan = z.infer<typeof splinePlan>;
export type Operation = z.infer<typeof operation>;
