### Names that the screens, the server and the printed box share.

tiles =
    .white = Good traits
    .orange = Bad traits
    .gray = Materials
    .teal = Opposites
    .black = Colours
    .yellow = Size and shape
    .blue = Qualities
    .purple = World and culture
    .green = What it is

# A deck's file may give a category by its label in any language.
categories =
    .screen = Movie and stage stars
    .music = Music
    .leaders = Political, military or world leaders
    .tv = TV
    .duos = Famous duos and trios
    .fiction = Fiction
    .challenge = Challenge
    .friend = Friend
    .reverse = Reverse

# The headers of columns that the deck reader adds.
columns =
    .fullName = Full name
    .category = Category

teams =
    .coral = Team Coral
    .teal = Team Teal

wordCategories =
    .thing = Things
    .animal = Animals
    .food = Food and drink
    .place = Places
    .person = People
    .job = Jobs
    .character = Characters
    .activity = Activities
    .idea = Ideas

packs =
    .box = The box
    .kids = Kids
    .today = Today
    .world = World
    .animals = Animals
    .food = Food
    .sport = Sport and games
    .holidays = Holidays and festivals
    .science = Science and space
