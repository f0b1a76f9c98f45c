import {
	type ICredentialsDecrypted,
	type INodeCredentialTestResult,
	jsonParse,
} from 'n8n-workflow';
import { fold } from '../../lib/core/text/fold';
import { isFields } from '../../lib/core/values/json';
import { faultOf, type Reviewer } from '../../lib/desk/inbox/login';

/** Nobody, unless the credential holds a JSON object of names and passwords, or of `{ password, timeZone }`. */
export function reviewersOf(credential: { reviewers?: unknown } | undefined): Reviewer[] {
	const written = credential?.reviewers;
	const listed = typeof written === 'string' ? jsonParse(written, { fallbackValue: {} }) : written;
	return Object.entries(isFields(listed) ? listed : {}).map(([name, entry]) => {
		const { password, timeZone } = isFields(entry)
			? entry
			: { password: entry, timeZone: undefined };
		return {
			name,
			password: typeof password === 'string' ? password : '',
			timeZone: typeof timeZone === 'string' ? timeZone : undefined,
		};
	});
}

export function testReviewers({ data }: ICredentialsDecrypted): Promise<INodeCredentialTestResult> {
	const reviewers = reviewersOf(data);
	const names = new Set(reviewers.map(({ name }) => fold(name)));
	const fault =
		reviewers.map(faultOf).find(Boolean) ??
		(names.size === 0 ? 'Write the reviewers as JSON, like { "name": "password" }.' : undefined) ??
		(names.size < reviewers.length ? 'Two reviewers have the same name.' : undefined);
	return Promise.resolve(
		fault
			? { status: 'Error', message: fault }
			: { status: 'OK', message: 'Every reviewer can log in' },
	);
}
