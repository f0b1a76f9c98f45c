// A morning at a Brazilian shop, with one case of each kind.
import { checkContract } from '../../lib/checks/answers/schema/contract';
import type { Request, Verdict } from '../../lib/core/types/verdict';
import { newId } from '../../lib/core/values/new-id';
import { changeReviewSettings } from '../../lib/desk/metrics/settings';
import { keepFiles } from '../../lib/records/cases/files';
import { findCase, findHandoff } from '../../lib/records/cases/find';
import { saveAnswer } from '../../lib/records/saved-answers/saved-answers';
import { nameScope } from '../../lib/store/scope-names';
import type { Store } from '../../lib/store/store';
import { channel, creditVerdict, HOUR, newCase, NOW, send, verdict } from './cases';
import { pdfOf, say } from './desk';
import { coverage, DAY, log, logEach, settle, times } from './history';

export const INVOICE_SCHEMA = {
	type: 'object',
	required: ['fornecedor', 'numero', 'valor_total', 'vencimento'],
	properties: {
		fornecedor: { type: 'string' },
		numero: { type: 'string' },
		valor_total: { type: 'number' },
		vencimento: { type: 'string', format: 'date' },
	},
};

export function credit(order: string, amount: number, proposal: object = {}): Verdict {
	const asked = creditVerdict({ order, amount });
	const facts = { paid: 5000, order: { total: 5000 } };
	return {
		...asked,
		reason: `store_credit de ${amount} passa do limite de 500.`,
		details: {
			action: 'store_credit',
			amount,
			limit: 500,
			currency: 'BRL',
			proposal: { ...(asked.details.proposal as object), facts, currency: 'BRL', ...proposal },
		},
	};
}

export async function stopped(
	db: Store,
	stop: Verdict,
	own: Partial<Request>,
	more = {},
	at = NOW,
) {
	const request = await log(db, [stop], { language: 'pt', ...own }, at);
	const settings = {
		deadline: at + 4 * HOUR,
		timeZone: 'America/Sao_Paulo',
		verb: stop.details.proposal ? 'authorize' : 'write',
	};
	return newCase(
		[stop],
		{ conversationId: undefined, question: undefined, ...request },
		more,
		settings,
	);
}

export async function opened(db: Store, ...given: [Verdict, Partial<Request>, object?, number?]) {
	const one = await stopped(db, ...given);
	await send(db, [one], [{ ...channel(), channel: 'slack' }], given[3]);
	return one;
}

export async function linkQuery(db: Store, caseId: string) {
	const { id, secret } = (await findHandoff(db, (await findCase(db, caseId))!.handoffId))!;
	return `handoff=${id}&key=${secret}`;
}

export function uncovered(db: Store, question: string, conversationId = newId(), scope = 'shop') {
	const stop = {
		...coverage(0.1),
		reason: 'Nenhum trecho responde à pergunta: apoio de 0,10, e é preciso 0,40.',
	};
	return opened(db, stop, { question, conversationId, scope });
}

export async function brokenInvoice(db: Store) {
	const draft =
		'```json\n{"fornecedor": "Gráfica Exemplo", "numero": "NF-1042", "valor_total": "mil e duzentos"}\n```';
	const { signal, reason, details } = await checkContract(draft, INVOICE_SCHEMA, {
		language: 'pt',
	});
	const stop = verdict({
		guard: 'answerCheck',
		node: 'Answer Check',
		outcome: 'fail',
		signal,
		reason,
		details: { ...details },
	});
	const one = await opened(db, stop, {}, { draft });
	const content = pdfOf(
		'Grafica Exemplo',
		'Nota fiscal NF-1042',
		'Total: R$ 1.200,00',
		'Vencimento: 10/02/2027',
	);
	await keepFiles(db, one.id, [{ name: 'NF-1042.pdf', content }]);
	return one;
}

export async function heldDraft(db: Store) {
	const stop = verdict({
		guard: 'answerCheck',
		node: 'Answer Check',
		signal: 'unsupported_figure',
		reason: '“R$ 99” não está em nenhuma fonte.',
	});
	return await opened(
		db,
		stop,
		{ question: 'Quanto é o frete?', conversationId: newId() },
		{ draft: 'O frete custa R$ 99.' },
	);
}

export async function fillDesk(db: Store) {
	await nameScope(db, 'shop', 'Atendimento da loja');
	await changeReviewSettings(
		db,
		{},
		{ samplePercent: 5, capacity: 40, expectedLow: 5, expectedHigh: 25 },
	);
	for (let day = 0; day < 10; day++) {
		const passes = times(20 + day, () => coverage(0.9));
		await logEach(
			db,
			passes,
			{ language: 'pt', question: 'Qual é o prazo de troca?' },
			NOW - day * DAY,
		);
	}
	await saveAnswer(
		db,
		{ scope: 'shop', question: 'Aceitam Pix?', answer: 'Sim, com 5% de desconto.', by: 'segunda' },
		NOW - DAY,
	);

	const conversationId = '5511987654321';
	const before = await opened(db, credit('A-1042', 900), { conversationId }, {}, NOW - DAY);
	await settle(
		db,
		before.id,
		{ choice: 'rejected', reason: 'Faltava a foto do produto.' },
		NOW - DAY + HOUR,
	);
	const refund = await opened(db, credit('A-1042', 900), {
		conversationId,
		question: 'Quero o crédito, por favor.',
	});
	await say(db, { id: refund.requestId, scope: 'shop', conversationId }, [
		{ role: 'customer', text: 'Bom dia! Meu pedido A-1042 chegou com a tela trincada.' },
		{
			role: 'tool',
			name: 'buscar_pedido',
			effect: 'read',
			args: { pedido: 'A-1042' },
			result: '[{"status":"entregue","order":{"total":5000}}]',
		},
		{
			role: 'evidence',
			text: 'Produtos com defeito podem ser trocados ou virar crédito em 30 dias.',
			source: 'trocas.pdf',
		},
		{
			role: 'agent',
			text: 'Sinto muito! Posso trocar o produto ou dar um crédito na loja. O que prefere?',
		},
		{ role: 'customer', text: 'Quero o crédito, por favor.' },
		{ role: 'agent', text: 'Passei o seu pedido para a nossa equipe, que responde por aqui.' },
	]);

	const question = await uncovered(db, 'Vocês entregam em Manaus?', '5592991234567');
	await say(db, { id: question.requestId, scope: 'shop', conversationId: '5592991234567' }, [
		{ role: 'customer', text: 'Oi, qual é o prazo de troca?' },
		{ role: 'agent', text: 'Olá! Você tem 30 dias para trocar.' },
		{ role: 'customer', text: 'Vocês entregam em Manaus?' },
		{
			role: 'agent',
			text: 'Não tenho essa informação, então passei a sua pergunta para a nossa equipe.',
		},
	]);
	await uncovered(db, 'Bom dia, entregam para Manaus?');
	await uncovered(db, 'Tem loja física?');

	const invoices = [];
	for (const [n, amount] of [800, 1250.5, 2500].entries())
		invoices.push(await stopped(db, credit(`B-${n + 1}`, amount), {}));
	await send(db, invoices);
	return {
		refund,
		question,
		invoices,
		draft: await heldDraft(db),
		invoice: await brokenInvoice(db),
	};
}
