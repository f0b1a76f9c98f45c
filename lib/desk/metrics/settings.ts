// The team's own figures. Each can be set for everything, and most for one scope or segment.
import { z } from 'zod';
import { SettingsError } from '../../core/errors';
import { settingsUnder, writeSetting } from '../../store/settings';
import { atomically, type Store } from '../../store/store';
import type { Range } from './figures';
import { MAX_LABEL_LENGTH, MAX_RETENTION_DAYS } from './limits';

const PREFIX = 'review:';

const ERROR_COSTS = ['cheapVisible', 'costlyVisible', 'costlySilent'] as const;
export type ErrorCost = (typeof ERROR_COSTS)[number];

const percent = z.number().min(0).max(100);
const PERCENT = 'a percentage from 0 to 100';

/** Each setting's name in the form, what it takes, and the narrowest place that can have its own. */
const SETTINGS = {
	expectedLow: ['Expected Abstention From (%)', percent, PERCENT, 'scope'],
	expectedHigh: ['Expected Abstention To (%)', percent, PERCENT, 'scope'],
	capacity: ['Capacity (Cases a Day)', z.number().int().min(1), 'a whole number from 1', 'scope'],
	samplePercent: ['Sample for Review (%)', percent, PERCENT, 'segment'],
	errorCost: ['Cost of an Error', z.enum(ERROR_COSTS), ERROR_COSTS.join(' or '), 'segment'],
	conversationDays: [
		'Keep Conversations For (Days)',
		z.number().int().min(1).max(MAX_RETENTION_DAYS),
		`a whole number from 1 to ${MAX_RETENTION_DAYS}`,
		'scope',
	],
	retentionDays: [
		'Keep Records For (Days)',
		z.number().int().min(1).max(MAX_RETENTION_DAYS),
		`a whole number from 1 to ${MAX_RETENTION_DAYS}`,
		'scope',
	],
} as const;

export type SettingName = keyof typeof SETTINGS;
export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];
export type OwnSettings = { [Name in SettingName]?: z.infer<(typeof SETTINGS)[Name][1]> };

export interface SettingsInEffect extends OwnSettings {
	samplePercent: number;
	errorCost: ErrorCost;
	/** As shares of 1. */
	expected?: Range;
}

export interface Place {
	scope?: string;
	segment?: string | null;
}

type Stored = [scope: string, segment: string, name: SettingName];

function keyOf({ scope, segment }: Place): string {
	return JSON.stringify([scope ?? '', segment ?? '']);
}

export class ReviewSettings {
	private readonly layers = new Map<string, OwnSettings>();
	/** The scopes that have a setting of their own. */
	readonly scopes = new Set<string>();

	constructor(stored: Map<string, unknown>) {
		for (const [key, value] of stored) {
			const [scope, segment, name] = JSON.parse(key) as Stored;
			const place = { scope, segment };
			this.layers.set(keyOf(place), { ...this.own(place), [name]: value });
			if (scope) this.scopes.add(scope);
		}
	}

	get samplesAny(): boolean {
		return this.layers.values().some(({ samplePercent = 0 }) => samplePercent > 0);
	}

	own(place: Place): OwnSettings {
		return this.layers.get(keyOf(place)) ?? {};
	}

	/** The narrowest place wins. Until it is told otherwise, it takes an error to be of the worst kind. */
	inEffect({ scope, segment }: Place): SettingsInEffect {
		const settings: SettingsInEffect = {
			samplePercent: 0,
			errorCost: 'costlySilent',
			...this.own({}),
			...this.own({ scope }),
			...(segment ? { ...this.own({ segment }), ...this.own({ scope, segment }) } : {}),
		};
		const { expectedLow, expectedHigh } = settings;
		if (expectedLow === undefined && expectedHigh === undefined) return settings;
		const expected = { low: (expectedLow ?? 0) / 100, high: (expectedHigh ?? 100) / 100 };
		return { ...settings, expected };
	}
}

export async function readReviewSettings(db: Store): Promise<ReviewSettings> {
	return new ReviewSettings(await settingsUnder(db, PREFIX));
}

function check(name: SettingName, value: unknown, { segment }: Place): void {
	const [label, schema, wanted, narrowest] = SETTINGS[name];
	if (!schema.safeParse(value).success) throw new SettingsError(`${label} must be ${wanted}.`);
	if (segment && narrowest !== 'segment') {
		throw new SettingsError(`${label} cannot be set for one segment. Leave Segment empty.`);
	}
}

/** Changes the settings that are named, or none if one is wrong. Null removes the place's own value. */
export function changeReviewSettings(
	db: Store,
	place: Place,
	changes: Partial<Record<SettingName, unknown>>,
): Promise<SettingsInEffect> {
	return atomically(db, async (transaction) => {
		if ([place.scope, place.segment].some((label) => label && label.length > MAX_LABEL_LENGTH)) {
			throw new SettingsError(`Scope and Segment can have up to ${MAX_LABEL_LENGTH} characters.`);
		}
		for (const name of SETTING_NAMES.filter((one) => changes[one] !== undefined)) {
			const stored: Stored = [place.scope ?? '', place.segment ?? '', name];
			const [key, value] = [PREFIX + JSON.stringify(stored), changes[name]];
			if (value === null) {
				await transaction.deleteFrom('settings').where('key', '=', key).execute();
			} else {
				check(name, value, place);
				await writeSetting(transaction, key, value);
			}
		}
		const settings = await readReviewSettings(transaction);
		for (const scope of [undefined, ...settings.scopes]) {
			const { expectedLow = 0, expectedHigh = 100 } = settings.inEffect({ scope });
			if (expectedLow <= expectedHigh) continue;
			throw new SettingsError(
				`The expected range${scope ? ` of ${scope}` : ''} would run from ${expectedLow}% down to ${expectedHigh}%. Set both ends.`,
			);
		}
		return settings.inEffect(place);
	});
}
