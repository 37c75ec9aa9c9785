## Home: pictures that lead to more of carrom

home-daily = आज की पहेली
home-tournaments = टूर्नामेंट
