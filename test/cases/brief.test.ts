import { expect, it } from 'vitest';
import { causeOf } from '../../lib/records/cases/account/cause';
import { sixFields } from '../../lib/records/cases/account/display';
import { applyEdits } from '../../lib/records/cases/ending/edits';
import { creditVerdict, newCase, verdict } from '../support/cases';

it('fills the fields from the verdicts and the recorded calls', () => {
	const calls = [
		{ tool: 'lookup', args: { id: 7 }, status: 'ran', result: 'paid' },
		{ tool: 'cancel', args: { id: 7 }, status: 'denied' },
	];
	expect(
		newCase(
			[creditVerdict()],
			{},
			{ calls, fields: { email: 'a@example.com', headers: { host: 'x' } } },
		).brief,
	).toEqual({
		asked: 'Can I?',
		did: 'Ran lookup (id: 7) → paid\nProposed store_credit (order: A-1, amount: 900)',
		why: '900 is over 500. (Action Guard: over_limit)',
		collected: 'Conversation: c1\nemail: a@example.com\npaid: 1000',
		notDone: 'cancel (id: 7) was not run.\nstore_credit (order: A-1, amount: 900) was not run.',
	});
});

it.each([
	['en', 'Not recorded'],
	['pt', 'Não registrado'],
	['es', 'No registrado'],
] as const)('marks what it cannot fill, in %s', (language, mark) => {
	const one = newCase(
		[],
		{ language, question: undefined, conversationId: undefined },
		{ overrides: { why: 'Mine' } },
	);
	expect(
		sixFields(one, language)
			.slice(0, 5)
			.map(({ text }) => text),
	).toEqual([mark, mark, 'Mine', mark, mark]);
});

it('masks secrets and named fields everywhere in the brief', () => {
	const stop = {
		...creditVerdict({ amount: 900, cpf: '123.456.789-09', apiKey: 'abcd-1234' }),
		reason: 'cpf is 123.456.789-09',
	};
	const { brief, matter } = newCase([stop], {
		maskedFields: ['cpf'],
		question: 'meu cpf é 123.456.789-09',
	});
	expect(JSON.stringify(brief)).not.toMatch(/123\.456|abcd/);
	expect(matter.proposal?.args.cpf).toBe('123.456.789-09');
});

it.each([
	['a field called status', ['status'], {}],
	['a secret that reads like a code', [], { authorization: 'pending' }],
])('still writes the case when it masks %s', (_name, maskedFields, fields) => {
	const calls = [
		{ tool: 'lookup', args: {}, status: 'ran' },
		{ tool: 'cancel', args: {}, status: 'pending' },
	];
	const { brief } = newCase(undefined, { maskedFields }, { calls, fields });
	expect([brief.did, brief.notDone]).toEqual([
		'Ran lookup ()',
		expect.stringContaining('cancel () was not run'),
	]);
});

it('keeps a denial through later verdicts and through a handoff that did not approve', () => {
	const later = [
		verdict({ guard: 'attemptsCounter', node: 'Counter' }),
		verdict({ guard: 'humanHandoff', node: 'First', outcome: 'rejected' }),
	];
	expect(causeOf([creditVerdict(undefined, 'deny'), ...later]).barred).toBe('denied');
});

it('forgets an action that a person has approved', () => {
	const approval = verdict({
		guard: 'humanHandoff',
		node: 'First',
		outcome: 'approved',
		stopped: false,
	});
	expect(causeOf([creditVerdict(), approval, verdict()]).proposal).toBeUndefined();
});

const editable = newCase([
	creditVerdict({ amount: 900, lines: [{ sku: '007' }], urgent: false, token: 'abcd' }),
]);
const edit = (...typed: (string | undefined)[]) =>
	applyEdits(editable, (position) => typed[position]);

it('keeps the type of each edited argument, and never edits a masked one', () => {
	expect(edit('1.200,50', '008', 'TRUE', 'mine')).toEqual({
		args: { amount: 1200.5, lines: [{ sku: '008' }], urgent: true, token: 'abcd' },
	});
});

it.each(['1.234', '', 'a bit less'])('does not guess at the number "%s"', (typed) => {
	expect(edit(typed)).toEqual({ problem: expect.stringContaining('not a clear number') });
});
