import { expect, it } from 'vitest';
import { maskedText } from '../../lib/core/privacy/free-text';
import { joinMasks, MASK, masked, withValuesFrom } from '../../lib/core/privacy/mask';

it.each([
	'password',
	'Senha',
	'contraseña',
	'x-api-key',
	'accessToken',
	'Authorization',
	'client_secret',
	'número do cartão',
])('masks %s at any depth', (key) => {
	expect(masked({ a: [{ [key]: 'value' }] })).toEqual({ a: [{ [key]: MASK }] });
});

it('leaves a value with no secrets as it is', () => {
	const value = { maxTokens: 5, keyword: 'a', secretary: 'b' };
	expect(masked(value)).toBe(value);
});

it('masks a named field, and its value wherever text repeats it', () => {
	expect(
		masked({ reason: 'cpf 12345678909 differs' }, ['customer.CPF'], {
			customer: { cpf: 12345678909 },
		}),
	).toEqual({ reason: `cpf ${MASK} differs` });
});

it('keeps __proto__ a plain key', () => {
	const result = masked(JSON.parse('{"__proto__":{"token":"abcd"}}'));
	expect(JSON.stringify(result)).toBe(`{"__proto__":{"token":"${MASK}"}}`);
});

it('hides what is nested too deeply to search', () => {
	let value: object = { token: 'abcd' };
	for (let depth = 0; depth < 5000; depth++) value = { value };
	expect(JSON.stringify(masked(value))).not.toContain('abcd');
});

it('masks every value, however many there are', () => {
	const people = Array.from({ length: 5000 }, (_, at) => ({ cpf: `id-${at}-x` }));
	const text = people.map(({ cpf }) => cpf).join(' ');
	expect(masked({ text }, ['cpf'], people).text).toBe(people.map(() => MASK).join(' '));
});

it('masks long values that start alike, and a number without its punctuation', () => {
	const [one, two] = ['1', '22'].map((end) => 'a'.repeat(60) + end);
	const context = { token: [one, two], cpf: '529.982.247-25' };
	expect(masked(`${one}, ${two}, 52998224725`, ['cpf'], context)).toBe(`${MASK}, ${MASK}, ${MASK}`);
});

it('masks a number that a model wrote with punctuation of its own', () => {
	const context = { cpf: 52998224725, phone: '11987654321' };
	expect(masked('529.982.247-25, (11) 98765-4321, 529.982.247-26', ['cpf', 'phone'], context)).toBe(
		`${MASK}, (${MASK}, 529.982.247-26`,
	);
});

it('masks the values of earlier items, without putting them in the list of names', () => {
	const names = withValuesFrom(['cpf'], [{ cpf: '52998224725' }, { senha: 'hunter22' }]);
	expect(JSON.stringify(names)).toBe('["cpf"]');
	expect(masked('52998224725 hunter22', joinMasks([names, ['rg']]))).toBe(`${MASK} ${MASK}`);
});

it.each([
	['cartão 4111 1111 1111 1111, vence 12/30', `cartão ${MASK} 1111, vence 12/30`],
	['5555555555554444.', `${MASK} 4444.`],
	['amex 3782-822463-10005 cvv 1234', `amex ${MASK} 0005 cvv ${MASK}`],
	[`my key is sk-proj-${'a1'.repeat(12)}`, `my key is ${MASK}`],
	['minha senha é abc123, pode entrar', `minha senha é ${MASK}, pode entrar`],
	['{"accessToken":"x9y8z7","id":7}', `{"accessToken":"${MASK}","id":7}`],
])('masks the secret in "%s"', (text, safe) => expect(maskedText(text)).toBe(safe));

it.each([
	'pedido 4111111111111112',
	'me liga no 5511987654321',
	'CNPJ 11222333000181',
	'23793.38128 60000.000003 00000.000400 1 84340000010000',
	'my password is wrong',
	'SK-1042 is out of stock',
])('leaves "%s" as it is', (text) => expect(maskedText(text)).toBe(text));
