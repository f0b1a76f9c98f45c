import type * as en from '../en';

export const recognition: typeof en.recognition = {
	spelling: /[ãõçêôâà]|.(?:nh|lh)[aeio]|...(?:cao|coes|dade|agem|eiro|eira|ei|ou)$/u,
	words: `
		a abre acho agora ai ainda ajuda ajudar algo alguem algum alguma amanha antes ao aos aqui as
		assim ate atendente atendimento beleza bem blz boa boleto bom cade cancelar cartao certo chega
		chegar chegou cliente coisa com como compra comprar comprei consigo conta cor custa da das de dei
		dela dele demora depois desconto desculpa desculpe deu devolver dia dias dinheiro disse do dois
		dos duas duvida e ela ele eles em endereco entao entendi entrega entregam enviar era errado essa
		esse esta estamos estao estar estava este estorno estou eu falar favor faz fazem fazer fica fiz
		foi frete funciona gente gostaria hoje hora horario horas humano isso isto ja la loja mais mas me
		mes mesmo meu meus minha minhas muito na nada nao nas nem nenhum ninguem no noite nome nos nossa
		nota nova novo num numa numero nunca o obg obrigada obrigado oi ola onde ontem os otimo ou outra
		outro pagamento pagar paguei para parcelar pedido pedi pela pelo perfeito pessoa pix pode podem
		poderia por porque posso pq pra prazo preciso preco problema produto qual quais quando quanto
		quantos que quem quer queria quero recebi reembolso saber sao se sei sem semana senha ser seu
		seus sim so sobre sou sua suas ta tambem tarde tb tchau tem tempo tenho tentei ter tinha to todo
		todos troca trocar tudo um uma vai valeu valor vc vcs veio vem ver vez vlw voce voces vou`,
	marks: '',
};
