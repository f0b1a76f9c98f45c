// The pages in Chromium, served straight from a filled store.
import { source as axeSource } from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchBrowser } from '../../scripts/host/browser';
import { fillDesk, linkQuery } from '../support/busy-desk';
import { deskOn, REVIEWERS, say } from '../support/desk';
import { freshStore } from '../support/store';

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser?.close());

async function setUp() {
	const db = await freshStore('sqlite');
	const cases = await fillDesk(db);
	const desk = deskOn(db);
	const { url, close } = await desk.listen();
	const { name: username, password } = REVIEWERS[0]!;
	const page = await browser.newPage({
		viewport: { width: 360, height: 740 },
		locale: 'pt-BR',
		httpCredentials: { username, password },
	});
	const complaints: string[] = [];
	page.on('console', (message) => complaints.push(message.text()));
	onTestFinished(() => page.close().finally(close));
	return { db, cases, desk, url, page, complaints };
}

/** The pages allow no script, and so no timer, which axe needs. It gets a copy of the page with no policy. */
async function violationsOf(shown: Page, copy: Page) {
	await copy.setContent(await shown.content());
	await copy.evaluate(`window.axe || (() => { ${axeSource} })()`);
	const found: string[] = [];
	for (const colorScheme of ['light', 'dark'] as const) {
		await copy.emulateMedia({ colorScheme });
		const only = colorScheme === 'dark' ? "runOnly: ['color-contrast']," : '';
		const { violations } = await copy.evaluate<any>(
			`axe.run({ ${only} iframes: false, resultTypes: ['violations'] })`,
		);
		found.push(...violations.map(({ id, nodes }: any) => `${colorScheme} ${id}: ${nodes[0].html}`));
	}
	const overflow = await shown.evaluate<number>(
		'document.documentElement.scrollWidth - innerWidth',
	);
	return overflow > 0 ? [...found, `${overflow} px too wide`] : found;
}

it('passes axe on every page, light and dark, at a phone’s width', async () => {
	const { db, cases, url, page, complaints } = await setUp();
	const copy = await browser.newPage({ viewport: page.viewportSize() });
	const found: Record<string, string[]> = {};
	const check = async (name: string) => {
		const violations = await violationsOf(page, copy);
		if (violations.length > 0) found[name] = violations;
	};
	const { refund, question, invoice, draft, invoices } = cases;
	for (const query of [
		'view=cases',
		...[refund, invoice].map(({ id }) => `view=case&id=${id}`),
		await linkQuery(db, draft.id),
		'view=together&scope=shop&signal=no_coverage',
		'view=conversations',
		`view=conversation&scope=shop&conversationId=${question.conversationId}`,
		'view=gaps',
		'view=answers',
		'view=errors&show=report',
		'view=sample',
		'view=dashboard',
		await linkQuery(db, invoices[0]!.id),
	]) {
		await page.goto(`${url}?${query}`);
		await check(query);
	}
	await page.getByRole('button', { name: 'Marcar todos' }).click();
	await page.locator(':checked').first().waitFor();
	await page.getByLabel('Seu nome').fill('Contas');
	await page.getByRole('button', { name: 'Aprovar os marcados' }).click();
	await page.getByRole('heading', { name: 'Aprovar 3 casos?' }).waitFor();
	await check('the confirmation');
	await page.goto(`${url}?view=case&id=${question.id}`);
	await page.getByRole('textbox').fill('Entregamos.');
	await page.getByRole('button', { name: 'Enviar e resolver' }).click();
	await page.getByText('Ensinar esta resposta').waitFor();
	await check('a settled case');
	expect([found, complaints]).toEqual([{}, []]);
});

it('shows a new message beside what is being typed, which survives a claim and Back', async () => {
	const { db, cases, desk, url, page } = await setUp();
	const { id, conversationId } = cases.question;
	const response = await page.goto(`${url}?view=case&id=${id}`);
	expect(response!.headers()['content-security-policy']).toMatch(
		/^default-src 'none';(?!.*script).*; sandbox allow-forms$/,
	);
	const box = page.getByRole('textbox');
	await box.fill('Entregamos em');
	await say(
		db,
		{ id: 'next', scope: 'shop', conversationId: conversationId! },
		[{ role: 'customer', text: 'Alô?' }],
		desk.clock.now,
	);
	await page.frameLocator('iframe').getByText('Alô?').waitFor();
	await page.keyboard.type(' Manaus');

	await page.getByRole('button', { name: 'Assumir' }).click();
	await page.getByText('Assumido por primeira').waitFor();
	expect(await box.inputValue()).toBe('Entregamos em Manaus');
	await box.fill('Entregamos em Manaus, sim.');
	await page.getByRole('link', { name: 'Todos os casos' }).click();
	await page.getByRole('searchbox').waitFor();
	await page.goBack();
	expect(await box.inputValue()).toBe('Entregamos em Manaus, sim.');

	const offered = () => page.locator('.composer').getByRole('button').allInnerTexts();
	expect(await offered()).toEqual(['Enviar e resolver', 'Enviar e manter aberto']);
	await page.getByRole('radio', { name: 'Equipe' }).check();
	expect(await offered()).toEqual(['Rejeitar']);
});
