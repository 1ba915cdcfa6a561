export const VIEWER_BODY = `<nav>
  <input id="search" type="search">
  <button id="all"></button>
  <div id="hits"></div>
</nav>
<main>
  <div id="picture" tabindex="0"></div>
  <div id="zoom"><button id="out">−</button><button id="in">+</button><button id="fit"></button></div>
</main>
<aside id="details"></aside>`;

export const VIEWER_STYLE = `
:root { color-scheme: light dark; --page: #f5f7f9; --panel: #fff; --line: #e2e7ec; --text: #18212b; --soft: #546170;
  --upstream: #2459d1; --downstream: #a94a00 }
@media (prefers-color-scheme: dark) { :root { --page: #101318; --panel: #171b21; --line: #2b323c; --text: #e7ebf0;
  --soft: #a3aebc; --upstream: #82adff; --downstream: #f7a659 } }
* { box-sizing: border-box }
body { display: grid; grid-template-columns: 230px minmax(0, 1fr) 300px; height: 100vh; margin: 0; color: var(--text);
  background: var(--page); font: 13px/1.45 system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif }
nav, aside { padding: 12px; overflow: auto; overflow-wrap: anywhere; background: var(--panel); border: 1px solid var(--line) }
main { position: relative; min-height: 0 }
#picture { display: flex; height: 100%; overflow: auto; cursor: grab; user-select: none }
#picture svg { flex: none; margin: auto }
#picture [data-dataset] { cursor: pointer }
#zoom { position: absolute; bottom: 24px; left: 12px; display: flex; gap: 4px }
input, button { padding: 4px 10px; border: 1px solid var(--line); border-radius: 6px; color: inherit; font: inherit;
  background: var(--panel) }
button { cursor: pointer }
nav > input, nav > button { width: 100%; margin-bottom: 8px }
a { display: block; padding: 3px 0; color: inherit; text-decoration: none }
a:hover { text-decoration: underline }
h1 { margin: 0; font-size: 15px }
h2 { margin: 16px 0 4px; font-size: 13px }
.upstream { color: var(--upstream) }
.downstream { color: var(--downstream) }
small, summary, p { color: var(--soft); font-size: 12px }
small { display: block }
details { margin-bottom: 6px }
pre { margin: 2px 0; padding: 6px; border-radius: 6px; background: var(--page); font-size: 12px; white-space: pre-wrap }
`;
