// A backtest as one page that needs no script and no network.
import { type Content, Html, html } from '../../core/text/html';
import { dayOf } from '../../core/time/day';
import {
	type BacktestResult,
	type Example,
	headlineOf,
	type RuleResult,
	stopsOf,
	type Totals,
	WEEK_MS,
} from './result';

const STYLE = new Html(`<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #1c2024; max-width: 56rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; line-height: 1.3; } h2 { font-size: 1.15rem; margin-top: 2.2rem; }
.quiet { color: #59616b; } table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; font-weight: normal; padding: 0.35rem 0.75rem 0.35rem 0; border-bottom: 1px solid #e2e5e9; }
thead th { color: #59616b; font-size: 0.85rem; } .chart { width: 35%; }
.bar { height: 0.9rem; min-width: 1px; border-radius: 2px; background: #b7791f; } .bar.deny { background: #b3261e; }
summary { cursor: pointer; padding: 0.3rem 0; } li { margin-bottom: 0.8rem; }
blockquote { margin: 0.2rem 0; padding: 0.4rem 0.7rem; background: #f3f4f6; white-space: pre-wrap; overflow-wrap: anywhere; }
</style>`);

const WOULD: Partial<Record<string, string>> = {
	ask: 'asks',
	deny: 'denied',
	allow: 'runs',
	fail: 'held back',
	needsHuman: 'goes to a person',
};

function moneyOf({ money }: RuleResult): string {
	return Object.entries(money)
		.map(([currency, sum]) =>
			sum.toLocaleString('en', currency ? { style: 'currency', currency } : {}),
		)
		.join(', ');
}

function bar(value: number, top: number, kind = ''): Html {
	const width = ((100 * value) / Math.max(1, top)).toFixed(1);
	return html`<td class="chart"><div class="bar ${kind}" style="width: ${width}%"></div></td>`;
}

function table(heads: string[], rows: Content): Html {
	return html`<table>
		<thead>
			<tr>
				${heads.map((head) => html`<th scope="col">${head}</th>`)}
				<td></td>
			</tr>
		</thead>
		<tbody>
			${rows}
		</tbody>
	</table>`;
}

function example(
	{ execution, at, reason, shown, message }: Example,
	timeZone: string,
	lead?: string,
): Html {
	return html`<li>
		<span class="quiet">Execution ${execution}, ${dayOf(at, timeZone)}</span> ${lead}
		${message && html`<blockquote>Customer: ${message}</blockquote>`}
		<blockquote>${shown}</blockquote>
		${reason}
	</li>`;
}

function byRule({ rules }: Totals, timeZone: string): Content {
	if (rules.length === 0) return html`<p>Nothing would have been stopped.</p>`;
	const sorted = rules.toSorted((a, b) => b.count - a.count);
	const rows = sorted.map(
		(one) =>
			html`<tr>
				<th scope="row">${one.rule} <span class="quiet">${one.node}</span></th>
				<td>${WOULD[one.outcome]}</td>
				<td>${moneyOf(one)}</td>
				<td>${one.count}</td>
				${bar(one.count, sorted[0]?.count ?? 0, one.outcome)}
			</tr>`,
	);
	const examples = sorted.map(
		({ rule, examples: latest }) =>
			html`<details>
				<summary>Latest examples of ${rule}</summary>
				<ul>
					${latest.map((one) => example(one, timeZone))}
				</ul>
			</details>`,
	);
	return [table(['Rule', 'What happens', 'Money', 'Times'], rows), examples];
}

function byWeek({ interruptions, from, to, timeZone }: BacktestResult): Content {
	const weeks = Array.from(
		{ length: Math.floor((to - from) / WEEK_MS) + 1 },
		(_, at) => interruptions[at] ?? 0,
	);
	const top = Math.max(...weeks);
	const rows = weeks.map(
		(value, at) =>
			html`<tr>
				<th scope="row">${dayOf(from + at * WEEK_MS, timeZone)}</th>
				<td>${value}</td>
				${bar(value, top)}
			</tr>`,
	);
	return [
		html`<p class="quiet">
			A reply that is held back counts, though the agent's retry often mends it. The last week is
			not whole.
		</p>`,
		table(['Week from', 'For a person'], rows),
	];
}

function comparison(result: BacktestResult): Content {
	const { compared, timeZone } = result;
	if (!compared) return undefined;
	const stops = (totals: Totals, outcome: string): number =>
		stopsOf(totals, (rule) => rule.outcome === outcome);
	const changes = compared.changes.map((one) =>
		example(one, timeZone, `${WOULD[one.before]} → ${WOULD[one.after]}`),
	);
	return html`<h2>Under the second policy</h2>
		<p>
			${stops(compared, 'ask')} writes would ask, against ${stops(result, 'ask')}, and
			${stops(compared, 'deny')} would be denied, against ${stops(result, 'deny')}.
		</p>
		${byRule(compared, timeZone)}
		<details>
			<summary>${compared.changed} writes end differently</summary>
			<ul>
				${changes}
			</ul>
		</details>`;
}

export function reportOf(result: BacktestResult): string {
	const { workflow, isDraft, from, to, timeZone, notJudged, live } = result;
	const gaps = notJudged.map(
		({ why, count }) => html`<li>${why} <span class="quiet">${count} times</span></li>`,
	);
	return html`<!doctype html>
		<html lang="en">
			<head>
				<meta charset="utf-8" />
				<meta name="viewport" content="width=device-width, initial-scale=1" />
				<meta
					http-equiv="Content-Security-Policy"
					content="default-src 'none'; style-src 'unsafe-inline'"
				/>
				<title>Backtest of ${workflow}</title>
				${STYLE}
			</head>
			<body>
				<main>
					<p class="quiet">
						${workflow}, ${dayOf(from, timeZone)} to ${dayOf(to, timeZone)} (${timeZone})
					</p>
					<h1>${headlineOf(result)}</h1>
					${isDraft && html`<p>This workflow has no guard yet, so the default reply check and a first policy were tried. Under the audit's draft, every write asks until it is marked as reversible.</p>`}
					${live.compared > 0 && html`<p>Of ${live.compared} verdicts that the guards gave at the time, ${live.same} are the same here.</p>`}
					<h2>What would stop, by rule</h2>
					${byRule(result, timeZone)}
					<h2>Interruptions a week</h2>
					${byWeek(result)} ${comparison(result)}
					<h2>What could not be judged</h2>
					${
						gaps.length > 0
							? html`<ul>
									${gaps}
								</ul>`
							: html`<p>Everything could.</p>`
					}
				</main>
			</body>
		</html>`.markup;
}
