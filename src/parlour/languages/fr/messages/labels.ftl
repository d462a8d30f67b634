tiles =
    .white = Qualités
    .orange = Défauts
    .gray = Matières
    .teal = Contraires
    .black = Couleurs
    .yellow = Taille et forme
    .blue = Propriétés
    .purple = Monde et culture
    .green = Ce que c’est

categories =
    .screen = Cinéma et spectacle
    .music = Musique
    .leaders = Figures politiques et historiques
    .tv = Télé
    .duos = Duos et trios célèbres
    .fiction = Fiction
    .challenge = Défi
    .friend = Proche
    .reverse = À l’envers

columns =
    .fullName = Nom complet
    .category = Catégorie

teams =
    .coral = Équipe Corail
    .teal = Équipe Lagon

wordCategories =
    .thing = Choses
    .animal = Animaux
    .food = À boire et à manger
    .place = Lieux
    .person = Personnes
    .job = Métiers
    .character = Personnages
    .activity = Activités
    .idea = Idées

packs =
    .box = La boîte
    .kids = Enfants
    .today = Tendances
    .world = Monde
    .animals = Animaux
    .food = Cuisine
    .sport = Sports et jeux
    .holidays = Fêtes et vacances
    .science = Sciences et espace
