import { SAY, type Sentences } from '../../../core/languages';
import { shorten } from '../../../core/text/shorten';
import { type Brief, BRIEF_FIELDS } from '../../../core/types/case';
import type { ToolCall } from '../../../core/types/tool-call';
import { lastCoverage, type Request, type Verdict } from '../../../core/types/verdict';
import { type Fields, isFields } from '../../../core/values/json';
import { leavesOf, textOf } from '../../../core/values/leaves';
import { MAX_FIELD_LENGTH, MAX_LISTED_FIELDS, MAX_LISTED_VALUE_LENGTH } from '../limits';
import type { Cause } from './cause';

/** All that is known of a request when it is handed off. */
export interface Account {
	request: Request;
	earlier: readonly Verdict[];
	cause: Cause;
	calls: readonly ToolCall[];
	draft?: string;
	/** The item's fields. */
	fields: Fields;
	/** What the user wrote in place of a field. */
	overrides?: Brief;
}

/** n8n's own plumbing, and what the other fields of the case already show. */
const NOT_COLLECTED = [
	'holdpoint',
	'headers',
	'webhookUrl',
	'executionMode',
	'intermediateSteps',
	'output',
	'action',
];

function excerpt(value: unknown): string {
	return shorten(textOf(value), MAX_LISTED_VALUE_LENGTH);
}

/** "order: 1042, amount: 900" */
export function describeArguments(args: unknown): string {
	if (!isFields(args)) return excerpt(args);
	return excerpt(
		[...leavesOf(args).take(MAX_LISTED_FIELDS)]
			.map(({ path, value }) => `${path.join('.')}: ${textOf(value)}`)
			.join(', '),
	);
}

function describeCall({ tool, args }: Pick<ToolCall, 'tool' | 'args'>): string {
	return `${tool} (${describeArguments(args)})`;
}

function whatWasDone({ earlier, cause, calls, draft }: Account, say: Sentences['cases']): string[] {
	const lines = earlier.some((one) => one.guard === 'coverageGate' && one.details.evidence)
		? [say.searched]
		: [];
	for (const call of calls) {
		if (call.status === 'denied' || call.status === 'pending') continue;
		const result = call.result ? ` → ${excerpt(call.result)}` : '';
		lines.push(say.call[call.status](describeCall(call)) + result);
	}
	if (cause.proposal)
		lines.push(
			say.proposed(describeCall({ tool: cause.proposal.action, args: cause.proposal.args })),
		);
	if (draft !== undefined) lines.push(say.drafted(draft));
	return lines;
}

function whatIsCollected(
	{ request, earlier, cause, fields }: Account,
	say: Sentences['cases'],
): string[] {
	const lines: string[] = [];
	const name = request.customerName ? ` (${excerpt(request.customerName)})` : '';
	if (request.conversationId) lines.push(`${say.conversation}: ${request.conversationId}${name}`);
	if (request.segment) lines.push(`${say.segment}: ${request.segment}`);

	const shownElsewhere = new Set<unknown>([
		request.question,
		request.conversationId,
		'',
		null,
		undefined,
	]);
	const own = Object.fromEntries(
		Object.entries(fields).filter(([key]) => !NOT_COLLECTED.includes(key)),
	);
	const listed = new Set<string>();
	for (const { path, value } of [own, cause.proposal?.facts]
		.values()
		.flatMap((one) => leavesOf(one))) {
		if (
			typeof value === 'object' ||
			shownElsewhere.has(value) ||
			NOT_COLLECTED.includes(path[0] ?? '')
		)
			continue;
		if (listed.size === MAX_LISTED_FIELDS) {
			listed.add(say.moreFields);
			break;
		}
		listed.add(`${path.join('.')}: ${excerpt(value)}`);
	}
	lines.push(...listed);

	for (const { source, text } of lastCoverage(earlier)?.details.evidence?.slice(0, 3) ?? []) {
		lines.push(`${say.closestPassage}${source ? ` (${source})` : ''}: ${excerpt(text)}`);
	}
	return lines;
}

function whatWasNotDone({ cause, calls }: Account, say: Sentences['cases']): string[] {
	const lines = calls
		.filter((call) => call.status === 'denied' || call.status === 'pending')
		.map((call) => say.notRun(describeCall(call)));
	for (const { guard, node } of cause.stops) {
		if (guard === 'humanHandoff') lines.push(say.nothingAfter(node));
		else if (guard !== 'actionGuard' && guard !== 'toolGuard') lines.push(say.notDone[guard]);
		else if (!cause.proposal) lines.push(say.nothingAfter(node));
		else
			lines.push(
				say.notRun(describeCall({ tool: cause.proposal.action, args: cause.proposal.args })),
			);
	}
	return [...new Set(lines)];
}

/** Fills a case's fields from what was recorded, never from what the agent says of itself. */
export function writeBrief(account: Account): Brief {
	const say = SAY[account.request.language].cases;
	const filled: Brief = {
		asked: account.request.question,
		did: whatWasDone(account, say).join('\n'),
		why: account.cause.stops
			.map((stop) => `${stop.reason} (${stop.node}: ${stop.signal})`)
			.join('\n'),
		collected: whatIsCollected(account, say).join('\n'),
		notDone: whatWasNotDone(account, say).join('\n'),
	};
	const result: Brief = {};
	for (const field of BRIEF_FIELDS) {
		const text = account.overrides?.[field] ?? filled[field];
		if (text) result[field] = shorten(text, MAX_FIELD_LENGTH, say.cut);
	}
	return result;
}
