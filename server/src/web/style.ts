export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --panel: #f5f7fa; --line: #dde2e9; --edge: #8591a1; --text: #1b2430; --quiet: #566374;
  --link: #0a5fd0; --on-link: #fff; --tint: #e7f0fd; --mark: #fff0b0; --notice: #fff8e6; --notice-edge: #d9a21b;
  --mono: ui-monospace, "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #11161d; --panel: #19202a; --line: #2b3543; --edge: #66758a; --text: #e3e8ef; --quiet: #9ba8b9;
    --link: #7db4ff; --on-link: #0b1524; --tint: #1b2d47; --mark: #54460f; --notice: #292412;
  }
}
* { box-sizing: border-box; }
body {
  display: flex; flex-direction: column; min-height: 100vh; margin: 0; background: var(--page); color: var(--text);
  font: 1rem/1.55 -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Helvetica, Arial, sans-serif; overflow-wrap: break-word;
}
header, main, footer { padding: 1rem max(1rem, calc(50% - 26rem)); }
header { background: var(--panel); border-bottom: 1px solid var(--line); padding-bottom: .5rem; }
main { flex: 1; padding-bottom: 3rem; }
footer { border-top: 1px solid var(--line); color: var(--quiet); font-size: .85rem; }
h1, h2, h3, h4 { line-height: 1.25; }
h1 { margin: 1.25rem 0 .5rem; font-size: 1.75rem; letter-spacing: -.015em; }
section h2 { margin: 2.25rem 0 .5rem; font-size: 1.25rem; }
a { color: var(--link); text-decoration: none; }
a[href]:hover, .prose a[href], footer a { text-decoration: underline; text-underline-offset: .15em; }
a:not([href]) { color: inherit; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code, pre { font-family: var(--mono); font-size: .85rem; }
code { padding: .1em .3em; border-radius: 4px; background: var(--panel); font-size: .87em; }
pre { margin: 1rem 0; padding: .8rem 1rem; overflow-x: auto; border-radius: 8px; background: var(--panel); tab-size: 2; }
pre code { padding: 0; font-size: inherit; }
mark { border-radius: 3px; background: var(--mark); color: var(--text); }
summary { padding: .4rem 0; cursor: pointer; }
table { border-collapse: collapse; font-size: .92rem; }
th, td { padding: .5rem .6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
input, select, button { color: inherit; font: inherit; accent-color: var(--link); }
button, .button, select { padding: .35rem .9rem; border: 1px solid var(--edge); border-radius: 8px; background: var(--page); }
button { cursor: pointer; }
.button { display: inline-block; margin-top: 1rem; }
.primary { padding: 0 1.25rem; border-color: var(--link); background: var(--link); color: var(--on-link); font-weight: 600; }
.card { border: 1px solid var(--line); border-radius: 10px; background: var(--page); }
.lead { margin: 0; color: var(--quiet); }
.notice { padding: .6rem .9rem; border-left: 3px solid var(--notice-edge); border-radius: 4px; background: var(--notice); }

.skip { position: absolute; top: -4rem; padding: .5rem 1rem; background: var(--page); }
.skip:focus { top: .5rem; }
header nav { display: flex; gap: 1.25rem; align-items: center; margin-bottom: .9rem; }
.brand { display: flex; gap: .55rem; align-items: center; margin-right: auto; color: inherit; font-size: 1.1rem; font-weight: 700; }
.ask { display: flex; gap: .5rem; }
.ask input { flex: 1; min-width: 0; padding: .65rem .9rem; border: 1px solid var(--edge); border-radius: 8px; background: var(--page); }
.filters { margin-top: .3rem; font-size: .9rem; }
.filters summary { color: var(--quiet); }
.filters .card { margin-bottom: .5rem; padding: .8rem 1rem; }
.sources { columns: 15rem; margin: 0; padding: 0; border: 0; }
.sources legend { padding: 0 0 .3rem; font-weight: 600; }
.sources label { display: flex; gap: .4rem; align-items: baseline; padding: .2rem 0; break-inside: avoid; }
.options { display: flex; flex-wrap: wrap; gap: .75rem 1.5rem; align-items: center; margin-top: .6rem; padding-top: .8rem; border-top: 1px solid var(--line); }
.options button { margin-left: auto; }

.count { margin: 0; color: var(--quiet); font-size: .9rem; font-weight: 400; letter-spacing: 0; }
.hits { margin: 0; padding: 0; list-style: none; }
.hits li { padding: 1rem 0; }
.hits li + li { border-top: 1px solid var(--line); }
.hits h2 { margin: 0; font-size: 1.12rem; font-weight: 600; }
.passage { margin: 0; font-size: .95rem; }
.source-line { display: flex; flex-wrap: wrap; gap: .2rem .75rem; align-items: center; margin: .4rem 0; color: var(--quiet); font-size: .82rem; }
.source-line a { color: inherit; }
.badge { padding: .05rem .55rem; border-radius: 1rem; background: var(--tint); color: var(--text); }

.copyable { position: relative; }
.copyable pre { margin: .5rem 0 1rem; padding-right: 5.5rem; white-space: pre-wrap; }
.copyable button { position: absolute; top: .45rem; right: .5rem; padding: .25rem .7rem; font-size: .85rem; }
.clients details { padding: 0 1rem; }
.clients details + details { border-top: 1px solid var(--line); }
.clients summary { padding: .65rem 0; font-weight: 600; }
.clients p { margin: 0 0 .6rem; color: var(--quiet); font-size: .92rem; }
.source-table { width: 100%; }
.source-table tr > :nth-child(4) { width: 25%; }
.source-table small { display: block; color: var(--quiet); }
.source-table tr > :first-child { padding-left: 0; overflow-wrap: anywhere; }
.source-table tr > :nth-child(2) { text-align: right; }
.source-table tr > :is(:nth-child(2), :nth-child(3)) { font-variant-numeric: tabular-nums; white-space: nowrap; }

.trail { display: flex; gap: 1.25rem; font-size: .9rem; }
.outline { margin-top: 1rem; padding: 0 1rem; border: 1px solid var(--line); border-radius: 10px; }
.outline ul { margin: 0 0 1rem; padding: 0; list-style: none; }
.depth-1 { padding-left: 1.25rem; }
.depth-2 { padding-left: 2.5rem; }
.prose { margin-top: 1.5rem; line-height: 1.65; }
.prose :is(h1, h2) { margin: 2rem 0 .5rem; font-size: 1.35rem; }
.prose :is(h3, h4, h5, h6) { margin: 1.6rem 0 .4rem; font-size: 1.08rem; }
.prose blockquote { margin: 1rem 0; padding: 0 1rem; border-left: 3px solid var(--edge); }
.prose hr { border: 0; border-top: 1px solid var(--line); }
.scrolls { margin: 1rem 0; overflow-x: auto; }
.image { color: var(--quiet); font-style: italic; }

@media (max-width: 36rem) {
  h1 { font-size: 1.4rem; }
  .primary { padding: 0 .9rem; }
  .source-table tr > :nth-child(4) { display: none; }
}
`;
