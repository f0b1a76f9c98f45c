// Turns a BERT or Llama model of Hugging Face into a file for llama.cpp, whose own converter needs PyTorch.
import { type FileHandle, open, readFile } from 'node:fs/promises';
import path from 'node:path';
import { type Tensor, type Value, writeGguf } from './gguf';

interface Config {
	model_type: 'bert' | 'llama';
	hidden_size: number;
	intermediate_size: number;
	max_position_embeddings: number;
	num_attention_heads: number;
	num_hidden_layers: number;
	num_key_value_heads: number;
	layer_norm_eps: number;
	rms_norm_eps: number;
	rope_theta: number;
	vocab_size: number;
}

interface Tokenizer {
	added_tokens: { id: number }[];
	normalizer: { precompiled_charsmap: string };
	model:
		| { type: 'Unigram'; vocab: [string, number][] }
		| { type: 'WordPiece' | 'BPE'; vocab: Record<string, number>; merges: string[] };
}

const [NORMAL_TOKEN, CONTROL_TOKEN, MEAN_POOLING] = [1, 3, 1];

/** What is not listed, such as BERT's pooler, is left out. */
const TENSOR_NAMES: Record<string, string> = {
	'embeddings.word_embeddings': 'token_embd',
	'embeddings.position_embeddings': 'position_embd',
	'embeddings.token_type_embeddings': 'token_types',
	'embeddings.LayerNorm': 'token_embd_norm',
	'attention.self.query': 'attn_q',
	'attention.self.key': 'attn_k',
	'attention.self.value': 'attn_v',
	'attention.output.dense': 'attn_output',
	'attention.output.LayerNorm': 'attn_output_norm',
	'intermediate.dense': 'ffn_up',
	'output.dense': 'ffn_down',
	'output.LayerNorm': 'layer_output_norm',
	'model.embed_tokens': 'token_embd',
	'model.norm': 'output_norm',
	input_layernorm: 'attn_norm',
	post_attention_layernorm: 'ffn_norm',
	'self_attn.q_proj': 'attn_q',
	'self_attn.k_proj': 'attn_k',
	'self_attn.v_proj': 'attn_v',
	'self_attn.o_proj': 'attn_output',
	'mlp.gate_proj': 'ffn_gate',
	'mlp.up_proj': 'ffn_up',
	'mlp.down_proj': 'ffn_down',
};

/** llama.cpp rotates neighbouring rows of a head, and Hugging Face its two halves. */
function interleaved({ dtype, shape, data }: Tensor, headSize: number): Tensor {
	const rows = shape[0] ?? 0;
	const width = data.length / rows;
	const moved = Array.from({ length: rows }, (_, row) => {
		const inHead = row % headSize;
		const from = row - inHead + (inHead % 2) * (headSize / 2) + (inHead >> 1);
		return data.subarray(from * width, (from + 1) * width);
	});
	return { dtype, shape, data: Buffer.concat(moved) };
}

function widened({ shape, data }: Tensor): Tensor {
	const wide = Buffer.alloc(data.length * 2);
	for (let at = 0; at < data.length; at += 2) data.copy(wide, at * 2 + 2, at, at + 2);
	return { dtype: 'F32', shape, data: wide };
}

/** Piece by piece, as Node.js reads no file over 2 GB whole. */
async function tensorsOf(file: FileHandle, config: Config): Promise<Map<string, Tensor>> {
	const bytes = async (from: number, to: number): Promise<Buffer> =>
		(await file.read(Buffer.alloc(to - from), { position: from })).buffer;
	const start = 8 + Number((await bytes(0, 8)).readBigUInt64LE());
	type Listed = Omit<Tensor, 'data'> & { data_offsets: [number, number] };
	const listed = JSON.parse(String(await bytes(8, start))) as Record<string, Listed>;
	const tensors = new Map<string, Tensor>();
	for (const [key, { dtype, shape, data_offsets: offsets }] of Object.entries(listed)) {
		const [, layer, part = '', kind] = /^(?:.*\.(\d+)\.)?(.+)\.(weight|bias)$/.exec(key) ?? [];
		const name = TENSOR_NAMES[part];
		if (!name) continue;
		let tensor = { dtype, shape, data: await bytes(start + offsets[0], start + offsets[1]) };
		if (dtype === 'BF16' && shape.length === 1) tensor = widened(tensor);
		if (/[qk]_proj$/.test(part)) {
			tensor = interleaved(tensor, config.hidden_size / config.num_attention_heads);
		}
		tensors.set(`${layer ? `blk.${layer}.` : ''}${name}.${kind}`, tensor);
	}
	return tensors;
}

function vocabularyOf(tokenizer: Tokenizer, size: number): Record<string, Value> {
	const { model, normalizer } = tokenizer;
	const special = new Set(tokenizer.added_tokens.map(({ id }) => id));
	const each = <Item>(of: (id: number) => Item): Item[] =>
		Array.from({ length: size }, (_, id) => of(id));
	const token_type = Int32Array.from(
		each((id) => (special.has(id) ? CONTROL_TOKEN : NORMAL_TOKEN)),
	);
	if (model.type === 'Unigram') {
		return {
			model: 't5',
			tokens: each((id) => model.vocab[id]?.[0] ?? `[PAD${id}]`),
			scores: Float32Array.from(each((id) => model.vocab[id]?.[1] ?? -10_000)),
			precompiled_charsmap: Buffer.from(normalizer.precompiled_charsmap, 'base64'),
			...{
				token_type,
				token_type_count: 2,
				add_space_prefix: true,
				remove_extra_whitespaces: true,
			},
			...{ bos_token_id: 0, padding_token_id: 1, eos_token_id: 2, unknown_token_id: 3 },
			...{ add_bos_token: true, add_eos_token: true },
		};
	}
	const tokens: string[] = [];
	for (const [token, id] of Object.entries(model.vocab)) tokens[id] = token;
	if (model.type === 'BPE') {
		const marks = { bos_token_id: 1, eos_token_id: 2, add_bos_token: false };
		return { model: 'gpt2', pre: 'smollm', tokens, token_type, merges: model.merges, ...marks };
	}
	const pieces = tokens.map((token, id) =>
		special.has(id) ? token : `▁${token}`.replace('▁##', ''),
	);
	return { model: 'bert', tokens: pieces, token_type, token_type_count: 2 };
}

function architectureOf(config: Config): Record<string, Value> {
	const shared = {
		context_length: config.max_position_embeddings,
		embedding_length: config.hidden_size,
		feed_forward_length: config.intermediate_size,
		block_count: config.num_hidden_layers,
		'attention.head_count': config.num_attention_heads,
	};
	return config.model_type === 'bert'
		? {
				...shared,
				'attention.layer_norm_epsilon': { float: config.layer_norm_eps },
				'attention.causal': false,
				pooling_type: MEAN_POOLING,
			}
		: {
				...shared,
				'attention.head_count_kv': config.num_key_value_heads,
				'attention.layer_norm_rms_epsilon': { float: config.rms_norm_eps },
				'rope.freq_base': { float: config.rope_theta },
			};
}

const under = (prefix: string, values: Record<string, Value>): Record<string, Value> =>
	Object.fromEntries(Object.entries(values).map(([key, value]) => [`${prefix}.${key}`, value]));

export const MODEL_FILES = ['config.json', 'tokenizer.json', 'model.safetensors'];

/** `folder` holds MODEL_FILES. */
export async function convertModel(folder: string, file: string): Promise<void> {
	const read = (name: string): Promise<Buffer> => readFile(path.join(folder, name));
	const config = JSON.parse(String(await read('config.json'))) as Config;
	const tokenizer = JSON.parse(String(await read('tokenizer.json'))) as Tokenizer;
	const settings = {
		'general.architecture': config.model_type,
		...under(config.model_type, architectureOf(config)),
		...under('tokenizer.ggml', vocabularyOf(tokenizer, config.vocab_size)),
	};
	const weights = await open(path.join(folder, 'model.safetensors'));
	await writeGguf(file, settings, await tensorsOf(weights, config).finally(() => weights.close()));
}
