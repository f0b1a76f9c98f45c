import type { IExecuteFunctions } from 'n8n-workflow';
import { messageOf } from '../../lib/core/errors';
import {
	type ItemFile,
	keepFiles,
	MAX_FILE_BYTES,
	MAX_FILES_PER_CASE,
} from '../../lib/records/cases/files';
import { instanceStore } from '../../lib/store/instance';

/** Gives a case its item's files, for its page. A failure costs the files, never the case. */
export async function keepItemFiles(
	context: IExecuteFunctions,
	index: number,
	caseId: string,
): Promise<void> {
	try {
		const binary = Object.entries(context.getInputData()[index]?.binary ?? {});
		const files: ItemFile[] = [];
		for (const [key, file] of binary.slice(0, MAX_FILES_PER_CASE)) {
			const fits = (file.bytes ?? 0) <= MAX_FILE_BYTES;
			const content = fits ? await context.helpers.getBinaryDataBuffer(index, file) : undefined;
			files.push({ name: file.fileName ?? key, content });
		}
		if (files.length > 0) await keepFiles(await instanceStore(), caseId, files);
	} catch (error) {
		context.logger.warn(`Human Handoff could not keep an item's files. ${messageOf(error)}`);
	}
}
