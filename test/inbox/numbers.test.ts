import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../lib/core/language';
import { html } from '../../lib/core/text/html';
import { VIEWS } from '../../lib/desk/inbox/views';
import { listErrors } from '../../lib/desk/metrics/errors';
import { readMetrics } from '../../lib/desk/metrics/flat';
import { foldLogs } from '../../lib/desk/metrics/fold';
import { MAX_WAITING_SAMPLES } from '../../lib/desk/metrics/limits';
import { listSamples } from '../../lib/desk/metrics/samples';
import { changeReviewSettings } from '../../lib/desk/metrics/settings';
import type { Screen } from '../../lib/desk/pages/page';
import { logVerdicts } from '../../lib/records/verdicts/log';
import { nameScope } from '../../lib/store/scope-names';
import { NOW } from '../support/cases';
import { coverage, credit, handOver, log, logEach, passed, times } from '../support/history';
import { freshStore, STORE_KINDS } from '../support/store';

const ALL = { offset: 0, limit: 1000 };

describe.each(STORE_KINDS)('the dashboard, sample and errors on %s', (kind) => {
	async function setUp() {
		const db = await freshStore(kind);
		const visit = async (
			address: string,
			fields?: Record<string, string>,
			language: any = 'en',
		) => {
			const query = new URLSearchParams(`view=${address}`);
			const form = fields && new URLSearchParams(fields);
			const who = { reviewer: 'reviewer', token: 't', timeZone: 'America/Sao_Paulo' };
			const screen = await VIEWS.get(query.get('view')!)!.show({
				db,
				query,
				form,
				language,
				now: NOW,
				...who,
			});
			return html`${(screen as Screen).content}`.markup.replace(/\s+/g, ' ');
		};
		return { db, visit };
	}

	it('shows the numbers in each language, with users’ text as text and no script or style', async () => {
		const { db, visit } = await setUp();
		expect(await visit('dashboard')).toContain('No requests in this period');
		const odd = '"><script>alert(1)</script>';
		await changeReviewSettings(
			db,
			{},
			{ expectedLow: 5, expectedHigh: 20, capacity: 9, samplePercent: 100 },
		);
		await nameScope(db, 'shop', 'Support agent');
		await logEach(
			db,
			times(7, () => coverage(0.9)),
			{ question: odd, segment: odd },
		);
		await handOver(db, coverage(0.1), { question: odd, segment: odd });
		for (const language of LANGUAGES) {
			for (const address of ['dashboard', 'dashboard&days=1', 'sample', 'errors&show=report']) {
				const page = await visit(address, undefined, language);
				expect(page).toContain('&lt;script&gt;');
				expect(page).toContain('Support agent');
				expect(page).not.toMatch(/<script|style=|NaN|undefined|Infinity/);
			}
		}
		expect(await visit('dashboard&days=-3')).toMatch(/12\.5%.*1 of 8 requests.*Within 5%–20%/);
		expect(await visit('dashboard', undefined, 'pt')).toContain('12,5%');
		expect(await visit('dashboard&segment=other')).toContain('0 of 0 requests');
	});

	it('samples about the share that was set, of passes only, and no more than people can face', async () => {
		const { db } = await setUp();
		await changeReviewSettings(db, { scope: 'shop' }, { samplePercent: 10 });
		const passes = times(1000, (n) => ({
			verdict: { ...coverage(0.9), id: `pass${n}` },
			request: { id: `request${n}`, scope: 'shop', language: 'en' as const },
			at: NOW,
		}));
		await logVerdicts(db, passes);
		await logEach(
			db,
			times(100, () => coverage(0.9)),
			{ scope: 'sales' },
		);
		await logEach(
			db,
			times(100, (n) => (n % 2 ? credit(900) : passed('conversationGate'))),
		);
		await foldLogs(db, NOW);
		const drawn = await listSamples(db, ALL);
		expect(drawn.every(({ id }) => id.startsWith('pass'))).toBe(true);
		expect(Math.abs(drawn.length - 100)).toBeLessThan(30);
		await changeReviewSettings(db, { scope: 'shop' }, { samplePercent: 100 });
		await logEach(
			db,
			times(300, () => coverage(0.9)),
		);
		await foldLogs(db, NOW);
		expect(await listSamples(db, ALL)).toHaveLength(MAX_WAITING_SAMPLES);
	});

	it('takes one finding on each sample', async () => {
		const { db, visit } = await setUp();
		expect(await visit('sample')).toContain('No sample is being drawn');
		await changeReviewSettings(db, {}, { samplePercent: 100 });
		const [right, wrong] = [credit(10), credit(20)];
		await logEach(db, [right, wrong]);
		expect(await visit('sample')).toContain(wrong.id);
		const pages = await Promise.all(
			times(2, () => visit('sample', { do: 'confirm', verdictId: right.id })),
		);
		expect(pages.filter((page) => page.includes('checked this one already'))).toHaveLength(1);
		expect(
			await visit('sample', { do: 'report', verdictId: wrong.id, description: 'Twice' }),
		).toContain('Nothing is waiting');
		expect(await readMetrics(db, { days: 1 }, NOW)).toMatchObject({
			samplesReviewed: 2,
			sampleErrorRate: 0.5,
			confidentErrors: 1,
		});
	});

	it('keeps a reported error open until it is linked', async () => {
		const { db, visit } = await setUp();
		const [gate, check, stop] = [coverage(0.9), passed('answerCheck'), credit(900)];
		const retry = { ...passed('answerCheck'), outcome: 'retry' };
		await log(db, [gate, retry, check], { conversationId: '+55' });
		await log(db, [coverage(0.9), { ...retry, id: 'unsent' }, stop], { conversationId: '+55' });
		const found = await visit('errors&show=report&q=%2B55');
		expect(found.match(/name="verdictId" value="\w+"/g)).toEqual([
			`name="verdictId" value="${check.id}"`,
		]);
		const report = (verdictId: string, description: string) =>
			visit('errors', { do: 'report', verdictId, description });
		expect(await report(stop.id, 'Wrong')).toContain('This verdict stopped the agent');
		expect(await report('none', 'Wrong')).toContain('no verdict with this ID');
		expect(await report(check.id, ' ')).toContain('Say what went wrong');
		await Promise.all(['Old price', 'Old price', 'Rude too'].map((text) => report(check.id, text)));
		await report(gate.id, 'Old price');
		const open = () => listErrors(db, { status: 'open' }, ALL);
		expect(
			(await open()).map(({ description }) => description.match(/Old price|Rude too/g)?.sort()),
		).toEqual([['Old price', 'Rude too']]);
		expect(await visit('dashboard')).toContain('Confident errors: 1.');

		await visit('errors', { do: 'link', verdictId: check.id, linkedTo: '' });
		expect(await open()).toHaveLength(1);
		await visit('errors', { do: 'link', verdictId: check.id, linkedTo: 'current prices' });
		expect(await open()).toEqual([]);
		expect(await visit('errors&show=linked')).toContain('Linked to “current prices” by reviewer');
	});
});
