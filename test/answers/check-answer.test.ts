import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkAnswer } from '../../lib/checks/answers/check-answer';
import { evaluateAnswer } from '../../lib/checks/answers/evaluator';
import { checkSteps } from '../../lib/checks/answers/reply/steps';
import { checkFigures } from '../../lib/checks/answers/reply/supported-figures';
import { RetryCounter } from '../../lib/checks/answers/retry-ledger';

const figures = { name: 'figures', run: (answer) => checkFigures({ reply: answer }) };
const oneLeft = { used: 0, allowed: 1 };

it('retries with feedback, and then fails', async () => {
	expect(await checkAnswer('$5', [figures], oneLeft)).toMatchObject({
		outcome: 'retry',
		details: { retries: 1, feedback: expect.stringContaining('"$5"') },
	});
	const last = await checkAnswer('$5', [figures], { used: 1, allowed: 1 });
	expect([last.outcome, last.details.feedback]).toEqual(['fail', undefined]);
});

it('fails at once on what a retry cannot mend', async () => {
	const steps = { name: 'steps', run: () => checkSteps(['a'], { calls: [], gap: 'steps_off' }) };
	expect(await checkAnswer('$5', [figures, steps], oneLeft)).toMatchObject({
		outcome: 'fail',
		signal: 'steps_missing',
	});
});

it.each([
	' ',
	'Agent stopped due to max iterations.',
	undefined,
	'undefined',
	'null',
	'Olá! [object Object]',
	'<think>Hm.</think>\n',
	'<think>Hm, the',
])('never passes %j', async (answer) => {
	expect((await checkAnswer(answer, [figures], oneLeft)).signal).toBe('no_answer');
});

it('pays for the evaluator only when the rest has passed', async () => {
	const asked: string[] = [];
	const model = async ({ user }) => (asked.push(user), '{"meetsCriteria": true}');
	const run = (answer) => evaluateAnswer(answer, { criteria: 'Polite', model });
	const checks = [figures, { name: 'evaluator', costly: true, run }];
	await checkAnswer('$5', checks, oneLeft);
	expect((await checkAnswer('Hello', checks, oneLeft)).outcome).toBe('pass');
	expect(asked).toEqual(['{"answer":"Hello"}']);
});

it.each(['{"meetsCriteria": "true"}', 'It says {"meetsCriteria": true}. {"meetsCriteria": false}'])(
	'takes %s for no ruling',
	async (reply) => {
		const { signal } = await evaluateAnswer('Hello', {
			criteria: 'Polite',
			model: async () => reply,
		});
		expect(signal).toBe('evaluator_failed');
	},
);

it('ends the retries of a loop that loses track of some items, on any turns', async () => {
	const turns = fc.array(
		fc.array(fc.constantFrom('paired', 'lost', 'tracedOutside'), { minLength: 1, maxLength: 3 }),
		{ minLength: 4, maxLength: 4 },
	);
	await fc.assert(
		fc.property(fc.integer({ min: 0, max: 3 }), turns, (allowed, fates) => {
			const ledger = {};
			let arrivals: any[] = [{ cameFromOutside: () => true }];
			for (const copies of fates.slice(0, allowed + 1)) {
				const counter = new RetryCounter(ledger);
				arrivals = arrivals.flatMap((arrival) => {
					const retries = counter.used(arrival) + 1;
					if (retries > allowed) return [];
					counter.recordRetry(retries);
					return copies.map((fate) => ({
						last: fate === 'paired' ? { outcome: 'retry', retries } : undefined,
						cameFromOutside: () => fate !== 'lost',
					}));
				});
			}
			expect(arrivals).toEqual([]);
		}),
		{ seed: 4 },
	);
});
