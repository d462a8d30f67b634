tiles =
    .white = Virtudes
    .orange = Defeitos
    .gray = Materiais
    .teal = Opostos
    .black = Cores
    .yellow = Tamanho e forma
    .blue = Características
    .purple = Mundo e cultura
    .green = O que é

categories =
    .screen = Estrelas do cinema e do teatro
    .music = Música
    .leaders = Líderes políticos, militares ou mundiais
    .tv = TV
    .duos = Duplas e trios famosos
    .fiction = Ficção
    .challenge = Desafio
    .friend = Amigo
    .reverse = Inversão

columns =
    .fullName = Nome completo
    .category = Categoria

teams =
    .coral = Time Coral
    .teal = Time Turquesa

wordCategories =
    .thing = Coisas
    .animal = Animais
    .food = Comidas e bebidas
    .place = Lugares
    .person = Pessoas
    .job = Profissões
    .character = Personagens
    .activity = Atividades
    .idea = Ideias

packs =
    .box = A caixa
    .kids = Crianças
    .today = Hoje em dia
    .world = Mundo
    .animals = Animais
    .food = Comida
    .sport = Esportes e jogos
    .holidays = Férias e festas
    .science = Ciência e espaço
