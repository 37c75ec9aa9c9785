## Home: pictures that lead to more of carrom

home-daily = Daily puzzle
home-tournaments = Tournaments
