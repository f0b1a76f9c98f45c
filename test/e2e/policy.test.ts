import { expect, test } from 'vitest';
import { useHarness, WorkflowBuilder } from './support/harness';

const { publish } = useHarness();

test("the form's currency, budget per order and time zone hold in n8n, and its mistakes are explained", async () => {
	const budget = [{ per: 'field', field: 'order', measure: 'sum', limit: 100 }];
	const refund = {
		name: 'refund',
		reversible: true,
		amountField: 'amount',
		limit: 100,
		currency: '={{ $json.shop }}',
		checks: { budgets: { budget } },
	};
	const holiday = {
		then: 'deny',
		conditions: { condition: [{ field: 'at', is: 'in', value: '2027-04-21' }] },
	};
	const flow = new WorkflowBuilder().webhookItems().add('Guard', 'holdpoint.actionGuard', {
		actions: { action: [refund] },
		rules: { rule: [holiday] },
		options: { language: 'pt', conversationId: '={{ $json.chat }}' },
	});
	const workflow = await publish(flow, {
		edit: (file) => (file.settings = { ...file.settings, timezone: 'America/Sao_Paulo' }),
	});
	const items = [
		{ amount: 'R$ 60,00' },
		{ order: '#1042' },
		{ order: 7, amount: 'US$ 60' },
		{ order: 8, at: '2027-04-22T00:30:00Z' },
		{ order: 9, shop: 'dinheiro' },
	].map((item, index) => ({
		shop: 'BRL',
		chat: `chat ${index}`,
		order: 1042,
		amount: 60,
		at: '2027-04-20',
		...item,
	}));
	const execution = await workflow.run({ items });

	expect(execution.items('Guard', 0)).toMatchObject([{ amount: 60, chat: 'chat 0' }]);
	expect(
		execution.items('Guard', 1).map(({ holdpoint }: any) => [holdpoint.signal, holdpoint.reason]),
	).toEqual([
		['budget_spent', expect.stringContaining('acima da cota de 100 por order')],
		['amount_currency', 'O valor está em "US$", e o limite está em BRL.'],
		['hard_rule', expect.stringContaining('2027-04-21')],
		['no_policy', expect.stringContaining('Ação 1, valor: "dinheiro" não indica uma única moeda')],
	]);
});
