export const DASHBOARD_STYLE = `
.tiles, .pair { display: grid; gap: .75rem; margin: .75rem 0; }
.tiles { grid-template-columns: repeat(5, minmax(0, 1fr)); } .pair { grid-template-columns: repeat(2, minmax(0, 1fr)); }
@media (max-width: 46rem) { .tiles { grid-template-columns: repeat(2, minmax(0, 1fr)); } .pair { grid-template-columns: minmax(0, 1fr); } }
.card { margin: .75rem 0; } .tiles .card, .pair .card { margin: 0; } .tiles .card { padding: .9rem; }
.card h2 { font-size: 1.05rem; } .tiles h2 { font-size: .9rem; color: var(--quiet); }
.figure { font-size: 1.9rem; font-weight: 700; line-height: 1.2; margin: .2rem 0; }
.tiles .tag { border-radius: 8px; }
.plot { padding-left: 2.9rem; margin-top: .5rem; } svg { display: block; overflow: visible; }
svg text { fill: var(--quiet); font-size: 12px; }
.grid { stroke: var(--line); } .mark { fill: var(--accent); } .trend { stroke: var(--accent); stroke-width: 2; stroke-linecap: round; }
rect.band { fill: var(--good-tint); } line.limit { stroke: var(--ink); stroke-dasharray: 5 4; }
.key { display: inline-block; width: 1.1rem; margin-right: .4rem; vertical-align: middle; }
.key.band { height: .7rem; background: var(--good-tint); border: 1px solid var(--good); } .key.limit { border-top: 2px dashed var(--ink); }
.spark { border-bottom: 1px solid var(--line); } .spark .mark { opacity: .75; }
.card details { margin: 0; } .card summary { font-size: .9rem; }
table { width: 100%; border-collapse: collapse; margin-top: .4rem; font-size: .95rem; font-variant-numeric: tabular-nums; }
th, td { padding: .45rem 0 .45rem .6rem; text-align: right; } tr + tr, tbody tr { border-top: 1px solid var(--line); }
th:first-child { text-align: left; padding-left: 0; font-weight: 400; overflow-wrap: anywhere; }
thead th, thead th:first-child { color: var(--quiet); font-size: .85rem; font-weight: 600; vertical-align: bottom; overflow-wrap: normal; }
.breakdown { table-layout: fixed; } .breakdown th:nth-child(2) { width: 32%; } .breakdown th:nth-child(n+3) { width: 17%; }
@media (max-width: 30rem) { .breakdown { font-size: .85rem; } .breakdown th:nth-child(2) { width: 20%; } .breakdown th:nth-child(n+3) { width: 19%; } .card { padding: .9rem; } }
.rules small { display: block; color: var(--quiet); } .rules td { white-space: nowrap; vertical-align: top; }
@media (max-width: 30rem) { .rules { font-size: .85rem; } }
.dial th:first-child { overflow-wrap: normal; } .present { font-weight: 700; } .present th:first-child { font-weight: 700; }
.dial { border-top: 1px solid var(--line); margin-top: .75rem; } .dial h3 { margin-top: .75rem; } .dial p { margin: .3rem 0; overflow-wrap: anywhere; }
`;
