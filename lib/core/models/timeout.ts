import { SettingsError } from '../errors';
import { withinTime } from '../time/within';
import type { ChatModel } from './chat-model';
import { DEFAULT_MODEL_TIMEOUT_MS, MAX_MODEL_TIMEOUT_MS } from './limits';

/** The same model, but a call is aborted and rejects at the deadline, even if it ignores its signal. */
export function withTimeout(model: ChatModel, timeoutMs = DEFAULT_MODEL_TIMEOUT_MS): ChatModel {
	if (!(timeoutMs > 0 && timeoutMs <= MAX_MODEL_TIMEOUT_MS)) {
		throw new SettingsError(
			`The model's timeout must be above 0 and at most ${MAX_MODEL_TIMEOUT_MS / 1000} seconds.`,
		);
	}
	return (prompt, outer) =>
		withinTime(timeoutMs, 'The model did not answer', (deadline) =>
			model(prompt, outer ? AbortSignal.any([outer, deadline]) : deadline),
		);
}
