import { gaxios } from 'google-auth-library';
import { z } from 'zod';
import { shorten } from '../../../core/text/shorten';
import { MAX_BYTES } from '../limits';
import { SourceDownError, TableError } from '../table-error';
import type { GoogleAccount } from './account';

/** The Sheets API's errors, and the token endpoint's. */
const ErrorBody = z.union([
	z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
	z.object({ error_description: z.string() }).transform((body) => body.error_description),
	z.object({ error: z.string() }).transform((body) => body.error),
]);

export class NoDocumentError extends TableError {}

function down(cause: string, retryAfter?: string | null): SourceDownError {
	const error = new SourceDownError((say) => say.down(cause));
	error.retryAfterMs = Number(retryAfter) * 1000 || 0;
	return error;
}

/** Says what a failed request means for the user. It never quotes the URL, which may hold the key. */
export function explain(error: unknown, account: GoogleAccount, documentId: string): unknown {
	if (error instanceof z.ZodError || error instanceof SyntaxError) return down('unreadable answer');
	if (error instanceof Error && /^(?:Timeout|Abort)Error$/.test(error.name)) return down('timeout');
	if (!(error instanceof gaxios.GaxiosError)) return error;
	const { response } = error as gaxios.GaxiosError<unknown>;
	if (/over (?:the )?limit/.test(error.message) && (response?.status ?? 200) === 200) {
		return new TableError((say) => say.tooManyBytes(MAX_BYTES));
	}
	if (!response)
		return down(error.config.signal?.aborted ? 'timeout' : `${error.code ?? 'network'}`);
	const { status } = response;
	if (status === 408 || status === 429 || status >= 500) {
		return down(`HTTP ${status}`, response.headers.get('retry-after'));
	}
	const message = ErrorBody.safeParse(response.data).data ?? `HTTP ${status}`;
	const fromSheets = error.config.method !== 'POST';
	if (status === 404 && fromSheets) return new NoDocumentError((say) => say.noDocument(documentId));
	if (message.includes('not supported for this document')) {
		return new TableError((say) => say.officeFile());
	}
	// A disabled API and a restricted key are 403 too, and sharing would not help there.
	if (status === 403 && message.includes('does not have permission')) {
		return new TableError((say) => {
			if (account.kind === 'serviceAccount') return say.notShared(account.email);
			return account.kind === 'apiKey' ? say.notPublic() : say.notSharedWithUser();
		});
	}
	return new TableError((say) => say.refused(shorten(message, 400)));
}
