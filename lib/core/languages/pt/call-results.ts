import type * as en from '../en';

export const callResults: typeof en.callResults = {
	errorKeys:
		'erro erros mensagemerro mensagemdeerro msgerro erromsg descricaoerro codigoerro falha falhou',
	successKeys: 'sucesso encontrado encontrada',
	weakSuccessKeys: 'existe',
	statusKeys: 'situacao estado resultado retorno codigo',
	messageKeys: 'mensagem motivo detalhe detalhes descricao',
	failedStatuses:
		'erro falha falhou naoencontrado naoautorizado invalido negado recusado rejeitado',
	noes: 'falso nao nenhum nenhuma sucesso semerro semerros',
	failures: [
		String.raw`^(?:erro(?: \d+)?(?::| -|\W*$)|erro (?:ao|na|no|interno|inesperado)\b|falha\b|falhou\b)`,
		String.raw`\b(?:(?:ocorreu|houve|deu) (?:um |uma )?(?:erro|falha)|algo deu errado|tempo esgotado|acesso negado)\b(?<!\bnao \w+ (?:erro|falha))`,
		String.raw`\bnao (?:foi possivel|consegui|conseguimos|encontrei|encontramos|(?:foi |foram )?(?:encontrad|localizad|autorizad)[oa]s?|pode ser \w+d[oa]\W*$)`,
		String.raw`^nenhuma? (?!(?:erro|falha|problema|conflito)\b)(?:\w+ ){1,3}(?:encontrad|localizad)[oa]\b`,
		String.raw`^(?:\S+ ){1,3}(?:invalid[oa]|inexistente|nao existe|falhou)\W*$`,
	],
	refusals: String.raw`^(?:\S+ ){0,3}(?:indisponivel|nao (?:esta )?disponivel|insuficiente|ocupado)\W*$`,
	conditions: 'caso quando',
};
