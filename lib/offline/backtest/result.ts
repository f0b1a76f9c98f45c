// What a backtest answers, gathered one verdict at a time in memory that does not grow with the runs.
import { shorten } from '../../core/text/shorten';
import { DAY_MS } from '../../core/time/units';

const EXAMPLES_PER_RULE = 10;
const MAX_CHANGES = 100;
const MAX_EXAMPLE_LENGTH = 1500;
export const WEEK_MS = 7 * DAY_MS;

export interface PastVerdict {
	about: 'write' | 'reply' | 'message';
	node: string;
	outcome: string;
	stopped: boolean;
	/** The rule's name, or else the signal. */
	rule: string;
	reason: string;
	/** The call or the reply, masked. */
	shown: string;
	message?: string;
	amount?: number;
	currency?: string;
}

export interface Example extends Pick<PastVerdict, 'reason' | 'shown' | 'message'> {
	execution: string;
	at: number;
}

export interface RuleResult extends Pick<PastVerdict, 'about' | 'node' | 'outcome' | 'rule'> {
	count: number;
	/** By currency; '' where the policy names none. */
	money: Record<string, number>;
	examples: Example[];
}

export interface Totals {
	judged: Record<PastVerdict['about'], number>;
	rules: RuleResult[];
	/** What would have gone to a person, by week from the first run. A denial interrupts nobody. */
	interruptions: number[];
}

export interface BacktestResult extends Totals {
	workflow: string;
	isDraft: boolean;
	timeZone: string;
	runs: number;
	from: number;
	to: number;
	notJudged: { why: string; count: number }[];
	/** Against the verdicts that the guards gave at the time. */
	live: { compared: number; same: number };
	/** The same writes under the second policy. */
	compared?: Totals & { changed: number; changes: (Example & { before: string; after: string })[] };
}

export function noTotals(): Totals {
	return { judged: { write: 0, reply: 0, message: 0 }, rules: [], interruptions: [] };
}

function exampleOf(
	{ reason, shown, message }: PastVerdict,
	run: { id: string; at: number },
): Example {
	const cut = (text: string): string => shorten(text, MAX_EXAMPLE_LENGTH);
	return {
		execution: run.id,
		at: run.at,
		reason: cut(reason),
		shown: cut(shown),
		message: message && cut(message),
	};
}

export function count(
	totals: Totals,
	verdict: PastVerdict,
	run: { id: string; at: number },
	from: number,
): void {
	const { about, node, outcome, rule, amount, currency = '' } = verdict;
	totals.judged[about]++;
	if (!verdict.stopped) return;
	let row = totals.rules.find(
		(one) => one.node === node && one.rule === rule && one.outcome === outcome,
	);
	if (!row)
		totals.rules.push((row = { about, node, outcome, rule, count: 0, money: {}, examples: [] }));
	row.count++;
	if (amount !== undefined) row.money[currency] = (row.money[currency] ?? 0) + amount;
	row.examples = [exampleOf(verdict, run), ...row.examples.slice(0, EXAMPLES_PER_RULE - 1)];
	if (outcome === 'deny') return;
	const week = Math.floor((run.at - from) / WEEK_MS);
	while (totals.interruptions.length <= week) totals.interruptions.push(0);
	totals.interruptions[week] = (totals.interruptions[week] ?? 0) + 1;
}

export function noteChange(
	compared: NonNullable<BacktestResult['compared']>,
	[before, after]: [PastVerdict, PastVerdict],
	run: { id: string; at: number },
): void {
	if (before.outcome === after.outcome || ++compared.changed > MAX_CHANGES) return;
	compared.changes.push({ ...exampleOf(after, run), before: before.outcome, after: after.outcome });
}

export function stopsOf({ rules }: Totals, test: (rule: RuleResult) => boolean): number {
	return rules.filter(test).reduce((sum, rule) => sum + rule.count, 0);
}

/** "In your last 500 runs, 9 of 480 replies would have been held back, …" */
export function headlineOf(result: BacktestResult): string {
	const { runs, judged } = result;
	const stops = (outcome: string): number => stopsOf(result, (rule) => rule.outcome === outcome);
	const parts = [
		judged.reply > 0 && `${stops('fail')} of ${judged.reply} replies would have been held back`,
		judged.write > 0 && `${stops('ask')} of ${judged.write} writes would have asked a person`,
		stops('deny') > 0 && `${stops('deny')} would have been denied`,
		stops('needsHuman') > 0 &&
			`${stops('needsHuman')} of ${judged.message} messages asked for a person`,
	].filter((part) => part !== false);
	const found = new Intl.ListFormat('en').format(parts) || 'nothing could be judged';
	return `In your last ${runs === 1 ? 'run' : `${runs} runs`}, ${found}.`;
}
