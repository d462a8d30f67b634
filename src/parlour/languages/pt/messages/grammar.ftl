locale = pt-BR
two = { $first } e { $second }
three = { $first }, { $second } e { $third }
many = { $first }, { $second } e mais { $others }
