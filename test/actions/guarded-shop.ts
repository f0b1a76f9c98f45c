import { parsePolicy } from '../../lib/checks/policy/parse';
import { grantInsert } from '../../lib/records/actions/grants';
import { ActionJudge } from '../../lib/records/actions/guard';
import { freshStore } from '../support/store';

export const NOW = Date.parse('2026-03-15T12:00:00Z');
export const HOUR = 3_600_000;

/** A store and a guard for credits of up to 50, never more than was paid. */
export async function guardedShop(kind, creditExtras = {}, settings = {}) {
	const db = await freshStore(kind);
	const policy = parsePolicy({
		actions: [
			{
				name: 'credit',
				effect: 'write',
				reversible: true,
				amount: { field: 'args.amount', limit: 50, currency: 'BRL' },
				...creditExtras,
			},
			{ name: 'cancel', effect: 'write' },
		],
		rules: [
			{
				name: 'more than was paid',
				action: 'credit',
				then: 'deny',
				when: [{ field: 'args.amount', is: 'greaterThan', otherField: 'facts.paid' }],
			},
			{
				name: 'too many',
				action: 'cancel',
				then: 'deny',
				when: [{ field: 'args.seats', is: 'greaterThan', value: 5 }],
			},
		],
	});
	const judge = (args, { request = {}, ...call }: any = {}) =>
		new ActionJudge({ store: async () => db, ...settings }).judge(policy, {
			action: 'credit',
			args,
			facts: { paid: 1000 },
			earlier: [],
			now: NOW,
			...call,
			request: { scope: 'shop', language: 'en', conversationId: 'c1', ...request },
		});
	const approve = ({ details: { proposal } }: any, grant = {}) =>
		db.executeQuery(
			grantInsert(
				db,
				{
					caseId: 'case',
					scope: 'shop',
					conversationId: 'c1',
					proposal,
					args: proposal.args,
					expiresAt: NOW + HOUR,
					...grant,
				},
				NOW,
			),
		);
	return { db, judge, approve, signal: async (args, call?) => (await judge(args, call)).signal };
}
