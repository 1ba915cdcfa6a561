/** A module and all that it imports, as the text of one script. See `scripts/bundleAsText.ts`. */
declare module '*?bundle' {
  const script: string;
  export default script;
}
