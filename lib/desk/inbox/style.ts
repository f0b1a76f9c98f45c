export const INBOX_STYLE = `
header, main { max-width: 56rem; }
h1 { margin-top: .75rem; } .card h1 { margin-top: 0; }
.menu, .tabs { display: flex; flex-wrap: wrap; gap: 0 1rem; }
.menu a { color: var(--ink); text-decoration: none; padding: .6rem 0; border-bottom: 2px solid transparent; }
.menu a[aria-current=page] { border-color: var(--accent); font-weight: 600; }
.who { margin-left: auto; }
@media (max-width: 40rem) { .menu { order: 3; width: 100%; gap: 0 .6rem; font-size: .85rem; justify-content: space-between; } }
.tabs { gap: .4rem; margin: .9rem 0 .6rem; }
.tabs a { padding: .6rem .65rem; font-size: .9rem; border: 1px solid var(--line); border-radius: 99px; color: var(--ink); text-decoration: none; }
.tabs a[aria-current=true] { background: var(--ink); color: var(--card); }
.search { display: flex; gap: .5rem; } .search input { margin: 0; }
.search button, .bar button { flex: none; min-height: 44px; }
[role=search] details { margin: 0; }
.fields { display: grid; grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr)); gap: .5rem .75rem; align-items: end; }
.fields label { margin: 0; } .fields button { min-height: 44px; }
.rows { list-style: none; padding: 0; margin: 0; }
.row { position: relative; margin: .6rem 0; padding: .85rem 1.1rem; }
.row:hover { border-color: var(--edge); }
.row h2 { font-size: 1.05rem; } .row p { margin: .35rem 0 0; overflow-wrap: anywhere; }
.row h2 a { color: var(--ink); text-decoration: none; }
.row h2 a::after { content: ''; position: absolute; inset: 0; }
.tag { display: inline-block; padding: .1rem .55rem; margin: .1rem .3rem .1rem 0; border-radius: 99px; font-size: .85rem; background: var(--page); color: var(--ink); }
.tag.urgent { background: var(--bad-tint); color: var(--bad); } .tag.claimed { background: var(--note-tint); }
.empty { text-align: center; color: var(--quiet); padding: 3rem 1rem; }
.paging, .bar { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem 1rem; }
.paging a, .bar a { padding: .6rem 0; } .bar { margin-top: .5rem; } .bar a { margin-right: auto; }
`;
