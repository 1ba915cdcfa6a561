import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const ALL = 'dist/declarations';

/** Keeps the declarations that the library's entry point reaches, with the extensions that Node's resolution needs. */
export function buildTypes(target: string): void {
  execSync(`tsc --noEmit false --noCheck --declaration --emitDeclarationOnly --rootDir src --outDir ${ALL}`, {
    stdio: 'inherit',
  });
  const reached = new Set(['index']);
  for (const module of reached) {
    const text = readFileSync(join(ALL, `${module}.d.ts`), 'utf8').replace(
      /(from |import\()(['"])(\.[^'"]*)\2/g,
      (_, before: string, _quote: string, path: string) => {
        reached.add(join(dirname(module), path));
        return `${before}'${path}.js'`;
      },
    );
    mkdirSync(join(target, dirname(module)), { recursive: true });
    writeFileSync(join(target, `${module}.d.ts`), text);
  }
  rmSync(ALL, { recursive: true });
}
