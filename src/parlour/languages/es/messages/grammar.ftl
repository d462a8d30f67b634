locale = es
two = { $first } y { $second }
three = { $first }, { $second } y { $third }
many = { $first }, { $second } y { $others } más
