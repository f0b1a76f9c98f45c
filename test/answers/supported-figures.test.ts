import { expect, it } from 'vitest';
import { checkFigures as check } from '../../lib/checks/answers/reply/supported-figures';

const checkFigures = (reply, sources) => check({ reply, sources });

it('names each figure that no source gives', () => {
	const sources = ['Trocas em até 30 dias.', JSON.stringify([{ response: '{"total": 1200}' }])];
	const answer = 'O pedido B-77, de R$ 1.200,00, pode ser trocado em 30 dias, até 5 de março.';
	expect(checkFigures(answer, sources).details.unsupported).toEqual(['B-77', '5 de março']);
});

it("reads JSON's numbers as JSON", () => {
	expect(checkFigures('$100 or $200', ['{"prices":[100,200]}']).outcome).toBe('pass');
	expect(checkFigures('$1,234', [{ price: 1.234 }]).outcome).toBe('fail');
	expect(checkFigures('{"line1": 5}', ['5 units']).outcome).toBe('pass');
	expect(checkFigures({ lines: [{ price: 6 }] }, ['5 units']).outcome).toBe('fail');
});

it('does not take part of a long answer for the whole', () => {
	expect(checkFigures(`${' '.repeat(1_000_000)}$5`, []).outcome).toBe('fail');
});
