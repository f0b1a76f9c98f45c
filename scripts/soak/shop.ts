// The shop that is written to, and its reviewer.
import pRetry from 'p-retry';
import { SAY } from '../../lib/core/languages';
import { answer } from '../host/case-page';
import type { Recorder } from '../stand-ins/recorder';
import { PATIENTLY } from './records';
import type { Reports } from './workflows';

function count(counts: Map<string, number>, id: string): void {
	counts.set(id, (counts.get(id) ?? 0) + 1);
}

export class Shop {
	/** How often each message was written, and each event came. */
	readonly writes = new Map<string, number>();
	readonly events = new Map<string, number>();
	/** The messages that left by Stopped as the store was down, and whether they were sent again since. */
	readonly metOutage = new Map<string, boolean>();
	lastHeardAt = Date.now();

	constructor(private readonly recorder: Recorder) {
		this.on<'batch'>('/writes', ({ id }) => id.forEach((one) => count(this.writes, one)));
		this.on<'batch'>('/stops', ({ id, signal, personTold }) => {
			// A trigger is the only channel here, so a case that cannot be stored reaches nobody.
			const down = id.filter((_, at) => signal[at] === 'store_down' || personTold[at] === false);
			for (const one of down) this.metOutage.set(one, false);
		});
		this.on<'event'>('/events', (event) => {
			count(this.events, event.id);
			if (event.event === 'case_opened') this.review(event).catch(console.error);
		});
	}

	private on<Kind extends keyof Reports>(path: string, hear: (body: Reports[Kind]) => void): void {
		this.recorder.routes.set(path, ({ body }) => {
			this.recorder.requests.length = 0;
			this.lastHeardAt = Date.now();
			hear(body as Reports[Kind]);
			return { body: {} };
		});
	}

	/** Approves unread, so as to hide no second write. Only a case that says to look is looked into. */
	private review(event: Reports['event']): Promise<void> {
		const saysToLook = JSON.stringify(event.case).includes(SAY.en.actions.cutOff);
		const isDone = saysToLook && this.writes.has(event.conversationId);
		// What could not be checked cannot be approved. The provider sends it again.
		const reason = isDone ? 'It was done.' : event.case.signal === 'store_down' && 'Not checked.';
		const choice: Record<string, string> = reason ? { choice: 'rejected', reason } : {};
		return pRetry(async () => {
			const { status, body } = await answer(event.link, { case: event.case.id, ...choice });
			const wasDecided = status === 409 && body.includes('<html');
			if (status !== 200 && !wasDecided) throw new Error(`A case's page answered ${status}.`);
		}, PATIENTLY);
	}
}
