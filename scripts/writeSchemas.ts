/** Writes the published JSON Schemas from the ones that Upriver itself reads with. A test fails where they differ. */
import { writeFileSync } from 'node:fs';
import { jsonSchemas } from '../src/graph/documents/jsonSchemas.ts';

for (const [name, schema] of jsonSchemas()) writeFileSync(`schemas/${name}`, JSON.stringify(schema, null, 2));
