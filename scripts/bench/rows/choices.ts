// Exact answers against a short list and a long one. Each must select itself.
import type * as Match from '../../../lib/checks/choices/match';
import { interleave, requireSame, type Row, timed } from '../comparison';
import { seededRandom } from '../random';
import { shipped } from '../shipped';

const CALLS = 20_000;

export const choices: Row = async () => {
	const { matchChoice } = await shipped<typeof Match>('checks/choices/match');
	const side = (size: number): (() => Promise<number>) => {
		const random = seededRandom();
		const nameOf = (index: number): string => `Product ${String(index).padStart(5, '0')}`;
		const list = Array.from({ length: size }, (_, index) => ({ value: nameOf(index) }));
		// From all over the list: one answer again and again would sit in the processor's cache.
		const answers = Array.from({ length: CALLS }, () => nameOf(random(size)));
		return async () => {
			const [ms, selected] = await timed(() =>
				answers.map((answer) => matchChoice(answer, list).details.choice?.value),
			);
			requireSame(`The answers and the selections among ${size}`, selected, answers);
			return (ms * 1000) / CALLS;
		};
	};
	const { many, few } = await interleave(
		{ rounds: 11, warmUps: 2 },
		{ many: side(10_000), few: side(10) },
	);
	return [
		{
			name: 'An exact answer among 10,000 choices, against 10',
			unit: 'µs',
			own: { label: '10,000 choices', samples: many },
			peer: { label: '10 choices', samples: few },
			kind: 'cost',
			target: 2,
		},
	];
};
