import { expect, it } from 'vitest';
import { TrailFinder } from '../../nodes/shared/request/trail';

it.each([['cpf, iban'], ['cpf\niban'], [['cpf', 'iban']]])(
	'adds Masked Fields given as %j to the inherited ones',
	(given) => {
		const context: any = {
			getParentNodes: () => [],
			getExecuteData: () => ({}),
			getMode: () => 'webhook',
			getContext: () => ({}),
			getExecutionContext: () => undefined,
			getWorkflow: () => ({ id: 'shop' }),
			getInputData: () => [{ json: { hide: given } }],
			getNodeParameter: (name) => (name === 'options.maskedFields' ? '={{ $json.hide }}' : null),
		};
		const request = {
			id: '1',
			scope: 'shop',
			language: 'en' as const,
			maskedFields: ['cpf', 'rg'],
		};
		new TrailFinder(context, { name: 'Set', type: 'base.set' } as any).override(request, 0);
		expect(request.maskedFields).toEqual(['cpf', 'rg', 'iban']);
	},
);
