import { randomInt } from 'node:crypto';
import { styleText } from 'node:util';
import type { LiveWorkflow } from '../host/live-workflow';
import { defaultExportOf, moduleNames } from '../host/modules';
import type { StandIns } from '../stand-ins/stand-ins';
import type { ImportedExample } from './importer';
import type { TourStep } from './tour-step';

const STEPS = 'scripts/demo/tour';

export async function readTour(): Promise<TourStep[]> {
	const steps = moduleNames(STEPS).map((name) => defaultExportOf(STEPS, name));
	return (await Promise.all(steps)) as TourStep[];
}

/** Plays each step, and returns how many went wrong. */
export async function playTour(
	steps: TourStep[],
	examples: Map<string, ImportedExample>,
	standIns: StandIns,
	isScripted: boolean,
): Promise<number> {
	const example = (name: string): LiveWorkflow => {
		const imported = examples.get(name);
		if (!imported) throw new Error(`examples/${name}.json is not published.`);
		return imported.workflow;
	};
	const say = (who: string, words: string): void =>
		console.log(`   ${styleText('dim', `${who}:`)} ${words.replaceAll('\n', '\n     ')}`);
	const check = (holds: boolean, claim: string): void => {
		if (!holds) throw new Error(`Not so: ${claim}`);
		console.log(`   ${styleText('green', '✓')} ${claim}`);
	};
	const linkAbout = async (text: string): Promise<string> => {
		const { links } = await standIns.mailbox.waitForMail(text);
		return links.find((link) => link.includes('/webhook')) ?? '';
	};
	let failures = 0;
	for (const [index, step] of steps.entries()) {
		console.log(styleText('bold', `\n${index + 1}. ${step.title}`));
		// It may write to real systems by now, and the story may no longer hold.
		if (examples.get(step.example)?.isEdited) {
			console.log(
				'   Not played, because you have edited this workflow or one of its credentials.',
			);
			continue;
		}
		try {
			const number = String(randomInt(100_000, 1_000_000));
			const workflow = example(step.example);
			const tour = { ...standIns, workflow, example, number, isScripted, say, check, linkAbout };
			await step.play({ ...tour, id: `tour-${number}` });
		} catch (error) {
			failures++;
			console.log(`   ${styleText('red', '✗')} ${(error as Error).message}`);
		}
	}
	return failures;
}
