import { expect, it } from 'vitest';
import { chooseChoice } from '../../lib/checks/choices/choose';

const choices = [
	{ value: 'a', description: 'For\nthis' },
	{ value: 'b' },
	{ value: 'secret', segments: ['vip'] },
];

function scripted(...replies: (string | Error)[]) {
	const calls: any[][] = [];
	const model = async (...call: any[]) => {
		const reply = replies[calls.push(call) - 1] ?? replies.at(-1)!;
		if (reply instanceof Error) throw reply;
		return reply;
	};
	return { model, calls };
}

it('shows the model what is on offer, and holds it to that', async () => {
	const { model, calls } = scripted('{"choice":"b"}');
	const { details } = await chooseChoice('hello', choices, {
		model: scripted().model,
		constrained: model,
	});
	expect(details).toMatchObject({ choice: { value: 'b' }, attempts: 1, fallback: false });
	const [prompt, schema] = calls[0]!;
	expect(prompt).toEqual({
		user: 'hello',
		system: expect.stringContaining('- "a": For this\n- "b"\n\n'),
	});
	expect(schema.properties.choice.enum).toEqual(['a', 'b']);
});

it('asks again after an invalid answer, a bounded number of times', async () => {
	expect((await chooseChoice('x', choices, scripted('c', 'a'))).details.attempts).toBe(2);
	const { model, calls } = scripted('secret');
	expect((await chooseChoice('x', choices, { model })).signal).toBe('not_on_list');
	expect(calls.map(([prompt]) => prompt.system.includes('Your last reply'))).toEqual([
		false,
		true,
		true,
	]);
});

it('spends no attempt on a schema that the provider refuses, and offers it only once', async () => {
	const refusing = scripted(new Error('tools are not supported'));
	const options = { ...scripted('a'), constrained: refusing.model, maxAttempts: 1 };
	for (const text of ['one', 'two']) {
		expect(await chooseChoice(text, choices, options)).toMatchObject({
			outcome: 'selected',
			details: { attempts: 1 },
		});
	}
	expect(refusing.calls).toHaveLength(1);
});

it.each(['{}', '{ "choice": null }'])('does not press a model that answers %s', async (reply) => {
	expect(await chooseChoice('x', choices, scripted(reply, 'a'))).toMatchObject({
		signal: 'nothing_fits',
		details: { attempts: 1 },
	});
});

it('falls back only after the last attempt', async () => {
	const failing = () => scripted(new Error('down'));
	expect((await chooseChoice('x', choices, failing())).signal).toBe('model_failed');
	expect((await chooseChoice('x', choices, { ...failing(), fallback: 'b' })).details).toMatchObject(
		{ choice: { value: 'b' }, fallback: true, attempts: 3 },
	);
});

it('asks no model without a list or a text', async () => {
	const { model, calls } = scripted('a');
	expect((await chooseChoice('x', [], { model })).signal).toBe('no_list');
	expect((await chooseChoice(' ', choices, { model })).signal).toBe('no_request');
	expect(calls).toEqual([]);
});
