import { expect, it } from 'vitest';
import { MASK, masked } from '../../lib/core/privacy/mask';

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
