## Home: pictures that lead to more of carrom

home-daily = අද ප්‍රහේලිකාව
home-tournaments = තරගාවලි
