tiles =
    .white = Pregi
    .orange = Difetti
    .gray = Materiali
    .teal = Contrari
    .black = Colori
    .yellow = Misure e forme
    .blue = Qualità
    .purple = Mondo e cultura
    .green = Che cos’è

categories =
    .screen = Stelle del cinema e del teatro
    .music = Musica
    .leaders = Leader e figure storiche
    .tv = TV
    .duos = Coppie e trii famosi
    .fiction = Personaggi di fantasia
    .challenge = Sfida
    .friend = Faccia nota
    .reverse = Al contrario

columns =
    .fullName = Nome completo
    .category = Categoria

teams =
    .coral = Squadra Corallo
    .teal = Squadra Turchese

wordCategories =
    .thing = Cose
    .animal = Animali
    .food = Cibi e bevande
    .place = Luoghi
    .person = Persone
    .job = Mestieri
    .character = Personaggi
    .activity = Attività
    .idea = Idee

packs =
    .box = La scatola
    .kids = Bambini
    .today = Oggi
    .world = Mondo
    .animals = Animali
    .food = Cibo
    .sport = Sport e giochi
    .holidays = Feste e vacanze
    .science = Scienza e spazio
