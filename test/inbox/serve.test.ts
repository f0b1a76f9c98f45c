import { describe, expect, it } from 'vitest';
import { newId } from '../../lib/core/values/new-id';
import { logIn } from '../../lib/desk/inbox/login';
import { serveInbox } from '../../lib/desk/inbox/serve';
import { findCase, findHandoff } from '../../lib/records/cases/find';
import { holdsOn } from '../../lib/records/conversations/ownership';
import { channel, creditVerdict, newCase, NOW, open, send } from '../support/cases';
import { freshStore, STORE_KINDS } from '../support/store';

const reviewers = [
	{ name: 'Primeira Revisão', password: 'first:password' },
	{ name: 'second', password: 'second-password' },
	{ name: 'careless', password: '' },
];
const basic = (name: string, password: string) =>
	`Basic ${Buffer.from(`${name}:${password}`).toString('base64')}`;
const [FIRST, SECOND] = reviewers.map(({ name, password }) => basic(name, password)) as [
	string,
	string,
];

describe.each(STORE_KINDS)('the inbox on %s', (kind) => {
	async function setUp() {
		const db = await freshStore(kind);
		const clientAddress = newId();
		const request = async (
			query: string,
			authorization?: string,
			fields?: Record<string, string>,
		) => {
			const visit = {
				query: new URLSearchParams(query),
				form: fields && new URLSearchParams(fields),
				authorization,
				clientAddress,
				language: 'en' as const,
			};
			return (await serveInbox({ store: async () => db, reviewers, timeZone: 'UTC' }, visit, NOW))
				.page;
		};
		const tokenOf = async (id: string, login: string) =>
			/name="token" value="([^"]+)"/.exec((await request(`view=case&id=${id}`, login)).body)![1]!;
		const post = async (id: string, login: string, fields: object) =>
			request(`view=case&id=${id}`, login, { token: await tokenOf(id, login), ...fields });
		const listed = async (query = '') =>
			[...(await request(query, FIRST)).body.matchAll(/view=case&amp;id=(\w+)/g)].map(
				(match) => match[1],
			);
		return { db, request, tokenOf, post, listed };
	}

	it('shows and changes nothing without a login, or with a form from elsewhere', async () => {
		const { db, request, tokenOf } = await setUp();
		const id = await open(db, newCase([creditVerdict()]));
		const token = await tokenOf(id, FIRST);
		for (const login of [
			undefined,
			basic('second', 'wrong'),
			basic('careless', ''),
			basic('nobody', ''),
		]) {
			const { status, body } = await request(`view=case&id=${id}`, login, {
				token,
				choice: 'approved',
			});
			expect([status, body.includes('Store credit')]).toEqual([401, false]);
		}
		expect(
			(await request(`view=case&id=${id}`, SECOND, { token, choice: 'approved' })).status,
		).toBe(403);
		expect((await request(`view=case&id=${id}&choice=approved&token=${token}`, FIRST)).status).toBe(
			200,
		);
		expect((await findCase(db, id))?.status).toBe('open');
	});

	it('locks one name after ten wrong passwords', async () => {
		const { request } = await setUp();
		for (let n = 0; n < 10; n++) await request('', basic('second', `guess ${n}`));
		expect([(await request('', SECOND)).status, (await request('', FIRST)).status]).toEqual([
			429, 200,
		]);
		const namesake = { name: 'second', password: 'of another inbox' };
		for (let n = 0; n < 10; n++) logIn(basic('second', 'guess'), 'proxy', [namesake], NOW);
		const own = { name: 'second', password: 'of this inbox' };
		expect(logIn(basic(own.name, own.password), 'proxy', [own], NOW)).toBe(own);
	});

	it('opens one handoff by its key, and nothing else', async () => {
		const { db, request } = await setUp();
		const [mine, other] = [
			(await findCase(db, await open(db, newCase())))!,
			(await findCase(db, await open(db, newCase([creditVerdict()]))))!,
		];
		const key = (await findHandoff(db, mine.handoffId))!.secret;
		const { status, body } = await request(`handoff=${mine.handoffId}&key=${key}&view=cases`);
		expect([status, body.includes(mine.id), body.includes(other.id)]).toEqual([200, true, false]);
		expect((await request(`handoff=${other.handoffId}&key=${key}`)).status).toBe(404);
		expect((await request(`handoff=${mine.handoffId}`)).status).toBe(404);
	});

	it('lists by deadline, with filters, search and pages', async () => {
		const { db, listed } = await setUp();
		const cases = Array.from({ length: 27 }, (_, n) =>
			newCase(
				undefined,
				{ question: `Cobrança ${n}%`, segment: n === 3 ? 'vip' : undefined },
				{},
				{ deadline: NOW + 1000 - n },
			),
		);
		await send(db, cases.slice(1));
		await send(db, cases.slice(0, 1), [channel('down')]);
		const ids = cases.map(({ id }) => id);
		expect([...(await listed()), ...(await listed('page=2'))]).toEqual(ids.toReversed());
		expect(await listed('page=2')).toHaveLength(2);
		expect(await listed('q=COBRANCA+17%25')).toEqual([ids[17]]);
		expect(await listed('q=c_branca')).toEqual([]);
		expect(await listed('segment=vip')).toEqual([ids[3]]);
		expect(await listed('show=undelivered')).toEqual([ids[0]]);
	});

	it('keeps the first claim, and records a decision under the login’s name', async () => {
		const { db, post, listed } = await setUp();
		const id = await open(db, newCase([creditVerdict()]));
		await post(id, FIRST, { do: 'claim' });
		expect((await post(id, SECOND, { do: 'claim' })).body).toContain('Claimed by Primeira Revisão');
		expect(await listed('show=mine')).toEqual([id]);
		await post(id, SECOND, { choice: 'approved', name: 'Somebody Else' });
		expect((await findCase(db, id))?.decision).toMatchObject({ by: 'second', via: 'inbox' });
		expect([await listed(), await listed('show=settled')]).toEqual([[], [id]]);
	});

	it('releases a conversation, and leaves its case open', async () => {
		const { db, post, request } = await setUp();
		const id = await open(db, newCase());
		const key = { scope: 'shop', conversationId: 'c1' };
		expect((await request('view=conversations', FIRST)).body).toContain('>c1</a>');
		expect((await post(id, FIRST, { do: 'release', ...key, note: 'Sorted' })).body).toContain(
			'Conversation released',
		);
		expect([await holdsOn(db, key, NOW), (await findCase(db, id))?.status]).toEqual([[], 'open']);
	});
});
