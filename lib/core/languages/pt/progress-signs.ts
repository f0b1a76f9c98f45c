import type * as en from '../en';

export const progressSigns: typeof en.progressSigns = {
	complaint: [
		/\b(?:nao|n) (?:me )?(?:funcionou|funciona|resolveu|resolve|adiantou|adianta|ajudou|ajuda|respondeu|deu certo|faz sentido|(?:esta|ta) (?:funcionando|ajudando|entendendo))\b/,
		/\b(?:ainda|tambem) (?:nao (?:consigo|consegui|abre|entra|liga|foi|deu)|nada|(?:esta |ta )?(?:dando|da|com) (?:erro|problema))\b/,
		/\bcontinua (?:igual|sem|dando|com|travando|a mesma|o mesmo|na mesma)\b|\b(?:mesmo (?:erro|problema)|nada mudou|nada acontece|inutil)\b/,
		/\bnao (?:e|era|foi) (?:isso|o que)\b/,
		/\bja (?:te |lhe )?(?:falei|disse|tentei|fiz isso|expliquei|perguntei|informei)\b/,
		/\b(?:nao|n) (?:entendi|entendeu|entende)\b/,
	],
	noAnswer: [
		/\bnao (?:sei|entendi|compreendi|tenho certeza|encontrei|localizei|achei)\b/,
		/\bnao (?:tenho|possuo) (?:essa|esta|essas|a|nenhuma )? ?(?:informacao|informacoes|resposta)\b/,
		/\bnao (?:consigo|consegui|posso|foi possivel) (?:te |lhe )?(?:entender|encontrar|localizar|ajudar|ajuda lo|responder)\b/,
		/\b(?:pode|poderia) (?:reformular|repetir)\b/,
	],
	courtesies: `oi ola bom boa dia tarde noite tudo bem obrigado obrigada obg muito valeu vlw grato
		grata otimo perfeito tchau ate mais logo`,
	assent:
		/^(?:sim|nao|claro|certo|ok|pode|isso|anotado|anotei|adicionado|adicionei|feito|pronto|perfeito|confirmo|temos)\b/,
	anythingElse: /\b(?:algo mais|mais alg(?:o|um|uma)|o que mais)\b/,
};
