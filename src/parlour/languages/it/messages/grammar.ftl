locale = it
two = { $first } e { $second }
three = { $first }, { $second } e { $third }
many = { $first }, { $second } e altri { $others }
