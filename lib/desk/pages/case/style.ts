const AUDIENCES = ['customer', 'agent', 'team'];

/** The tab that is chosen shows its own hint and buttons. */
const TABS = AUDIENCES.map(
	(to) => `.composer:has([name=to][value=${to}]:checked) .for:not(.for-${to})`,
).join(', ');

export const CASE_STYLE = `
.case { display: grid; gap: .75rem; margin-top: .6rem; grid-template-columns: minmax(0, 1fr); grid-template-areas: 'why' 'work' 'side'; }
.case .card { margin: 0; } .work { grid-area: work; } .side { grid-area: side; display: grid; gap: .75rem; align-content: start; grid-template-columns: minmax(0, 1fr); }
.side.first { grid-area: why; }
.card.why { border-left: 4px solid var(--accent); padding: .75rem 1rem; } .side .why p { margin: .25rem 0 0; }
.side h2 { font-size: .8rem; color: var(--quiet); text-transform: uppercase; letter-spacing: .03em; }
.side p { margin: .35rem 0; font-size: .92rem; } .side ul { list-style: none; margin: 0; padding: 0; font-size: .92rem; } .side li { margin-top: .5rem; }
.card.chat { display: flex; flex-direction: column; padding: 0; overflow: clip; }
.chat > .talk { max-height: 58vh; flex: 0 1 auto; }
.live { width: 100%; height: 6rem; flex: 1 0 6rem; border: 0; }
.composer { padding: .75rem 1rem 1rem; scroll-margin-top: 40vh; } * + .composer { border-top: 1px solid var(--line); }
.composer > :first-child { margin-top: 0; }
.composer h2 + p { margin-top: .15rem; }
.arguments { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(9rem, 100%), 1fr)); gap: 0 .75rem; margin-bottom: .75rem; }
.arguments label { margin-top: .35rem; } .arguments .wide { grid-column: 1 / -1; }
.audiences { display: flex; flex-wrap: wrap; align-items: center; gap: .25rem; }
.audiences legend { float: left; margin: 0 .25rem 0 0; font-weight: 400; }
.audiences label { position: relative; margin: 0; padding: .45rem .7rem; border-radius: 99px; cursor: pointer; }
.audiences input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
.audiences label:has(:checked) { background: var(--ink); color: var(--card); }
.audiences label:has(:focus-visible) { outline: 3px solid var(--accent); outline-offset: 2px; }
${TABS} { display: none; }
.composer:has([name=to]:checked:not([value=customer])) [name=text] { background: var(--note-tint); }
label.box { margin-top: .35rem; font-weight: 400; }
.needed { display: flex; flex-wrap: wrap; align-items: center; gap: 0 .9rem; } .needed legend { float: left; margin: 0; font-weight: 400; }
@media (min-width: 40rem) { .name { max-width: 20rem; } }
.sheet { display: block; width: 100%; height: auto; margin-top: .5rem; border: 1px solid var(--line); border-radius: 6px; background: #fff; }
@media (min-width: 56rem) {
	.case { grid-template-columns: minmax(0, 1fr) 21rem; grid-template-rows: auto 1fr; grid-template-areas: 'work why' 'work side'; align-items: start; }
	.case.papers { grid-template-columns: repeat(2, minmax(0, 1fr)); }
	.chat > .talk { max-height: max(16rem, 100vh - 33rem); }
	.chat:has(.arguments) > .talk { max-height: max(16rem, 100vh - 42rem); }
	.papers .work { position: sticky; top: .5rem; }
	.composer { scroll-margin-top: 100vh; }
}
.items { list-style: none; margin: .4rem 0 0; padding: 0; }
.items li { display: flex; align-items: flex-start; gap: .6rem; padding: .55rem 0; border-top: 1px solid var(--line); }
.items li > div { flex: 1; min-width: 0; overflow-wrap: anywhere; } .items p { margin: 0; }
.items label.check { min-height: 28px; font-weight: 600; } .items label + p { margin-left: 1.65rem; }
.card.composer { scroll-margin-top: 1rem; }
`;
