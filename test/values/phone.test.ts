import { describe, expect, it } from 'vitest';
import { phoneKey } from '../../lib/core/values/phone';

describe('phoneKey', () => {
	it.each([
		['+5511987654321', ['(11) 98765-4321', '11987654321', '011 98765-4321', 5511987654321]],
		['+5511987654321', ['551187654321@s.whatsapp.net', '5511987654321:12@c.us', '(11) 8765-4321']],
		['+5511987654321', ['whatsapp:+55 11 98765-4321', '0055 11 98765 4321', '55 11 98765-4321']],
		['+551133334444', ['(11) 3333-4444', '551133334444']],
		['+5551987654321', ['(51) 98765-4321']],
		['+525512345678', ['5215512345678', '+52 55 1234 5678']],
		['+5491123456789', ['5491123456789', '+54 11 2345-6789']],
		['+12133734253', ['+1 (213) 373-4253', '12133734253']],
	])('gives %s for %j', (key, spellings) => {
		expect(spellings.map((one) => phoneKey(one))).toEqual(spellings.map(() => key));
	});

	it('takes the country of a number that names none', () => {
		expect(phoneKey('(213) 373-4253', 'US')).toBe('+12133734253');
	});

	it.each([
		'',
		'ana@loja.example',
		'1234',
		'98765-4321',
		'123456789012345@lid',
		'120363025@g.us',
		null,
		{},
	])('finds no number in %j', (value) => expect(phoneKey(value)).toBeUndefined());
});
