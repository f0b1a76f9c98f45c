// A model that repeats a call seldom spells it the same way.
import { isPlaceholder, isPresent, valuesIn } from '../../checks/policy/operators/as-sent';
import { digitsOfLongNumber } from '../../checks/policy/operators/identity';
import type { Policy } from '../../checks/policy/policy';
import { fold } from '../../core/text/fold';
import { wallClockAt } from '../../core/time/day';
import { readDate } from '../../core/values/date';
import { canonicalJson, type Fields, isFields } from '../../core/values/json';
import { textOf } from '../../core/values/leaves';
import { phoneKey } from '../../core/values/phone';
import { asJudged } from './arguments';
import { parsedIfJson } from './results';

const TIME_OF_DAY = /^(\d\d?)(?:[:h](\d\d)(?::00)?)? ?(h|hs|horas?|[ap]\.? ?m\.?)?$/;
const MAX_DEPTH = 40;

function timeOfDay(text: string): string | undefined {
	const [, hours, minutes, mark] = TIME_OF_DAY.exec(text) ?? [];
	if (!minutes && !mark) return undefined;
	const half = mark?.startsWith('h') ? undefined : mark;
	const hour = half ? (Number(hours) % 12) + (half.startsWith('p') ? 12 : 0) : Number(hours);
	return `${hour}:${minutes ?? '00'}`;
}

function plainly(written: string): string {
	const text = fold(written).replace(/^#(?=\d+$)/, '');
	const digits = digitsOfLongNumber(text);
	if (digits) return phoneKey(digits) ?? digits;
	if (/^\d{1,13}[.,]\d\d?$/.test(text)) return String(Number(text.replace(',', '.')));
	return timeOfDay(text) ?? text.replace(/(?<=\p{L})[.!]$/u, '');
}

/** The arguments by what they mean: a time by the workflow's clock, and text as people compare it. */
export function meaningOf(policy: Policy, tool: string, args: Fields, timeZone?: string): unknown {
	const dateOrder = policy.json.dateOrder === 'auto' ? 'dayFirst' : policy.json.dateOrder;

	function meaning(sent: unknown, depth: number): unknown {
		const value = typeof sent === 'string' ? parsedIfJson(sent) : sent;
		if (depth > MAX_DEPTH) return null;
		const listed = valuesIn(value);
		if (listed) return listed.map(plainly).sort().join();
		if (Array.isArray(value)) {
			const entries = value.map((one) => meaning(one, depth + 1));
			// The lines of an order may come in any order.
			return entries.every(isFields) ? entries.map((one) => canonicalJson(one)).sort() : entries;
		}
		if (isFields(value)) {
			const given = Object.entries(value).filter(
				([, one]) => isPresent(one) && !isPlaceholder(one),
			);
			return Object.fromEntries(given.map(([key, one]) => [key, meaning(one, depth + 1)]));
		}
		const date = readDate(value, dateOrder);
		if (date.kind === 'date') return date.hasZone ? wallClockAt(date.value, timeZone) : date.value;
		return plainly(textOf(value));
	}
	return meaning(asJudged(policy, tool, args), 0);
}
