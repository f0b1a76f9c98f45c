// Both templates, as they are shipped, against stand-ins that echo as the providers do.
import { existsSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, onTestFailed, test } from 'vitest';
import script from '../../scripts/demo/models/whatsapp-evolution';
import { answer } from '../../scripts/host/case-page';
import type { LiveWorkflow } from '../../scripts/host/live-workflow';
import { CHATWOOT_USER_TOKEN } from '../../scripts/stand-ins/chatwoot';
import { EVOLUTION_KEY } from '../../scripts/stand-ins/evolution';
import { useHarness, waitFor } from './support/harness';

const { publishExample, client, n8n, evolution, chatwoot, recorder } = useHarness();

const PROVIDERS = [
	{
		name: 'evolution',
		provider: evolution,
		chats: ['553187650001', '553187650002', '553187650003', '553187650004'],
		sessionOf: (chat: string) => chat.replace('5531', '55319'),
		order: '48213',
		handBack: (chat: string) => evolution.staffWrites(chat, '#bot reenviei por motoboy'),
		credentials: undefined,
	},
	{
		name: 'chatwoot',
		provider: chatwoot,
		chats: ['1', '2', '3', '4'],
		sessionOf: (chat: string) => `1:${chat}`,
		order: '59324',
		handBack: (chat: string) => chatwoot.staffWrites(chat, '#bot reenviei por motoboy', true),
		// The harder way: every echo then looks like staff.
		credentials: { httpHeaderAuth: { value: CHATWOOT_USER_TOKEN } },
	},
];

/** The store is there from the first message on. */
function isLogged({ id }: LiveWorkflow, guard: string, signal: string) {
	if (!existsSync(n8n.storeFile)) return false;
	using store = new DatabaseSync(n8n.storeFile, { timeout: 5000 });
	const has = (sql: string, ...values: string[]) => store.prepare(sql).get(...values) !== undefined;
	return (
		has("select 1 from sqlite_master where name = 'verdicts'") &&
		has('select 1 from verdicts where scope = ? and guard = ? and signal = ?', id, guard, signal)
	);
}

function allQuiet(workflow: LiveWorkflow) {
	return waitFor('every run to end or wait', async () =>
		(await client.executionSummaries(workflow.id)).every(
			({ status }) => !['new', 'running'].includes(status),
		),
	);
}

describe('the template for', () => {
	test.for(PROVIDERS)(
		'$name',
		{ timeout: 180_000 },
		async ({ name, provider, chats, order, ...own }) => {
			const [burst, refund, takeover, person] = chats as [string, string, string, string];
			recorder.routes.set('/pedidos', () => ({ body: { total: 350, situacao: 'a caminho' } }));
			const turns: any[] = [];
			// Chatwoot gives a webhook five seconds, so its answer must not wait for the model's.
			const webhookAnswered = Promise.withResolvers<void>();
			const workflow = await publishExample(`whatsapp-${name}`, {
				credentials: own.credentials,
				async script(turn) {
					turns.push(turn);
					if (turn.user.includes('atrasou')) {
						await webhookAnswered.promise;
						await provider.staffWrites(takeover, 'Oi! Eu cuido disso para você.');
						await heard('staff_wrote');
					}
					return script(turn);
				},
			});
			provider.webhookUrl = workflow.webhookUrl();
			const heard = (signal: string, guard = 'conversationGate') =>
				waitFor(`${guard} to give ${signal}`, () => isLogged(workflow, guard, signal), 60_000);
			const sent = (chat: string, count: number) => provider.waitForSent(chat, count, 60_000);

			async function noticeWith(part: string) {
				const { text } = await waitFor(`a notice with ${part}`, () =>
					provider.lines.find(({ text }) => text.startsWith('[Holdpoint]') && text.includes(part)),
				);
				return { text, link: /^<?(http[^\s>]+)/m.exec(text)![1]! };
			}

			async function playBurst() {
				await Promise.all([
					provider.customerWrites(burst, 'Oi'),
					provider.customerSpeaks(burst, 'comprei um tênis e ficou apertado'),
					provider.customerWrites(burst, 'dá para trocar?'),
				]);
				expect(await sent(burst, 1)).toEqual([
					'Você pode pedir a troca em até 30 dias após a entrega.',
				]);
				const lines = turns.find(({ user }) => user.includes('trocar'))!.user.split('\n');
				expect(lines.sort()).toEqual([
					'Oi',
					'comprei um tênis e ficou apertado',
					'dá para trocar?',
				]);
				await provider.customerReacts(burst, '👍');
				await provider.customerWrites(burst, 'Tem algum cupom?');
				expect((await sent(burst, 2))[1]).not.toContain('R$');
			}

			async function playRefund() {
				await provider.customerWrites(refund, `Quero o reembolso de R$ 350 do pedido ${order}`);
				expect((await sent(refund, 1))[0]).toContain('aprovação');
				const notice = await noticeWith(order);
				expect(notice.text).not.toContain('body.');
				expect(notice.text).not.toContain(EVOLUTION_KEY);
				expect(recorder.received('/reembolsos', order)).toEqual([]);
				await provider.customerWrites(refund, 'E o frete, é grátis?');
				expect((await sent(refund, 2))[1]).toContain('R$ 199,00');
				expect((await answer(notice.link)).status).toBe(200);
				expect((await sent(refund, 3))[2]).toMatch(/aprov/i);
				expect(recorder.received('/reembolsos', order).map(({ body }) => body)).toEqual([
					{ pedido: order, valor: 350, cliente: own.sessionOf(refund) },
				]);
				await provider.customerWrites(refund, 'Obrigado!');
				expect((await sent(refund, 4))[3]).toBe('Por nada! Se precisar, é só chamar.');
			}

			async function playTakeover() {
				await provider.customerWrites(takeover, 'A minha entrega atrasou');
				webhookAnswered.resolve();
				await heard('person_has_it', 'answerCheck');
				await provider.customerWrites(takeover, 'Pode deixar na portaria');
				await heard('person_has_it');
				await own.handBack(takeover);
				await heard('released');
				expect(provider.sentTo(takeover)).toEqual([]);
				await provider.customerWrites(takeover, 'Valeu, chegou');
				expect(await sent(takeover, 1)).toEqual(['Por nada! Se precisar, é só chamar.']);
				const { prompt } = turns.find(({ user }) => user.includes('chegou'))!;
				for (const part of ['atrasou', 'Eu cuido disso', 'na portaria', 'por motoboy']) {
					expect(prompt.split(part), prompt).toHaveLength(2);
				}
				expect(prompt).not.toContain('Como posso ajudar');
			}

			async function playPerson() {
				await provider.customerWrites(person, `Quero falar com um atendente do ${name}`);
				expect(await sent(person, 1)).toEqual([
					'Claro. Vou passar a conversa para alguém da nossa equipe.',
				]);
				const { text, link } = await noticeWith(`atendente do ${name}`);
				expect(text).toContain(`${own.sessionOf(person)} (Cliente)`);
				expect(text).not.toContain('body.');
				await answer(link, { choice: 'replied', reply: 'Oi! Já resolvi.' });
				expect((await sent(person, 2))[1]).toBe('Oi! Já resolvi.');
				await provider.customerWrites(person, 'Obrigada');
				await sent(person, 3);
			}

			onTestFailed(() =>
				console.error(provider.lines.map((it) => `${it.chat} ${it.from}: ${it.text}`).join('\n')),
			);
			await Promise.all([playBurst(), playRefund(), playTakeover(), playPerson()]);
			await allQuiet(workflow);
			expect(chats.map((chat) => provider.sentTo(chat).length)).toEqual([2, 4, 1, 3]);
			expect(provider.failures).toEqual([]);
			const runs = await client.executionSummaries(workflow.id);
			expect(runs.filter(({ status }) => status === 'error')).toEqual([]);
		},
	);
});
