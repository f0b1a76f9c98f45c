export const STYLE = `
:root { color-scheme: light dark; --page: #f6f5f2; --card: #fff; --ink: #1f2933; --quiet: #57606a;
	--line: #dcdad4; --edge: #8a9099; --accent: #9a4508; --good: #17653a; --bad: #b3261e;
	--good-tint: #e6f4ea; --bad-tint: #fcebea; --note-tint: #fdf3e3; }
@media (prefers-color-scheme: dark) {
	:root { --page: #16181c; --card: #20242a; --ink: #e8eaed; --quiet: #a4acb6; --line: #363c45;
		--edge: #737b86; --accent: #f5a55a; --good: #7dd3a0; --bad: #ff9d94;
		--good-tint: #173424; --bad-tint: #40201e; --note-tint: #3a2c17; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
header, main { max-width: 44rem; margin: 0 auto; padding: 0 1rem; }
header { display: flex; flex-wrap: wrap; align-items: center; gap: 0 1.25rem; padding-top: .5rem; }
main { padding-bottom: 3rem; }
h1, h2, h3 { line-height: 1.25; margin: 0; overflow-wrap: anywhere; }
h1 { font-size: 1.4rem; } h2 { font-size: 1.15rem; } h3 { font-size: 1rem; margin: 1.25rem 0 .25rem; }
a { color: var(--accent); }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
.brand { color: var(--accent); font-weight: 700; margin: .6rem 0; }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 12px; padding: 1.1rem; margin: 1rem 0; }
.quiet { color: var(--quiet); font-size: .9rem; margin: .25rem 0; }
.text { white-space: pre-wrap; overflow-wrap: anywhere; }
.note { border-radius: 8px; padding: .7rem .9rem; margin: .9rem 0; background: var(--note-tint); overflow-wrap: anywhere; }
.note.good { background: var(--good-tint); } .note.bad { background: var(--bad-tint); }
.note p { margin: .2rem 0; }
dl { margin: .5rem 0 0; }
dt, label { display: block; color: var(--quiet); font-size: .9rem; font-weight: 600; margin-top: .85rem; overflow-wrap: anywhere; }
dd { margin: .1rem 0 0; }
dd.absent { color: var(--quiet); font-style: italic; }
dd.why, dd.verb { font-weight: 600; }
form.decision { border-top: 1px solid var(--line); margin-top: 1.1rem; }
form.decision h2 { font-size: 1rem; margin-top: 1.4rem; }
input, textarea, select, button { font: inherit; color: var(--ink); }
input:not([type=checkbox]), textarea, select { display: block; width: 100%; margin-top: .2rem; padding: .6rem; font-size: 1rem;
	font-weight: 400; background: var(--card); border: 1px solid var(--edge); border-radius: 8px; }
label.check { display: flex; gap: .6rem; align-items: center; color: var(--ink); font-weight: 400; min-height: 44px; }
.buttons { display: flex; flex-wrap: wrap; gap: .6rem; margin-top: 1rem; }
button { flex: 1 1 8rem; min-height: 48px; padding: .6rem 1rem; font-weight: 600; cursor: pointer;
	background: var(--card); border: 1px solid var(--edge); border-radius: 8px; }
button.primary { background: var(--ink); border-color: var(--ink); color: var(--card); }
button.danger { color: var(--bad); border-color: var(--bad); }
details { margin-top: .75rem; } summary { cursor: pointer; padding: .6rem 0; color: var(--accent); }
ol.history { padding-left: 1.2rem; margin: .25rem 0; } ol.history li { margin: .4rem 0; }
`;
