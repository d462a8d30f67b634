tiles =
    .white = Virtudes
    .orange = Defectos
    .gray = Materiales
    .teal = Opuestos
    .black = Colores
    .yellow = Tamaño y forma
    .blue = Cualidades
    .purple = Mundo y cultura
    .green = Qué es

categories =
    .screen = Estrellas de cine y teatro
    .music = Música
    .leaders = Líderes políticos, militares o mundiales
    .tv = TV
    .duos = Dúos y tríos famosos
    .fiction = Ficción
    .challenge = Desafío
    .friend = Amistad
    .reverse = Al revés

columns =
    .fullName = Nombre completo
    .category = Categoría

teams =
    .coral = Equipo Coral
    .teal = Equipo Turquesa

wordCategories =
    .thing = Cosas
    .animal = Animales
    .food = Comida y bebida
    .place = Lugares
    .person = Personas
    .job = Profesiones
    .character = Personajes
    .activity = Actividades
    .idea = Ideas

packs =
    .box = La caja
    .kids = Infantil
    .today = Actual
    .world = Mundo
    .animals = Animales
    .food = Comida
    .sport = Deportes y juegos
    .holidays = Fiestas y vacaciones
    .science = Ciencia y espacio
