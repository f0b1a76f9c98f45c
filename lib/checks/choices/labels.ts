// Which words in front of an answer leave its meaning alone. All are folded: no capitals or accents.
import { keyOf } from './choice';

const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

const NOUNS = wordSet(`
	answer response result output choice option selection decision value name label model category
	class classification intent topic type team department queue route agent tool language tag
	resposta resultado saida escolha opcao opcoes selecao decisao valor nome rotulo modelo categoria
	classe classificacao intencao assunto tipo time equipe departamento setor fila rota agente
	ferramenta linguagem idioma respuesta salida eleccion opcion opciones seleccion nombre etiqueta
	clase clasificacion intencion tema equipo cola ruta herramienta lenguaje categories
	product plan code sku item status priority action area group skill provider verdict sentiment
	produto plano codigo prioridade acao grupo provedor veredito sentimento
	producto estado prioridad accion sector proveedor veredicto sentimiento
	llm ai ia engine destination city country region state store branch service size color template
	destino cidade pais regiao loja filial servico tamanho cor ciudad tienda sucursal servicio talla`);

const VERBS = wordSet(`
	is are be choose chose pick select use recommend
	e sao seria escolho escolhi seleciono recomendo es son elijo elegi selecciono recomiendo`);

const FILLERS = wordSet(`
	the my our i i'd would will final best right correct most suitable appropriate chosen selected
	recommended suggested for this task request id programming to
	o a os as meu minha eu melhor mais correto correta adequado adequada ideal escolhido escolhida
	selecionado selecionada recomendado recomendada sugerido sugerida para esta tarefa de
	el la los las mi yo mejor mas correcto correcta adecuado adecuada elegido elegida seleccionado
	seleccionada tarea`);

const NEGATIONS = wordSet(`
	no not non never none neither nor without except but cannot dont don't isn't can't won't
	nao nunca nem nenhum nenhuma sem exceto menos jamais ni ninguno ninguna sin excepto salvo jamas`);

const MISGIVINGS = wordSet(`
	avoid wrong worst bad incorrect rejected excluded maybe perhaps or actually instead wait
	evite evitar errado errada pior ruim descartado rejeitado talvez ou alias
	evita incorrecto peor malo rechazado quiza quizas`);

/** Fields of a JSON answer that comment on the choice, and cannot be it. */
const COMMENTS = wordSet(`
	reason reasoning rationale explanation justification why thought thoughts confidence score
	motivo razao justificativa explicacao raciocinio confianca razon justificacion explicacion
	razonamiento confianza`);

function isHarmless(word: string): boolean {
	const isNoun = NOUNS.has(word) || NOUNS.has(word.replace(/s$/, ''));
	return isNoun || VERBS.has(word) || FILLERS.has(word);
}

/** "selectedModel", "selected_model" and "**Selected model**" have the same words. */
function labelWords(label: string): string[] {
	return keyOf(label.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))
		.split(/[\s_*#"`:-]+/)
		.filter(Boolean);
}

/**
 * Whether "label:" only introduces an answer. Every word must be known, or one of the user's `own`:
 * no list of rejections could tell "Sluggish:" from "Warehouse:".
 */
export function isLabel(label: string, own: readonly string[] = []): boolean {
	const words = labelWords(label);
	const ownWords = new Set(own.flatMap((one) => [...labelWords(one), keyOf(one)]));
	return words.length > 0 && words.every((word) => isHarmless(word) || ownWords.has(word));
}

/** What follows "the best model is" or "escolho", if the text opens that way. */
export function afterLeadIn(text: string): string | undefined {
	const words = text.split(' ', 12);
	const harmless = words.findIndex((word) => !isHarmless(word));
	const lead = words.slice(0, harmless < 0 ? -1 : harmless);
	const verb = lead.findLastIndex((word) => VERBS.has(word));
	return verb < 0 ? undefined : text.slice(lead.slice(0, verb + 1).join(' ').length);
}

export function isComment(key: string): boolean {
	return COMMENTS.has(key);
}

export function hasNegation(text: string): boolean {
	return text.split(/[^\p{L}']+/u).some((word) => NEGATIONS.has(word));
}

/** Whether the words beside an answer may reject it. */
export function castsDoubt(text: string): boolean {
	return hasNegation(text) || text.split(/[^\p{L}']+/u).some((word) => MISGIVINGS.has(word));
}
