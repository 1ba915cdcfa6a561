import { build, type Plugin, type Rolldown } from 'vite';

const QUERY = '?bundle';

/** Makes `import('./x.ts?bundle')` give the text of one script that holds `x.ts` and all that it imports. */
export function bundleAsText(): Plugin {
  return {
    name: 'bundle-as-text',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const { output } = (await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        build: { write: false, modulePreload: false, rolldownOptions: { input: id.slice(0, -QUERY.length) } },
      })) as Rolldown.RolldownOutput;
      return `export default ${JSON.stringify(output[0].code)};`;
    },
  };
}
