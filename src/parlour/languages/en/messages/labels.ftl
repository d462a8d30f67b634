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
