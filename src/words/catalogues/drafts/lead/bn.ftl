## Home: pictures that lead to more of carrom

home-daily = আজকের ধাঁধা
home-tournaments = টুর্নামেন্ট
