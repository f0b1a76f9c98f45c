import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { SAY } from '../../lib/core/languages';
import type { NewCase } from '../../lib/core/types/case';
import { storePolicy } from '../../lib/records/actions/stored-policies';
import { closingWords } from '../../lib/records/cases/ending/closing';
import { type Answer, decideCase } from '../../lib/records/cases/ending/decide';
import { expireCases } from '../../lib/records/cases/ending/expire';
import { messagesOf, takeUnsaid, writeToCustomer } from '../../lib/records/cases/ending/messages';
import { reportCutOff } from '../../lib/records/cases/ending/result';
import { casesOfHandoff, findCase } from '../../lib/records/cases/find';
import { handOff } from '../../lib/records/cases/handoff/hand-off';
import { openCases, SENDING_LIMIT_MS } from '../../lib/records/cases/handoff/open';
import { keepCasesUp } from '../../lib/records/cases/handoff/upkeep';
import {
	endWait,
	isReadyToResume,
	sleepingWaits,
	takeApproval,
	takeNews,
} from '../../lib/records/cases/handoff/waits';
import { historyOf } from '../../lib/records/cases/history';
import { holdsOn, release } from '../../lib/records/conversations/ownership';
import { conversationOf, recentTurns } from '../../lib/records/conversations/turns';
import type { Store } from '../../lib/store/store';
import {
	channel,
	CREDIT_POLICY,
	creditVerdict,
	HOUR,
	newCase,
	NOW,
	open,
	send,
	verdict,
} from '../support/cases';
import { freshStore, STORE_KINDS } from '../support/store';

const say = SAY.en.outcomes.customer;
const by = 'Reviewer';
const approve: Answer = { choice: 'approved', by, via: 'link' };
const PERSON = { verb: undefined, tellsCustomer: true };
const credit = (amount: number, settings = {}, request = {}) =>
	newCase([creditVerdict({ amount })], request, {}, { ...PERSON, ...settings });
const question = (conversationId: string, guard = 'coverageGate', more = {}) =>
	newCase([verdict({ guard } as object)], { conversationId }, more, PERSON);

async function waitFor(db: Store, id: string, cases: NewCase[], gone = false) {
	await storePolicy(db, CREDIT_POLICY, NOW);
	const wait = { id, resumeUrl: () => `http://127.0.0.1/${id}`, isGone: async () => gone };
	const plan = { store: async () => db, clock: () => NOW, senders: [channel()], wait };
	return await handOff({ ...plan, cases: cases as [NewCase] });
}
const next = (db: Store, id: string, now = NOW) => takeNews(db, id, () => 'sent', now);
const unsaid = async (db: Store, id: string, conversationId: string) =>
	(await takeUnsaid(db, [{ id, scope: 'shop', conversationId }])).get(id);

const eventsOf = async (db: Store) =>
	(await db.selectFrom('events').select('type').execute()).map(({ type }) => type);

it('hands an approval on that is given at the moment when its run ends', async () => {
	const db = await freshStore('postgres');
	const one = credit(900);
	await waitFor(db, 'w', [one]);
	const blocked = sql`select 1 from pg_locks where not granted`;
	let [deciding, isDecided] = [Promise.resolve(), false];
	await db.transaction().execute(async (ending) => {
		await endWait(ending, 'w', NOW);
		deciding = decideCase(db, one.id, approve, NOW).then(() => void (isDecided = true));
		while (!isDecided && (await blocked.execute(ending)).rows.length === 0);
	});
	await deciding;
	expect(await eventsOf(db)).toContain('action_approved');
});

describe.each(STORE_KINDS)('a wait on %s', (kind) => {
	it('takes each piece of news once, in order, without waiting for its batch', async () => {
		const db = await freshStore(kind);
		const [first, second] = [credit(600), credit(700)];
		await waitFor(db, 'w', [first, second]);
		expect(await isReadyToResume(db, 'w', NOW)).toBe(false);

		await writeToCustomer(db, second.id, { text: 'One moment.', by }, NOW);
		expect(await sleepingWaits(db, NOW, NOW)).toHaveLength(1);
		await decideCase(db, second.id, approve, NOW);
		expect((await findCase(db, second.id))?.result).toEqual({ state: 'waiting' });
		expect(await next(db, 'w')).toMatchObject({ words: { text: 'One moment.', by } });

		// A failure between the decision and its grant leaves both to be taken.
		const take = (fails: boolean) =>
			db.transaction().execute(async (transaction) => {
				const grant = await takeApproval(transaction, (await next(transaction, 'w'))!.case, NOW);
				if (fails) throw new Error('The store went away.');
				return grant;
			});
		await expect(take(true)).rejects.toThrow();
		expect(await take(false)).toBe('granted');
		expect([await next(db, 'w'), await sleepingWaits(db, NOW, NOW)]).toEqual([undefined, []]);
		expect(await next(db, 'w', NOW + HOUR)).toMatchObject({
			case: { id: first.id, status: 'expired' },
		});

		// The run never said what came of it.
		await reportCutOff(db, NOW, NOW, NOW + HOUR);
		expect((await historyOf(db, second.id)).at(-1)?.kind).toBe('stuck');
	});

	it('reports an approval whose run died while it was sending the case', async () => {
		const db = await freshStore(kind);
		await storePolicy(db, CREDIT_POLICY, NOW);
		const one = credit(900);
		await openCases(
			db,
			{ id: 'h', wait: { id: 'w', resumeUrl: 'http://127.0.0.1/w' } },
			[one],
			NOW,
		);
		await decideCase(db, one.id, approve, NOW);
		await keepCasesUp(db, NOW + SENDING_LIMIT_MS + 1);
		expect((await findCase(db, one.id))!.result).toEqual({ state: 'not_run' });
		expect(await eventsOf(db)).toContain('decision_stuck');
	});

	it('keeps what no run sent for one next reply of that conversation', async () => {
		const db = await freshStore(kind);
		const long = 'a'.repeat(3000);
		const one = question(long);
		await waitFor(db, 'w', [one]);
		await writeToCustomer(db, one.id, { text: 'Hello.', by }, NOW);
		expect(
			await holdsOn(db, conversationOf({ scope: 'shop', conversationId: long }), NOW),
		).toHaveLength(1);
		expect(await unsaid(db, 'early', long)).toBeUndefined();
		await endWait(db, 'w', NOW);
		await decideCase(db, one.id, { ...approve, choice: 'rejected', reason: 'A scam' }, NOW);

		expect(await unsaid(db, 'stranger', 'other')).toBeUndefined();
		const taken = await Promise.all(['r1', 'r2'].map((id) => unsaid(db, id, long)));
		expect(taken.join('').replaceAll('\n', '')).toHaveLength(`Hello.${say.cannotHelp}`.length);
		expect(await Promise.all(['r1', 'r2', 'r3'].map((id) => unsaid(db, id, long)))).toEqual([
			...taken,
			undefined,
		]);
		expect(await recentTurns(db, { scope: 'shop', conversationId: long })).toMatchObject([
			{ role: 'person', text: 'Hello.', by },
			{ role: 'agent', text: say.cannotHelp },
		]);
		expect(await db.selectFrom('conversations').select('note').execute()).toEqual([{ note: null }]);
		expect(await writeToCustomer(db, one.id, { text: 'Late', by }, NOW)).toMatchObject({
			kind: 'too_late',
		});
	});

	it('opens a new case for a conversation that was given back, and for a run that is gone', async () => {
		const db = await freshStore(kind);
		const asks = () => question('c2', 'conversationGate');
		const first = await open(db, asks());
		expect((await send(db, [asks()])).opened).toEqual([{ caseId: first, repeat: true }]);
		await release(db, { scope: 'shop', conversationId: 'c2', by }, NOW);
		const second = await open(db, asks());
		expect(second).not.toBe(first);
		await expireCases(db, NOW + HOUR);
		expect([await messagesOf(db, first), await messagesOf(db, second)]).toMatchObject([
			[],
			[{ text: say.unresolved }],
		]);

		const one = credit(600);
		await waitFor(db, 'stopped', [one]);
		const { handoffId } = (await findCase(db, one.id))!;
		expect((await waitFor(db, 'early', [credit(600)])).opened[0]?.repeat).toBe(true);
		expect(await waitFor(db, 'again', [credit(600)], true)).toMatchObject({
			opened: [{ caseId: one.id, repeat: false }],
			delivered: true,
		});
		await decideCase(db, one.id, approve, NOW);
		expect(await casesOfHandoff(db, handoffId)).toMatchObject([{ status: 'approved' }]);
		expect([await next(db, 'stopped'), (await next(db, 'again'))?.case.id]).toEqual([
			undefined,
			one.id,
		]);
	});
});

it('says "done" only of what ran, with the change, in the language of the customer', async () => {
	const db = await freshStore('sqlite');
	const id = await open(db, credit(900, {}, { customerLanguage: 'pt' }));
	await decideCase(db, id, { ...approve, args: { amount: 350.5 }, reply: 'Pronto!' }, NOW);
	const one = (await findCase(db, id))!;
	const pt = SAY.pt.outcomes.customer;
	const change = pt.newAmount('350,50');
	expect(
		(['done', undefined, 'failed'] as const).map((deed) =>
			closingWords(one, deed).map(({ text }) => text),
		),
	).toEqual([
		[pt.doneChanged(change), 'Pronto!'],
		[pt.approvedChanged(change), 'Pronto!'],
		[pt.failed],
	]);
});

it('sends a draft as it stands on the screen, and never one that was rejected', async () => {
	const db = await freshStore('sqlite');
	const told = async (conversationId: string, answer: Partial<Answer>) => {
		const id = await open(db, question(conversationId, 'answerCheck', { draft: 'It is R$ 99.' }));
		await decideCase(db, id, { ...approve, ...answer }, NOW);
		return await unsaid(db, conversationId, conversationId);
	};
	expect([
		await told('a', { reply: 'It is R$ 99.' }),
		await told('b', { reply: 'It is R$ 19.' }),
		await told('c', { choice: 'rejected', reason: 'Wrong', reply: 'It is R$ 99.' }),
		await told('d', { choice: 'replied' }),
	]).toEqual(['It is R$ 99.', 'It is R$ 19.', say.cannotHelp, undefined]);
});

it('refuses an edit that the write would not see', async () => {
	const db = await freshStore('sqlite');
	const id = await open(db, credit(900, { fixed: { node: 'Pay', fields: ['amount'] } }));
	expect(await decideCase(db, id, { ...approve, args: { amount: 300 } }, NOW)).toMatchObject({
		kind: 'refused',
		problem: SAY.en.cases.editUnseen('Pay'),
	});
	expect((await decideCase(db, id, { ...approve, args: { amount: 900 } }, NOW)).kind).toBe(
		'decided',
	);
});
