import type { LiveWorkflow } from '../host/live-workflow';
import type { StandIns } from '../stand-ins/stand-ins';

export interface Tour extends Pick<
	StandIns,
	'model' | 'mailbox' | 'slack' | 'recorder' | 'sheets' | 'evolution'
> {
	/** The step's example, published. */
	workflow: LiveWorkflow;
	/** Any other example, by its file's name. */
	example: (name: string) => LiveWorkflow;
	/** New for each step of each start, for a conversation's ID. */
	id: string;
	/** The same, as an order's number. */
	number: string;
	/** The link of the newest case whose mail holds this text, once it has come. */
	linkAbout: (text: string) => Promise<string>;
	/** False with a real model, whose words a step must not depend on. */
	isScripted: boolean;
	/** Prints one line of the story. */
	say: (who: string, words: string) => void;
	/** Prints a claim, or fails the step if it does not hold. */
	check: (holds: boolean, claim: string) => void;
}

/** The default export of each file in scripts/demo/tour/. */
export interface TourStep {
	title: string;
	/** The name of a file in examples/, without ".json". */
	example: string;
	play: (tour: Tour) => Promise<void>;
}
