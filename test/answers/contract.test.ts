import { describe, expect, it } from 'vitest';
import { checkContract } from '../../lib/checks/answers/schema/contract';
import { schemaFromFields } from '../../lib/checks/answers/schema/from-fields';
import { withImpliedType } from '../../lib/checks/answers/schema/implied-type';
import { SettingsError } from '../../lib/core/errors';

const outcomeOf = async (output, schema) => (await checkContract(output, schema)).outcome;
const payment = {
	type: 'object',
	required: ['total', 'due'],
	properties: {
		total: { type: 'number' },
		due: { type: 'string', format: 'date' },
		note: { type: 'string' },
	},
};
const good = '{"total": 12.5, "due": "2027-02-28"}';

describe('checkContract', () => {
	it.each([
		'```json\n' + good + '\n```',
		`Segue o resultado:\n${good}\nPosso ajudar em algo mais?`,
		'{"total": 12.5, "due": "2027-02-28", "note": "run ```sh\\nls\\n``` first"}',
		JSON.parse(good),
	])('passes %j', async (output) => {
		expect(await checkContract(output, payment)).toMatchObject({
			outcome: 'pass',
			details: { value: { total: 12.5, due: '2027-02-28' } },
		});
	});

	it.each([
		['{"total": 12.5, "due": "2027-02-30"}', '"due" must be a valid date'],
		['{"total": "doze", "due": "2027-02-28"}', '"total" must be of type number'],
		['{"total": 12.5, "due": "2027-02-28", "note": "cut of', 'cut off'],
		[`${good} or perhaps {"total": 2, "due": "2027-02-28"}`, 'two different'],
		['Agent stopped due to max iterations.', 'no JSON'],
		['', 'no JSON'],
		[{ total: NaN, due: '2027-02-28' }, '"total"'],
	])('fails %j', async (output, why) => {
		const { outcome, reason, details } = await checkContract(output, payment);
		expect([outcome, details.value]).toEqual(['fail', undefined]);
		expect(reason).toContain(why);
	});

	it('speaks the language of the request', async () => {
		const { reason } = await checkContract('{"total": 1}', payment, { language: 'pt' });
		expect(reason).toBe('A resposta descumpre o contrato: "due" está faltando.');
	});

	it.each([
		[{ multipleOf: 0.01 }, '19.99', '19.999'],
		[{ items: [{ type: 'number' }], additionalItems: false }, '[1]', '[1, 2]'],
		[{ prefixItems: [{ type: 'number' }], items: false }, '[1]', '[1, 2]'],
		[{ required: ['constructor'] }, '{"constructor": 1}', '{}'],
		['{"properties": {"__proto__": {"type": "number"}}}', '{"__proto__": 1}', '{"__proto__": "a"}'],
		[
			{ uniqueItems: true },
			'[{"valueOf": 1}, {"valueOf": 2}]',
			'[{"a": 1, "b": 2}, {"b": 2, "a": 1}]',
		],
		[{ type: 'string' }, 'Plain words', 'Agent stopped due to max iterations.'],
		[{ required: ['total'] }, good, 'Plain words'],
		[{ format: 'date-time' }, '"2027-02-28T10:00:00Z"', '"2027-02-28T10:00:00+03"'],
		[{ format: 'uri' }, '"https://example.com:80/a"', '"https://example.com:port/a"'],
		[
			{ if: { properties: { a: { const: 1 } } }, unevaluatedProperties: false },
			'{"a": 1}',
			'{"a": 2}',
		],
		[{ prefixItems: [{ pattern: '^a' }, { pattern: '^b' }] }, '["a", "b"]', '["a", "a"]'],
		[{ pattern: '^(a+)+$' }, '"aaa"', `"${'a'.repeat(5000)}!"`],
	])('applies %j', async (schema, valid, invalid) => {
		expect([await outcomeOf(valid, schema), await outcomeOf(invalid, schema)]).toEqual([
			'pass',
			'fail',
		]);
	});

	it('lists the first errors behind a reference, and counts the rest', async () => {
		const line = { type: 'object', properties: { part: { $ref: '#/$defs/line' } } };
		const schema = { $defs: { line }, items: { $ref: '#/$defs/line' } };
		const { reason, details } = await checkContract(Array(250).fill(1), schema);
		expect(details.errors!.slice(0, 2).map(({ field }) => field)).toEqual(['[0]', '[1]']);
		expect(reason).toContain('(+240)');
	});

	it('gives up on a schema whose work doubles at each level', async () => {
		const branch = { type: 'array', items: { $ref: '#' } };
		const { details } = await checkContract('['.repeat(60) + ']'.repeat(60), {
			allOf: [branch, branch],
		});
		expect(details.problem).toBe('too_large');
	});

	it.each([
		[{ requird: ['total'] }, '"requird" is not a keyword'],
		[{ total: 12.5 }, 'under "properties"'],
		[{ properties: { a: { format: 'cpf' } } }, 'format "cpf"'],
		[{ $ref: 'https://example.com/schema.json' }, 'Nothing is fetched'],
		[{ $async: true, type: 'object' }, '$async'],
		[{ pattern: '(?=a)' }, 'linear time'],
		[{ type: 'money' }, 'not valid'],
		[undefined, 'must be an object'],
		[{ properties: { total: { maximum: undefined } } }, '"maximum" has no value'],
	])('refuses the schema %j', async (schema, why) => {
		const error = await checkContract(good, schema).catch((thrown) => thrown);
		expect(error).toBeInstanceOf(SettingsError);
		expect(error.message).toContain(why);
	});
});

it.each(['null', '"sorry"', 'I could not read it [1]'])(
	'a schema with fields and no type does not take %s',
	async (output) => {
		const schema = withImpliedType('{"required": ["total"]}');
		expect([await outcomeOf(good, schema), await outcomeOf(output, schema)]).toEqual([
			'pass',
			'fail',
		]);
	},
);

describe('fields typed into the form', () => {
	const schema = schemaFromFields([
		{ name: 'supplier.name' },
		{ name: 'lines[].price', type: 'number', limits: { minimum: 0 } },
		{ name: 'currency', type: 'choice', choices: 'BRL, EUR', required: false },
		{ name: 'code', required: false, limits: { pattern: 'A\\d' } },
		{ name: '__proto__', type: 'boolean', required: false },
	]);
	const valid = { supplier: { name: 'Paper' }, lines: [{ price: 1 }], currency: null };

	it.each([
		[{ type: 'number', limits: { maximum: 'R$ 49,90' } }, 49.9, 50],
		[{ limits: { pattern: '\\d*' } }, '12', ''],
	])('applies %j', async (field: any, fits, breaks) => {
		const own = schemaFromFields([{ name: 'a', ...field }]);
		expect(await outcomeOf({ a: fits }, own)).toBe('pass');
		expect(await outcomeOf({ a: breaks }, own)).toBe('fail');
	});

	it('lets an optional field be null or absent', async () => {
		expect(await outcomeOf(valid, schema)).toBe('pass');
	});

	it.each([
		[{ supplier: null }, 'supplier'],
		[{ supplier: { name: ' ' } }, 'supplier.name'],
		[{ lines: [{ price: 1 }, { price: -1 }] }, 'lines[1].price'],
		[{ currency: 'USD' }, 'currency'],
		[{ code: 'xA1' }, 'code'],
		[{ ['__proto__']: 1 }, '__proto__'],
	])('names the field in %j', async (change, field) => {
		const { details } = await checkContract({ ...valid, ...change }, schema);
		expect(details.errors).toMatchObject([{ field }]);
	});

	it.each([
		[[]],
		[[{ name: '' }]],
		[[{ name: 'a' }, { name: 'a.b' }]],
		[[{ name: 'a', type: 'choice' }]],
		[[{ name: 'a', type: 'number', limits: { maximum: undefined } }]],
		[[{ name: 'a', type: 'number', limits: { maximum: null } }]],
		[[{ name: 'a', type: 'number', limits: { maximum: '1.200' } }]],
		[[{ name: 'a', limits: { pattern: undefined } }]],
	])('refuses %j', (fields: any) => expect(() => schemaFromFields(fields)).toThrow(SettingsError));
});

describe('what schema generators and models really write', () => {
	const outcome = async (value, schema) =>
		(await checkContract(JSON.stringify(value), schema)).outcome;
	const field = (rule) => ({ type: 'object', properties: { a: rule } });

	it('finds the data under `output`, however often it is wrapped', async () => {
		const data = { a: 1 };
		const schema = field({ type: 'number' });
		for (const answer of [
			{ output: data },
			{ output: { output: data } },
			`{"output": ${JSON.stringify(JSON.stringify(data))}}`,
		]) {
			expect((await checkContract(answer, schema)).details.value).toEqual(data);
		}
		expect(await outcome({ output: { a: 'one' } }, schema)).toBe('fail');
		const own = { type: 'object', required: ['output'] };
		expect((await checkContract({ output: data }, own)).details.value).toEqual({ output: data });
	});

	it.each([
		'^R\\$\\s\\d',
		'^R\\$[\\s_]\\d',
		'^\\S+$',
		'^[^\\s]+$',
		'^[\\S]+$',
		'^[\\s\\S]+$',
		'^R\\\\s',
		'^(?=.*\\d)(?!R\\$ ).{4,}$',
	])('reads %s as JavaScript does', async (pattern) => {
		for (const a of ['R$\u00a049,90', 'R$\u202f49', 'R$ 49', 'R$49é😀', 'R\\s']) {
			const expected = new RegExp(pattern, 'u').test(a) ? 'pass' : 'fail';
			expect(await outcome({ a }, field({ pattern })), a).toBe(expected);
		}
	});

	it("takes Zod 4's email pattern", async () => {
		const pattern =
			"^(?!\\.)(?!.*\\.\\.)([A-Za-z0-9_'+\\-\\.]*)[A-Za-z0-9_+-]@([A-Za-z0-9][A-Za-z0-9\\-]*\\.)+[A-Za-z]{2,}$";
		const results = ['ana@shop.example', '.ana@shop.example', 'a..b@shop.example', 'ana'].map((a) =>
			outcome({ a }, field({ pattern })),
		);
		expect(await Promise.all(results)).toEqual(['pass', 'fail', 'fail', 'fail']);
	});

	it("takes a format of Zod's own by the pattern beside it", async () => {
		const phone = field({ format: 'e164', pattern: '^\\+[1-9]\\d{6,14}$' });
		const results = ['+5511987654321', '11 98765'].map((a) => outcome({ a }, phone));
		expect(await Promise.all(results)).toEqual(['pass', 'fail']);
	});

	it("takes draft 4's id and exclusive bounds", async () => {
		const schema = {
			$schema: 'http://json-schema.org/draft-04/schema#',
			id: 'invoice',
			...field({ minimum: 0, exclusiveMinimum: true, maximum: 9, exclusiveMaximum: false }),
		};
		expect(await Promise.all([0, 1, 9, 10].map((a) => outcome({ a }, schema)))).toEqual([
			'fail',
			'pass',
			'pass',
			'fail',
		]);
	});
});
