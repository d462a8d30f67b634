tiles =
    .white = Gutes
    .orange = Schlechtes
    .gray = Material
    .teal = Gegensätze
    .black = Farben
    .yellow = Größe und Form
    .blue = Merkmale
    .purple = Welt und Kultur
    .green = Was es ist

categories =
    .screen = Film und Bühne
    .music = Musik
    .leaders = Politik und Geschichte
    .tv = Fernsehen
    .duos = Duos und Trios
    .fiction = Erfundene Figuren
    .challenge = Profi
    .friend = Bekannte
    .reverse = Andersrum

columns =
    .fullName = Ganzer Name
    .category = Kategorie

teams =
    .coral = Team Koralle
    .teal = Team Türkis

wordCategories =
    .thing = Dinge
    .animal = Tiere
    .food = Essen, Trinken
    .place = Orte
    .person = Menschen
    .job = Berufe
    .character = Figuren
    .activity = Aktivitäten
    .idea = Ideen

packs =
    .box = Grundspiel
    .kids = Kinder
    .today = Heute
    .world = Welt
    .animals = Tiere
    .food = Essen
    .sport = Sport und Spiel
    .holidays = Feste und Ferien
    .science = Wissen und Weltall
