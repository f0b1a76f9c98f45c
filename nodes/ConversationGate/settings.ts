// Check Message's options, and what the wires around the gate say.
import type { IExecuteFunctions } from 'n8n-workflow';
import { readOwnPhrases } from '../../lib/checks/human-requests/own-phrases';
import { SettingsError } from '../../lib/core/errors';
import { readText } from '../../lib/core/values/read-text';
import { readHours } from '../../lib/records/conversations/duration';
import type { GateSettings } from '../../lib/records/messages/judgement';
import {
	DEFAULT_COMMAND,
	DEFAULT_QUIET_HOURS,
	MAX_PAUSE_SECONDS,
} from '../../lib/records/messages/limits';
import type { StaffSettings } from '../../lib/records/messages/staff';
import { nearbyAgent } from '../shared/engine/nearby-agent';
import { parameterReader, rawParameter } from '../shared/engine/parameters';
import { wiresFrom } from '../shared/engine/wiring';

const TRANSCRIBE = 3;

const STORES_REPLIES = /\.(answerCheck|attemptsCounter)$/;

export class CheckSettings {
	/** The kinds of file that leave by Transcribe. With no wire there, they would be lost. */
	readonly transcribed: unknown[];
	private readonly readers = new Map<string, (index: number) => unknown>();

	constructor(private readonly context: IExecuteFunctions) {
		const kinds = [rawParameter(context, 'transcribe') ?? []].flat();
		const wires = kinds.length > 0 ? wiresFrom(context, context.getNode().name) : [];
		this.transcribed = (wires?.some(({ output }) => output === TRANSCRIBE) ?? true) ? kinds : [];
	}

	/** What one of the form's fields gives, as against what the request has inherited. */
	text(name: string, index: number): string | undefined {
		return readText(this.read(name, index));
	}

	forText(index: number): GateSettings {
		return {
			phrases: readOwnPhrases(this.read('options.phrases', index)),
			withoutText: this.read('options.withoutText', index) === 'agent' ? 'agent' : 'needsHuman',
		};
	}

	forStaff(index: number): StaffSettings {
		const hours = this.read('options.quietHours', index) ?? DEFAULT_QUIET_HOURS;
		const after = this.context.getChildNodes(this.context.getNode().name);
		return {
			command: this.text('options.command', index) ?? DEFAULT_COMMAND,
			quietMs: readHours(hours, 'Give Back After Quiet (Hours)'),
			repliesAreStored: after.some(({ type, disabled }) => !disabled && STORES_REPLIES.test(type)),
		};
	}

	pauseSeconds(index: number): number | undefined {
		const given = this.text('options.pauseSeconds', index);
		if (given === undefined) return undefined;
		if (Number(given) >= 0 && Number(given) <= MAX_PAUSE_SECONDS) return Number(given);
		throw new SettingsError(
			`Wait for More Messages (Seconds) must be a number from 0 to ${MAX_PAUSE_SECONDS}.`,
		);
	}

	/** The agent whose prompt reads the payload itself, and so would get only a burst's last message. */
	agentThatMissesBursts(): string | undefined {
		const { name, parameters } = nearbyAgent(this.context, 'after') ?? {};
		const prompt = parameters?.promptType === 'define' ? readText(parameters.text) : undefined;
		const readsPayload = /\$\(|\$json\??\.(body|data|content|messages?)\b/.test(prompt ?? '');
		return readsPayload && !/chatInput|request\.question/.test(prompt ?? '') ? name : undefined;
	}

	private read(name: string, index: number): unknown {
		const reader = this.readers.get(name) ?? parameterReader(this.context, name);
		this.readers.set(name, reader);
		return reader(index);
	}
}
