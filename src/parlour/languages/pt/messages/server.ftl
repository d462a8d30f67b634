already_guessed =
    .tried = Alguém já deu esse palpite. Não custou nada.
    .word = Já acertaram essa palavra.
    .yours = Você já tentou essa. Dê outro palpite.
already_laughed = Você já riu dessa resposta.
awaiting_host = Quem chega a esta sala precisa da aprovação do anfitrião.
bad_edit =
    .row = A linha { $row } não existe.
    .column = A linha { $row } não tem a coluna { $column }.
    .name = A coluna { $column } é parte de um nome. Corrija o nome completo.
    .unreadable = Não foi possível ler as correções: { $error }.
bad_encoding = O texto do arquivo está corrompido. Salve como UTF-8.
bad_file =
    .anki = O separador desta exportação do Anki ({ $separator }) não é aceito.
bad_json =
    .deep = O JSON tem mais de { $most } níveis de aninhamento.
    .syntax = O arquivo não é um JSON válido ({ $error }).
bad_line = linha { $line }: { $error }
bad_name =
    .empty = Digite um nome primeiro.
    .long = Um nome pode ter até { $most } caracteres.
bad_option =
    .no_file = --{ $option } precisa de um arquivo de --deck ou --questions.
    .overwrite = O PDF substituiria o baralho. Dê outro nome em -o.
    .other_game =
        { $title } não tem { $kind ->
            [words] palavras
            [people] pessoas
            [questions] perguntas
           *[tiles] peças
        }; --{ $kind } é para { JOIN($games, separator: " ou ") }.
bad_origin =
    .own_machine = Esta porta é só para a página do Parlour na própria máquina.
    .proxy = Esta página não é deste servidor. Atrás de um proxy, defina --public-url.
bad_date = “{ $date }” não é uma data. Escreva ano, mês e dia, como 2027-01-04.
    .early = Ainda não é { $date } em nenhum lugar da Terra, então esse desafio não saiu. Confira a data deste aparelho.
bad_players =
    { $most ->
        [1] Este jogo é para um jogador, não { $seats }.
       *[other] Este jogo é para { $fewest } a { $most } jogadores, não { $seats }.
    }
bad_quotes = A linha { $line } abre aspas (") que não são fechadas.
bad_request =
    .query = Não foi possível ler a consulta: { $error }.
    .hello = A primeira mensagem deve ser um hello, e deve ser respondida antes.
    .cut_short = A solicitação não chegou inteira.
    .deep = Essa mensagem tem aninhamento demais.
    .unclear = Essa mensagem não foi entendida: { $error }
    .not_a_socket = Este endereço é para conexões WebSocket.
bad_settings =
    .variant = { $game } não tem a variante { $variant }. Escolha entre: { JOIN($variants, separator: ", ") }.
    .solo = { $title } é individual, em sala própria. Abra pela página inicial.
    .two_lengths = Informe a duração em turnos ou em minutos, não nos dois.
    .misfit = Essas configurações não servem para { $game }: { $error }
bad_store = Faça o backup do PostgreSQL com pg_dump, que também deixa os jogos continuarem.
    .missing = Não há armazenamento em { $store }. Indique-o com --store.
    .no_database = Não foi possível usar o PostgreSQL ({ $error }). Crie o banco com createdb ou corrija --store.
    .foreign_database = Não foi possível usar o PostgreSQL ({ $error }). O banco é de outro programa. Escolha outro --store.
    .no_privilege = Não foi possível usar o PostgreSQL ({ $error }). Permita que este usuário crie e altere tabelas.
    .postgres = Não foi possível usar o PostgreSQL ({ $error }). Confira --store e se ele está rodando.
    .scheme = O armazenamento é um arquivo ou uma URL postgresql://, não { $scheme }://.
    .file = Não foi possível usar { $path } como armazenamento ({ $error }). Escolha outro --store.
    .foreign = { $path } é o banco de dados de outro programa. Escolha outro --store.
    .pooled = Não foi possível usar o PostgreSQL ({ $error }). Se este for um endereço de pool, use o direto.
bad_tile_labels =
    .count = Uma lista simples precisa dos { $tiles } nomes, na ordem das peças, e esta tem { $given }. Ou use duas colunas: o nome da peça em inglês e o novo nome.
    .no_names = Nenhuma coluna tem os nomes das peças em inglês, como “beautiful” ou “metal”.
    .columns = Use duas colunas: o nome da peça em inglês e o novo nome.
    .unknown = A peça “{ $name }” não existe.
    .twice = A peça “{ $name }” tem dois nomes.
    .none = O arquivo não dá nome a nenhuma peça.
    .long = O novo nome de “{ $name }” tem mais de { $most } caracteres.
bad_slip =
    .empty = Precisa ter uma letra ou um número.
    .long = O que vai no chapéu pode ter até { $most } caracteres.
    .again = Você já colocou isso.
bad_token = Só um navegador na própria máquina do Parlour pode fazer isso.
    .missing = Envie o token do lugar como “Authorization: Bearer TOKEN”.
    .kept = Baralhos guardados precisam de uma chave: { $least } ou mais caracteres aleatórios.
    .screen = Uma tela sem lugar só pode assistir.
    .removed = O anfitrião tirou você desta sala.
    .unknown = Esse token não dá acesso a nenhum lugar nesta sala.
    .lost = Este lugar não é mais seu.
    .link = Esse link já foi usado ou é de outra sala.
bad_workbook =
    .damaged = O arquivo é uma planilha corrompida, ou nem é uma planilha.
    .password = A planilha tem senha. Salve sem senha.
bot_says =
    .instead = Nessa você me pegou. Mas se eu fosse { $subject }: { $answer }
cannot_back_up = { $target } já existe. Escolha outro nome.
    .failed = Não foi possível copiar { $store } para { $target } ({ $cause }).
cannot_listen = Não foi possível escutar em { $host }:{ $port } ({ $error }). Confira --host e --port.
    .in_use = A porta { $port } está em uso. Pare o que a usa ou tente --port { $next }.
column =
    .named = { $name }
    .numbered = Coluna { $number }
    .in_sheet = { $sheet }: { $column }
    .only = A lista
    .every_list = Todas as planilhas ou listas
    .every_cell = Todas as células
    .lines = Linhas inteiras
    .groups = As listas depois de cada nome
    .spaces = Todas as palavras
    .quoted = “{ JOIN($cells, separator: "”, “") }”
    .with = Com { $cells }
    .without = Sem { $cells }
    .named_with = { $column }, com { $cells }
    .named_without = { $column }, sem { $cells }
confirm_first = Um acerto revela a carta, por isso precisa ser confirmado.
disk_full = Não foi possível gravar em { $path } ({ $error }): o disco está cheio ou com defeito. Libere espaço e inicie o Parlour de novo. Nada do que foi salvo se perdeu.
dropped =
    .blank = em branco
    .duplicate = por repetição
    .too_long = por passar de { $most } caracteres
    .heading = como título ou cabeçalho
    .total = como total
    .other_list = em outra planilha ou lista
    .other_column = em outra coluna
    .no_card = em linha sem carta
    .note = como nota não escolhida
    .removed = por escolha
    .hidden = em planilha oculta
empty_board = sem peças: liste algumas em "definitely", "kind_of" ou "not"
unknown_language = O idioma “{ $name }” não existe. Tente { JOIN($known, separator: ", ") }.
unknown_pack = O pacote “{ $name }” não existe. Tente { $known }.
    .category = Nenhum pacote tem a categoria “{ $name }”.
empty_deck =
    .file = O arquivo está vazio: não tem nenhum item.
    .long = Todos os itens têm mais de { $most } caracteres.
    .edited = Assim não sobra nenhuma carta.
    .categories = Assim sobram menos de { $fewest } cartas. Mantenha outra categoria.
    .unusable = O baralho não tem nenhuma carta que sirva para este jogo.
    .nobody = Esse baralho não cita ninguém: só tem cartas Amigo e Inversão.
    .print =
        Não há { $kind ->
            [words] palavras
            [people] pessoas
            [questions] perguntas
           *[tiles] peças
        } para imprimir.
empty_text = Digite algo primeiro.
endless_game = O jogo não terminou depois de um dia simulado.
family_filter = O filtro de palavrões está ligado. Diga de outro jeito, por favor.
hat_full =
    .own = Você já colocou { $most }, que é o máximo. Tire algo antes.
    .room = O chapéu está cheio: cabem { $most }.
holds_name = Essa resposta entrega o nome. Tente outra.
host_only = Só { $host }, que comanda a sala, pode fazer isso.
in_doubt = O servidor não sabe se isso foi feito. Confira antes de tentar de novo, ou envie um id.
is_a_bot = { $name } é um robô.
locked = O anfitrião trancou esta sala.
    .solo = Este jogo é para um jogador. Ninguém mais pode entrar nem assistir.
name_taken =
    .waiting = Já tem alguém esperando com o nome { $name }. Escolha outro.
    .here = Alguém aqui já se chama { $name }. Escolha outro nome.
newer_store =
    .postgres = Esse banco foi gravado por um Parlour mais novo. Atualize ou escolha outro --store.
    .file = { $path } foi gravado por um Parlour mais novo. Atualize ou escolha outro --store.
no_cloudflared = Para convidar amigos de longe é preciso o cloudflared, programa gratuito da Cloudflare. Instale com “{ $darwin }” (macOS), “{ $win32 }” (Windows) ou por { $releases }, e tente de novo.
no_font = Nenhuma fonte do computador que roda o Parlour imprime “{ $letter }” ({ $name }). Instale uma para essa escrita, como uma fonte Noto, e inicie o Parlour de novo.
no_foul = Você não pode marcar falta nessa resposta.
no_proposal = Não há proposta de { $name } para você apoiar.
no_results = Nenhum jogo terminou nesta sala ainda.
    .other_game = O último jogo nesta sala não foi { $game }.
no_secret = o segredo está vazio
no_space = Este servidor está sem espaço para isso agora.
    .kept = Este servidor não tem espaço para guardar esse baralho.
no_such_answer = Essa resposta não existe.
no_such_bet = Só falta um jogador acertar, então aposte em todos ou em ninguém.
no_such_deck =
    .built_in =
        Esta sala usa as { $kind ->
            [words] palavras
            [people] pessoas
            [questions] perguntas
           *[tiles] peças
        } do jogo.
    .gone = Esse baralho não está mais guardado.
    .link = Este link não abre nenhum baralho. Está incompleto, ou o baralho foi excluído.
no_such_guess = Esse palpite não está mais na mesa.
no_such_player = Ninguém aqui se chama { $name }.
    .knocking = Ninguém com o nome { $name } está pedindo para entrar.
    .score = { $name } não tem pontuação neste jogo.
no_such_room = Nenhuma sala aberta tem esse código. Confira, ou peça o link ao anfitrião.
    .closed = Todo mundo saiu, então esta sala fechou.
no_such_screen = Essa tela já saiu.
no_tunnel = O cloudflared não conseguiu conectar ({ $cause }). Você está com internet?
    .silent = ele não disse o motivo
not_a_guesser = { $name } não dá palpites neste turno.
not_a_list =
    .document = O arquivo é um documento. Abra, copie a lista e cole aqui, ou salve como texto simples.
    .drawing = O arquivo é um documento ou um desenho. Abra, copie a lista e cole aqui, ou salve como texto simples.
    .anki = O arquivo é um pacote do Anki. No Anki, escolha Arquivo, Exportar, “Notas em texto simples”.
    .numbers = O arquivo é do Numbers. Escolha Arquivo, Exportar para, e Excel ou CSV.
    .picture = O arquivo é uma imagem. Use uma lista em texto, CSV, TSV, JSON, xlsx ou ods.
    .binary = O arquivo não é texto. Use uma lista em texto, CSV, TSV, JSON, xlsx ou ods.
not_away = Um robô só pode substituir quem está ausente ou parado.
not_guessed = Ninguém tem o ponto dessa palavra: talvez já tenha sido desfeito.
not_now = Não dá para fazer isso agora (“{ $action }”).
    .unstoppable = Pare este Parlour no lugar onde você o iniciou.
    .hat = O chapéu fica aberto na sala de espera, para quem vai jogar, a menos que o anfitrião o desligue.
    .not_started = O jogo ainda não começou.
    .over = O jogo acabou.
    .watching = Você está na plateia, que não pode fazer isso.
    .applauded = Você já fez isso.
    .owners_seat = Quem pegasse seu lugar ficaria com a sala. Use Trocar de aparelho.
    .decks = Os baralhos só podem ser trocados entre um jogo e outro.
not_on_board = Essa peça não está no tabuleiro.
not_on_card = Essa palavra não está na sua carta.
not_stored = O servidor não consegue salvar agora, então nada mudou.
    .health = O armazenamento não está funcionando.
not_their_guess = Não é hora de { $name } palpitar em voz alta.
nothing_to_judge = Nenhum palpite de { $name } precisa dessa decisão.
nothing_to_overrule = { $name } não errou nenhum palpite na última resposta.
nothing_to_undo = Você não marcou erro de { $name } na última resposta.
over_share =
    Isso passaria da cota da sua rede { $resource ->
        [memory] na memória
       *[disk] no disco
    } deste servidor ({ $megabytes } MB). Use um baralho menor, ou menos baralhos e salas.
    .decks = Você pode guardar até { $most } baralhos. Exclua um antes.
    .kept = Uma rede pode guardar até { $megabytes } MB de baralhos. Exclua alguns antes.
own_guess = Você não pode rir do próprio palpite.
owner_only = A sala é de { $owner }: ninguém mais pode fazer isso.
    .decks = A sala é de { $owner }: ninguém mais pode usar os baralhos dela.
    .password = A sala é de { $owner }: ninguém mais pode mudar a senha.
    .readmit = A sala é de { $owner }: ninguém mais pode readmitir quem foi removido.
    .first_tv = A sala é de { $owner }: ninguém mais pode dispensar a TV que a abriu.
    .door = A sala é de { $owner }: ninguém mais pode mudar quem entra.
    .seat = A sala é de { $owner }: ninguém mais pode abrir mão desse lugar.
partial_name = Essa resposta tem parte do nome. A mesa pode marcar falta.
password_needed = Esta sala tem senha.
paused = O jogo está pausado.
reconnect = O servidor está reiniciando ou transferindo esta sala.
room_full =
    .screens = Esta sala já tem { $most } telas. O anfitrião pode dispensar algumas.
    .people = Esta sala está cheia: cabem { $most } jogadores e { $watching } na plateia.
    .seats = Todos os { $most } lugares estão ocupados.
server_fault = Algo deu errado no servidor, e nada mudou.
server_full = Este servidor está ocupado demais agora.
    .room = Este servidor está sem espaço para outra sala agora.
store_in_use = Outro Parlour está usando { $path }. Pare-o ou escolha outro --store.
tiles_only = Uma pergunta só pode ser respondida com peças.
too_fast =
    .open_sockets = Conexões demais ao mesmo tempo deste endereço.
    .open_jobs = Envios ou impressões demais ao mesmo tempo deste endereço.
    .messages = Mensagens demais. Espere um pouco e tente de novo.
    .requests = Solicitações demais. Espere um pouco e tente de novo.
    .new_rooms = Salas novas demais. Espere um pouco e tente de novo.
    .arrivals = Excesso de novos lugares, telas ou links. Espere um pouco e tente de novo.
    .misses = Excesso de códigos ou senhas errados. Espere um pouco e tente de novo.
    .passwords = Senhas demais. Espere um pouco e tente de novo.
    .qr_codes = QR codes demais. Espere um pouco e tente de novo.
    .jobs = Envios ou impressões demais. Espere um pouco e tente de novo.
    .large_decks = Excesso de baralhos grandes. Espere um pouco e tente de novo.
    .large_views = Excesso de visualizações grandes. Espere um pouco e tente de novo.
    .tile_searches = Buscas de peças demais. Espere um pouco e tente de novo.
    .large_changes = Excesso de alterações grandes. Espere um pouco e tente de novo.
    .network_changes = Excesso de alterações grandes de uma mesma rede. Espere um pouco e tente de novo.
    .knocks = Já tem gente demais esperando o anfitrião. Tente daqui a pouco.
too_few_players =
    { COUNT($away) ->
        [0] Este jogo precisa de pelo menos { $fewest } jogadores, e há { $here }.
       *[other] Este jogo precisa de pelo menos { $fewest } jogadores, e há { $here }. Ausentes, que não contam: { JOIN($away, separator: ", ") }.
    }
too_few_slips = Para jogar só com o chapéu, coloque mais { $lack }. Ou misture com o baralho.
too_large =
    .file = O arquivo é grande demais: o limite é { $megabytes } MB.
    .lines = O arquivo é grande demais: tem mais de { $most } linhas.
    .entries = O arquivo é grande demais: tem mais de { $most } itens.
    .cells = O arquivo é grande demais: ocupa mais de { $most } células.
    .columns = O arquivo é grande demais: tem mais de { $most } colunas.
    .slow_workbook = O arquivo é grande demais: a planilha leva mais de { $seconds } segundos para abrir.
    .workbook = O arquivo é grande demais: a planilha ocupa muito mais de { $most } células.
    .unpacked = O arquivo é grande demais: descompactada, a planilha passa de { $megabytes } MB.
    .request = Isso passa do limite de { $most } bytes.
    .message = Uma mensagem pode ter até { $most } bytes.
    .job = Isso precisa de mais de { $seconds } segundos ou { $megabytes } MB de memória, e foi interrompido. Tente um baralho menor.
    .game = Este jogo passou de { $megabytes } MB. O anfitrião pode encerrar e começar outro.
    .print =
        Um baralho impresso tem até { $most } { $kind ->
            [words] palavras
            [people] pessoas
            [questions] perguntas
           *[tiles] peças
        }, e este tem { $count }.
too_late = Tarde demais: o jogo já andou.
    .decks = Os baralhos acabaram de ser trocados. Tente de novo.
    .answer = Tarde demais: esse palpite era de uma resposta anterior.
    .word = Tarde demais: essa palavra não está mais sendo descrita.
too_long = um segredo ou palpite tem até { $most } caracteres
too_many_connections = Este lugar ou esta sala já tem conexões demais.
too_many_corrections = Cada turno aceita até { $most } correções no placar.
too_many_players = Este jogo aceita até { $most } jogadores, e há { $here }.
tunnel_lost = O cloudflared parou ({ $cause }), e o link não funciona mais.
turned_away = O anfitrião disse não.
unclear_column = { $problem } Escolha entre: { JOIN($choices, separator: "; ") }.
    .which =
        Não está claro qual coluna ou lista tem as { $kind ->
            [words] palavras
            [people] pessoas
            [questions] perguntas
           *[tiles] peças
        }.
    .unknown = Não há coluna nem lista “{ $column }”.
    .header =
        Não está claro se { $cells } é um cabeçalho ou uma das { $kind ->
            [words] palavras
            [people] pessoas
            [questions] perguntas
           *[tiles] peças
        }.
uneven_row = A linha “{ $row }” tem mais células que o cabeçalho. Ponha entre aspas duplas as perguntas com vírgula.
unknown_category = os robôs não conhecem a categoria { $category }; use null ou uma destas: { JOIN($categories, separator: ", ") }
unknown_game = O jogo “{ $name }” não existe. Tente { JOIN($games, separator: " ou ") }.
    .command = Os robôs de { $title } não têm o comando { $name }.
    .print = Esse jogo não tem caixa para imprimir.
unknown_paper = Escolha um tamanho de papel: { JOIN($papers, separator: " ou ") }.
unknown_personality = os robôs não conhecem { $name }; `parlour deck show people` lista quem eles conhecem
    .in_language = os robôs não conhecem { $name } em “{ $language }”; `parlour deck show people --lang { $language } --json` marca quem eles conhecem
unknown_tile = Não existe a peça “{ $name }”.
    .bots = { $tile } não é uma peça; `parlour deck show tiles` lista todas
unknown_word = os robôs não conhecem { $word }; `parlour deck show words` lista o que eles conhecem
unprintable = Não foi possível imprimir o baralho: { $error }
unreadable_room = Esta sala está corrompida e não pode ser aberta. Ela continua guardada.
wrong_password = Essa não é a senha da sala.

bot_asks =
    .kind = Que tipo de coisa é?
    .size = Qual é o tamanho?
    .color = De que cor é?
asks_about =
    .color = cor, cores
    .size = tamanho, maior que, maior do que, menor que, menor do que, cabe
    .shape = forma, formato
    .material = material, feito de, feita de, é feito, é feita
    .weight = peso, pesa, mais pesado que, mais pesada que
    .speed = velocidade, mais rápido que, mais rápida que
    .temperature = temperatura
    .texture = textura, toque
    .country = país, continente, nacionalidade
    .place = onde, aonde, mora, vive
    .gender = gênero, sexo
    .age = idade, quantos anos, mais velho que, mais velha que
    .pattern = estampa, padrão
    .taste = gosto, sabor
    .kind = tipo, categoria, espécie, o que é

bot_whispers =
    .sure = Acho que é { $name }.
    .maybe = Talvez { $name }? Não tenho certeza.
    .either = Talvez { $name } ou { $other }? Não tenho certeza.
    .pass = Ainda não faço ideia. Passar é grátis.
    .idea = { $player }, que tal “{ $answer }”?
    .no_idea = { $player }, essa eu não sei. É com você!
question_fillers = imagine, suponha, se, você, vc, tu, eu, fosse, fosses, era, é, és, pudesse, tivesse que, tivesse de, ser, seria, serias, qual, que, o que, então, um, uma, o, a, algum, alguma, qualquer, famoso, famosa, tipo, espécie, raça, marca, de, e por quê
