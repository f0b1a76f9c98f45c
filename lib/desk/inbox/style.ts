export const INBOX_STYLE = `
main > h1 { margin-top: .75rem; }
.menu, .tabs { display: flex; flex-wrap: wrap; gap: 0 1rem; }
.menu a { color: var(--ink); text-decoration: none; padding: .6rem 0; border-bottom: 2px solid transparent; }
.menu a[aria-current=page] { border-color: var(--accent); font-weight: 600; }
.reviewer { margin-left: auto; }
@media (max-width: 40rem) { .menu { order: 3; width: 100%; gap: 0 .4rem; font-size: .8rem; justify-content: space-between; } nav.tabs { gap: .3rem; } nav.tabs a { padding-inline: .55rem; font-size: .82rem; } }
.tabs { gap: .4rem; margin: .9rem 0 .6rem; }
.tabs a { padding: .6rem .65rem; font-size: .9rem; border: 1px solid var(--line); border-radius: 99px; color: var(--ink); text-decoration: none; }
.tabs a[aria-current=true] { background: var(--ink); color: var(--card); }
.search { display: flex; gap: .5rem; margin: .3rem 0; } label:not(.check) + label.check { margin-top: .4rem; } .search input { margin: 0; }
details > summary { padding: .5rem 0; color: var(--accent); } .step details > summary { padding: .2rem 0; color: inherit; }
[role=search] details { margin: 0; }
.fields { display: grid; grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr)); gap: .5rem .75rem; align-items: end; }
.fields label { margin: 0; } .fields button { min-height: 44px; }
.rows { list-style: none; padding: 0; margin: 0; }
.row { position: relative; margin: .6rem 0; padding: .85rem 1.1rem; }
.row:hover { border-color: var(--edge); }
.row h2 { font-size: 1.05rem; } .row p { margin: .35rem 0 0; overflow-wrap: anywhere; }
.row h2 a { color: var(--ink); text-decoration: none; }
.row h2 a::after { content: ''; position: absolute; inset: 0; }
.paging { display: flex; gap: 1rem; } .paging a { padding: .6rem 0; }
`;
