import { SettingsError } from '../../lib/core/errors';
import { type Fields, isFields } from '../../lib/core/values/json';
import { foldLogs } from '../../lib/desk/metrics/fold';
import {
	changeReviewSettings,
	type Place,
	readReviewSettings,
	SETTING_NAMES,
	type SettingName,
	type SettingsInEffect,
} from '../../lib/desk/metrics/settings';
import { eraseConversationData } from '../../lib/desk/review/erase';
import { pruneStore } from '../../lib/desk/review/retention';
import type { Call, Operation } from './call';

export const RECORD_OPERATIONS: Record<string, Operation> = {
	async eraseConversation(call) {
		const conversationId = call.required('conversationId', 'Conversation ID');
		const target = { conversationId, scope: call.narrowing('scope', 'Scope') };
		return [{ conversationId, ...(await eraseConversationData(call.db, target, call.now)) }];
	},
	prune: async ({ db, now }) => [await pruneStore(db, now)],
};

function placeOf(call: Call): Place {
	return { scope: call.narrowing('scope', 'Scope'), segment: call.narrowing('segment', 'Segment') };
}

function itemOf({ scope, segment }: Place, settings: SettingsInEffect): Fields {
	const values = SETTING_NAMES.map((name) => [name, settings[name] ?? null] as const);
	return { scope: scope ?? null, segment: segment ?? null, ...Object.fromEntries(values) };
}

/** A form or a sheet gives numbers as text. An empty value is refused, since null would remove the setting. */
function settingOf(value: unknown): unknown {
	return typeof value === 'string' && /^\d+(\.\d+)?$/.test(value.trim())
		? Number(value)
		: (value ?? NaN);
}

function settingNamed(name: unknown): SettingName {
	const known = SETTING_NAMES.find((one) => one === name);
	if (known) return known;
	throw new SettingsError(`Settings to Remove must be a list of ${SETTING_NAMES.join(', ')}.`);
}

export const SETTING_OPERATIONS: Record<string, Operation> = {
	async get(call) {
		const place = placeOf(call);
		return [itemOf(place, (await readReviewSettings(call.db)).inEffect(place))];
	},

	async update(call) {
		const place = placeOf(call);
		const typed = call.value('settings');
		const { remove = [], ...values } = isFields(typed) ? typed : {};
		const changes = [
			...[remove].flat().map((name) => [settingNamed(name), null] as const),
			...Object.entries(values).map(([name, value]) => [name, settingOf(value)] as const),
		];
		if (changes.length === 0) throw new SettingsError('Add at least one of Settings.');
		// What was logged until now is sampled at the rate that held then.
		await foldLogs(call.db, call.now);
		return [itemOf(place, await changeReviewSettings(call.db, place, Object.fromEntries(changes)))];
	},
};
