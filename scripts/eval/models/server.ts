// Serves a small model of Hugging Face on loopback, with llama.cpp's OpenAI-compatible server.
import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { cached } from '../../host/cache';
import { fromCondaForge } from '../../host/conda';
import { freePort } from '../../host/ports';
import { findOnPath, run, ServerProcess } from '../../host/programs';
import { convertModel, MODEL_FILES } from './convert';

export interface LocalModel {
	repository: string;
	kind: 'embeddings' | 'chat';
}

export interface ModelServer {
	/** Ends in /v1. */
	url: string;
	stop(): Promise<void>;
}

const ARGUMENTS = {
	embeddings: ['--embeddings', '--ctx-size', '512', '--ubatch-size', '512'],
	chat: ['--ctx-size', '4096', '--chat-template', 'chatml', '--no-jinja', '--temp', '0'],
};

async function program(name: string): Promise<string> {
	return (
		findOnPath(name) ??
		path.join(await fromCondaForge('llama.cpp', 'llama.cpp=9222=cpu_mkl_h261e0c4_0'), name)
	);
}

async function install({ repository, kind }: LocalModel, folder: string): Promise<void> {
	const hub = process.env.HF_ENDPOINT ?? 'https://huggingface.co';
	for (const name of MODEL_FILES) {
		const response = await fetch(`${hub}/${repository}/resolve/main/${name}`);
		if (!response.ok || !response.body) {
			throw new Error(`${hub} answered ${response.status} for ${repository}.`);
		}
		await writeFile(path.join(folder, name), response.body);
	}
	const [full, file] = [path.join(folder, 'full.gguf'), path.join(folder, 'model.gguf')];
	await convertModel(folder, kind === 'chat' ? full : file);
	if (kind === 'chat') await run(await program('llama-quantize'), [full, file, 'Q8_0', '1']);
	for (const name of [...MODEL_FILES, 'full.gguf'])
		await rm(path.join(folder, name), { force: true });
}

/** The first call downloads the model into the cache. HOLDPOINT_MODEL_THREADS is 1 by default. */
export async function serveModel(model: LocalModel): Promise<ModelServer> {
	const command = await program('llama-server');
	const name = `model-${path.basename(model.repository)}`;
	const folder = await cached(name, (into) => install(model, into));
	const port = await freePort();
	const threads = process.env.HOLDPOINT_MODEL_THREADS ?? '1';
	const server = new ServerProcess({
		name: model.repository,
		command,
		args: [
			...['--model', path.join(folder, 'model.gguf'), '--host', '127.0.0.1', '--port', `${port}`],
			...['--threads', threads, '--parallel', '1', '--cache-ram', '0', ...ARGUMENTS[model.kind]],
		],
		options: { env: { ...process.env, OMP_NUM_THREADS: threads, MKL_NUM_THREADS: threads } },
		logFile: path.join(folder, 'server.log'),
		isReady: async () => (await fetch(`http://127.0.0.1:${port}/health`)).ok,
	});
	await server.start();
	return { url: `http://127.0.0.1:${port}/v1`, stop: () => server.stop() };
}
