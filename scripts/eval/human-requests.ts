import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { asksForHuman } from '../../lib/checks/human-requests/asks-for-human';
import { isHeldOut, readSamples } from './samples';

const MIN_RECALL = 0.95;
const MAX_FALSE_ALARMS = 0.005;

const Message = z.object({ text: z.string(), lang: z.string(), human: z.boolean() });
type Message = z.infer<typeof Message>;

function share(part: number, whole: number, digits: number): string {
	return whole === 0 ? '–' : `${((100 * part) / whole).toFixed(digits)}% (${part}/${whole})`;
}

function measure(messages: readonly Message[]): Record<string, string> {
	const requests = messages.filter((message) => message.human);
	const others = messages.filter((message) => !message.human);
	const noticed = requests.filter(({ text }) => asksForHuman(text)).length;
	const alarms = others.filter(({ text }) => asksForHuman(text)).length;
	const met = noticed >= MIN_RECALL * requests.length && alarms <= MAX_FALSE_ALARMS * others.length;
	return {
		recall: share(noticed, requests.length, 1),
		'false alarms': share(alarms, others.length, 2),
		target: met ? 'met' : 'MISSED',
	};
}

export default async function evaluateHumanRequests(dataFolder: string): Promise<void> {
	const folder = path.join(dataFolder, 'human-request');
	const files = (await readdir(folder)).filter((file) => file.endsWith('.jsonl')).sort();
	const rows: Record<string, Record<string, string>> = {};
	const all: Message[] = [];
	for (const file of files) {
		const messages = await readSamples(path.join(folder, file), Message);
		const name = path.basename(file, '.jsonl');
		rows[name] = measure(messages);
		rows[`${name}, held-out half`] = measure(
			messages.filter(({ text }) => isHeldOut(text.toLowerCase())),
		);
		for (const message of messages) all.push(message);
	}
	const byLanguage = Map.groupBy(all, (message) => message.lang);
	for (const [language, messages] of byLanguage) rows[`all in ${language}`] = measure(messages);

	console.log(
		`\nRequests for a person (target: recall at least ${100 * MIN_RECALL}%, ` +
			`false alarms at most ${100 * MAX_FALSE_ALARMS}%)`,
	);
	console.table(rows);
	if (!byLanguage.has('pt')) console.log('No set here has Portuguese, so it is unmeasured.');
}
