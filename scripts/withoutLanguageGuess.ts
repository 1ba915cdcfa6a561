import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const READABLE_BUNDLE = fileURLToPath(new URL('../dist/jschardet.esm.js', import.meta.resolve('jschardet')));
const LANGUAGE_GUESS = /^ *results = \w+\.fillLanguages\(.*$/m;

/**
 * After jschardet has settled a file's encoding, it goes on to guess the file's human language, and has no option
 * to stop that. We never read the guess, and it unpacks 23 MB of models and takes a third of a whole analysis.
 */
export function withoutLanguageGuess(): Plugin {
  return {
    name: 'without-language-guess',
    enforce: 'pre',
    resolveId: (source) => (source === 'jschardet' ? READABLE_BUNDLE : undefined),
    transform: {
      filter: { id: READABLE_BUNDLE },
      handler(code) {
        if (!LANGUAGE_GUESS.test(code)) this.error('This version of jschardet guesses languages in another way');
        return code.replace(LANGUAGE_GUESS, '');
      },
    },
  };
}
