import { SettingsError } from '../../lib/core/errors';
import { testScopeOf } from '../../lib/core/types/test-scope';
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
import { addRemoved } from '../../lib/desk/review/remove';
import { pruneStore } from '../../lib/desk/review/retention';
import type { Call, Operation } from './call';

export const RECORD_OPERATIONS: Record<string, Operation> = {
	async eraseConversation(call) {
		const conversationId = call.required('conversationId', 'Conversation ID');
		const named = call.scope();
		const scopes = named ? [named] : call.workspace()?.flatMap((one) => [one, testScopeOf(one)]);
		const total = { verdicts: 0, cases: 0, toolCalls: 0 };
		for (const scope of scopes ?? [undefined])
			addRemoved(total, await eraseConversationData(call.db, { conversationId, scope }, call.now));
		return [{ conversationId, ...total }];
	},
	prune: async (call) => [await pruneStore(call.db, call.now, call.workspace())],
};

/** With a workspace and no scope, a setting is that of each of its scopes. */
function placesOf(call: Call): Place[] {
	const [named, segment] = [call.scope(), call.narrowing('segment', 'Segment')];
	const scopes = named ? [named] : (call.workspace() ?? [undefined]);
	return scopes.map((scope) => ({ scope, segment }));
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
		const settings = await readReviewSettings(call.db);
		return placesOf(call).map((place) => itemOf(place, settings.inEffect(place)));
	},

	async update(call) {
		const places = placesOf(call);
		const typed = call.value('settings');
		const { remove = [], ...values } = isFields(typed) ? typed : {};
		const changes = [
			...[remove].flat().map((name) => [settingNamed(name), null] as const),
			...Object.entries(values).map(([name, value]) => [name, settingOf(value)] as const),
		];
		if (changes.length === 0) throw new SettingsError('Add at least one of Settings.');
		// What was logged until now is sampled at the rate that held then.
		await foldLogs(call.db, call.now);
		const items: Fields[] = [];
		for (const place of places)
			items.push(
				itemOf(place, await changeReviewSettings(call.db, place, Object.fromEntries(changes))),
			);
		return items;
	},
};
