const BASE = `
:root { color-scheme: light dark; --page: #f6f5f2; --card: #fff; --ink: #1f2933; --quiet: #515a64;
	--line: #dcdad4; --edge: #8a9099; --accent: #9a4508; --good: #17653a; --bad: #b3261e;
	--good-tint: #e6f4ea; --bad-tint: #fcebea; --note-tint: #fdf3d9; --agent-tint: #eef0fb; --person-tint: #dcedfc; }
@media (prefers-color-scheme: dark) {
	:root { --page: #16181c; --card: #20242a; --ink: #e8eaed; --quiet: #b0b8c1; --line: #363c45;
		--edge: #737b86; --accent: #f5a55a; --good: #7dd3a0; --bad: #ff9d94;
		--good-tint: #173424; --bad-tint: #40201e; --note-tint: #3a2f17; --agent-tint: #2a2e42; --person-tint: #1b3852; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
.quiet { color: var(--quiet); font-size: .9rem; margin: .25rem 0; overflow-wrap: anywhere; }
.text { white-space: pre-wrap; overflow-wrap: anywhere; }
.pairs { margin: .25rem 0; font-size: .92rem; }
.pairs > div { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); gap: .75rem; padding: .2rem 0; }
.pairs dt { color: var(--quiet); overflow-wrap: anywhere; } .pairs dd { margin: 0; }
summary { cursor: pointer; }
`;

// A reversed column scrolls from its end, which is where a chat opens.
const CHAT = `
.talk { display: flex; flex-direction: column-reverse; overflow-y: auto; padding: .5rem .9rem 0; outline-offset: -3px; }
.moments { display: flex; flex-direction: column; gap: .4rem; list-style: none; margin: 0; padding: 0; }
.moments p { margin: 0; } time { font-weight: 400; white-space: nowrap; }
.bubble { max-width: min(88%, 34rem); align-self: flex-end; padding: .45rem .8rem .55rem; border-radius: 14px 14px 4px 14px; background: var(--agent-tint); }
.bubble .who { color: var(--quiet); font-size: .78rem; font-weight: 600; overflow-wrap: anywhere; }
.by-customer { align-self: flex-start; border-radius: 14px 14px 14px 4px; background: var(--page); border: 1px solid var(--line); }
.by-person { background: var(--person-tint); } .by-note { background: var(--note-tint); }
.by-held { background: none; border: 1.5px dashed var(--bad); } .bubble.by-held .who { color: var(--bad); }
.step { align-self: flex-end; max-width: min(88%, 34rem); font-size: .85rem; color: var(--quiet); }
.step summary { padding: .2rem 0; text-align: right; overflow-wrap: anywhere; }
.step details[open] { padding: .2rem .8rem .5rem; border: 1px solid var(--line); border-radius: 10px; color: var(--ink); }
.event, .day { align-self: center; margin: .1rem 0; text-align: center; font-size: .8rem; color: var(--quiet); }
li.day { font-weight: 600; } .event.bad, .step.bad { color: var(--bad); }
`;

export const FRAME_STYLE = `${BASE}${CHAT}
body { background: var(--card); } .talk { max-height: 100vh; padding-bottom: .4rem; }
.fresh { color: var(--accent); font-weight: 600; border-top: 1px solid var(--accent); }
.listening::before { content: ''; display: inline-block; width: .5rem; height: .5rem; margin-right: .4rem; border-radius: 50%; background: var(--good); }
`;

export const STYLE = `${BASE}${CHAT}
header, main { max-width: 70rem; margin: 0 auto; padding: 0 1rem; }
header { display: flex; flex-wrap: wrap; align-items: center; gap: 0 1.25rem; padding-top: .25rem; }
main { padding-bottom: 2rem; }
h1, h2, h3 { line-height: 1.25; margin: 0; overflow-wrap: anywhere; }
h1 { font-size: 1.35rem; } h2 { font-size: 1.05rem; } h3 { font-size: 1rem; margin: 1.25rem 0 .25rem; }
a { color: var(--accent); }
.brand { color: var(--accent); font-weight: 700; margin: .6rem 0; }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 12px; padding: 1rem; margin: .75rem 0; }
.note { border-radius: 8px; padding: .7rem .9rem; margin: .75rem 0; background: var(--note-tint); overflow-wrap: anywhere; }
.note.good { background: var(--good-tint); } .note.bad { background: var(--bad-tint); }
.note p { margin: .2rem 0; }
.tag { display: inline-block; padding: .1rem .55rem; margin: .1rem .3rem .1rem 0; border-radius: 99px; font-size: .85rem; border: 1px solid var(--line); color: var(--ink); }
.tag.urgent { background: var(--bad-tint); color: var(--bad); } .tag.claimed { background: var(--note-tint); } .tag.good { background: var(--good-tint); }
label, legend { display: block; color: var(--quiet); font-size: .9rem; font-weight: 600; margin-top: .7rem; padding: 0; overflow-wrap: anywhere; }
fieldset { border: 0; margin: 0; padding: 0; min-width: 0; }
input, textarea, select, button { font: inherit; color: var(--ink); accent-color: var(--accent); }
input:not([type=checkbox], [type=radio]), textarea, select { display: block; width: 100%; margin-top: .2rem; padding: .55rem .65rem; font-size: 1rem;
	font-weight: 400; background: var(--card); border: 1px solid var(--edge); border-radius: 8px; }
textarea { resize: vertical; field-sizing: content; min-height: 3lh; max-height: 40vh; }
[aria-invalid=true] { outline: 2px solid var(--bad); }
label.check { display: flex; gap: .5rem; align-items: center; margin: 0; color: var(--ink); font-weight: 400; min-height: 40px; cursor: pointer; }
label.check input { flex: none; width: 1.15rem; height: 1.15rem; margin: 0; }
.buttons { display: flex; flex-wrap: wrap; gap: .5rem; margin-top: .7rem; }
button { min-height: 44px; padding: .5rem 1.1rem; font-weight: 600; cursor: pointer; background: var(--card); border: 1px solid var(--edge); border-radius: 8px; }
button:hover { border-color: var(--ink); }
button.primary { background: var(--ink); border-color: var(--ink); color: var(--card); }
button.danger { color: var(--bad); border-color: var(--bad); }
button.small { min-height: 36px; padding: .2rem .8rem; font-size: .9rem; }
button.link { min-height: 36px; padding: 0; border: 0; background: none; color: var(--accent); font-weight: 400; text-align: left; text-decoration: underline; }
.bar { display: flex; flex-wrap: wrap; align-items: center; gap: .25rem .5rem; margin: .25rem 0; }
.bar + h1 { margin-top: .6rem; } .bar > :first-child { margin-right: auto; } .bar a { padding: .4rem 0; }
.empty { text-align: center; color: var(--quiet); padding: 3rem 1rem; }
@media (max-width: 40rem) { header, main { padding-inline: .7rem; } .buttons button { flex: 1 1 auto; } h1 { font-size: 1.2rem; } }
`;
